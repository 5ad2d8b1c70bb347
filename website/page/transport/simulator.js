// Runs the simulator by the page's clock, and keeps what it writes to its flash.
//
// The tab that was opened last is the `player`. No other can write the game, so none is overwritten.

import { byId, html, setText } from "../dom.js";
import * as files from "../files.js";
import { language, say } from "../language.js";
import { python, running, showFailure, uncover } from "../loading.js";

const FRAME_MS = 20;
const AHEAD_MS = 10; // a press is followed for so long at once, so that its light need not wait a frame

const me = `${Date.now()} ${Math.random()}`;
let listener, lastPlayer;
let run = null; // since the last power-on; null while another tab plays
let powerOns = 0;

export function send(line) {
  run?.lines.push(line);
  run?.wake?.();
  return Boolean(run);
}

export function connect(given) {
  listener = given;
  byId("notices").append(html("p", { id: "storage", class: "notice bad", role: "alert" }));
  const playHere = html("button", { id: "play-here", class: "pill", onclick: () => powerOn(true) });
  document.body.append(html("dialog", { id: "elsewhere", oncancel: (event) => event.preventDefault(), "aria-labelledby": "elsewhere-words" }, html("p", { id: "elsewhere-words" }), playHere));
  files.onNews((news) => (run || news === "returned") && powerOn(news === "returned"));
  document.addEventListener("visibilitychange", () => run?.wake?.());
  powerOn(true);
}

// From the files as they are now. Without `takeOver`, only if this tab still plays.
async function powerOn(takeOver) {
  const [turn, unsaved] = [++powerOns, run?.unsaved];
  run = null;
  await running;
  const kept = await (takeOver ? claim() : files.read());
  if (turn !== powerOns) return;
  if (!isMine(kept)) return giveWay();
  if (!takeOver) apply(kept, unsaved);
  byId("elsewhere").close();
  listener.opened();
  run = { lines: [], unsaved: takeOver ? [] : (unsaved ?? []) };
  play(run, kept).catch(showFailure);
}

// A storage that is full or refused takes no claim. Then the game is ours until another tab gets one in.
async function claim() {
  const kept = await files.change((record) => void (record.player = me), "player").catch((error) => (tell(error), files.read()));
  lastPlayer = kept.player;
  return kept;
}

const isMine = ({ player }) => player === me || player === lastPlayer;

async function play(own, { files: flash, trial }) {
  await python.call("website.worker.simulator.power_on", [flash, trial, language]);
  for (let last = performance.now(); run === own; ) {
    const lines = own.lines.splice(0);
    const began = performance.now();
    const ms = Math.max(began - last, lines.length ? AHEAD_MS : 0);
    last += ms;
    const { news, written } = await python.call("website.worker.simulator.step", [lines, ms]);
    if (run !== own) return;
    if (written) save(own, written);
    if (Object.keys(news).length) listener.news(news);
    uncover();
    if (own.lines.length) continue;
    // A page that nobody sees rests until it is seen again.
    await new Promise((done) => ((own.wake = done), document.hidden || setTimeout(done, began + FRAME_MS - performance.now())));
  }
}

function apply(kept, writes = []) {
  for (const { own, trial, trial_ended } of writes) {
    files.put(kept, own);
    if (kept.trial) Object.assign(kept.trial.files, trial);
    if (trial_ended) kept.trial = null;
  }
}

// What could not be kept is tried again with the next write, since a save's files build on each other.
async function save(own, written) {
  const writes = (own.unsaved = [...own.unsaved, written]);
  try {
    const news = "settings.json" in written.own && "settings";
    const kept = await files.change((record) => isMine(record) && apply(Object.assign(record, { player: me }), writes), news);
    own.unsaved = own.unsaved.filter((each) => !writes.includes(each));
    if (!isMine(kept)) return run === own && powerOn(false);
    tell(null);
    files.askToLast();
  } catch (error) {
    tell(error);
  }
}

const tell = (error) => setText(byId("storage"), error ? say(error.key) : "");

function giveWay() {
  listener.lost("");
  setText(byId("elsewhere-words"), say("elsewhere"));
  setText(byId("play-here"), say("play-here"));
  byId("elsewhere").showModal();
  uncover();
}
