// Keeps the screen on during a game, where the family may be at the cardboard for minutes.

const LEFT_MS = 15 * 60 * 1000; // with no press for so long, nobody is playing

let lock = null; // a promise of it, or of nothing where the browser has none or refuses it
let timer;

export function stayAwake() {
  clearTimeout(timer);
  timer = setTimeout(letSleep, LEFT_MS);
  // Safari grants it only at a tap, and every browser takes it from a hidden page, so we ask again.
  const forget = () => void (lock = null);
  lock ??= navigator.wakeLock?.request("screen").then((held) => Object.assign(held, { onrelease: forget }), forget);
}

const letSleep = async () => (await lock)?.release();

document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
