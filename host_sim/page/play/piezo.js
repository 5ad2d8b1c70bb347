// The piezo: one square wave, softened.

const VOLUMES = [0, 0.035, 0.09];
const LEAD = 0.05; // seconds, so that notes which arrive unevenly still keep their rhythm

let audio, wave, volume;
let offset = 0; // from the device's clock to the audio's

// A browser allows sound only after a touch or a key.
function wake() {
  if (!audio) {
    audio = new AudioContext();
    wave = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    const soft = new BiquadFilterNode(audio, { frequency: 4500 });
    wave.connect(soft).connect(volume).connect(audio.destination);
    wave.start();
  }
  audio.resume();
}

export function play(tones) {
  if (audio?.state !== "running" || document.hidden) return;
  for (const [ms, hertz, loudness] of tones) {
    const ahead = ms / 1000 + offset - audio.currentTime;
    if (ahead < 0 || ahead > 4 * LEAD) {
      offset += LEAD - ahead;
      hush();
    }
    const when = ms / 1000 + offset;
    if (hertz) wave.frequency.setValueAtTime(hertz, when);
    volume.gain.setTargetAtTime(hertz ? VOLUMES[loudness] : 0, when, 0.002);
  }
}

export function hush() {
  volume?.gain.cancelScheduledValues(0).setTargetAtTime(0, audio.currentTime, 0.002);
}

for (const kind of ["pointerdown", "pointerup", "keydown", "click"]) addEventListener(kind, wake);
document.addEventListener("visibilitychange", hush);
