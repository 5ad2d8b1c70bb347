// The odds of the box as a chart. They are worked out once the typing has paused.

import { byId, html } from "../dom.js";
import { game, scripts } from "../game.js";
import { say } from "../language.js";
import { lengths } from "./chart.js";
import * as server from "./server.js";

const PAUSE_MS = 900;
const CHARTS = await scripts("odds.js");

export const exist = () => Object.hasOwn(CHARTS, game);

let box = null; // a good box's text
let found, timer, work, onNews, onLost;
let stage = "waiting"; // for a good box; or else "working", "stopped" or "done"

export function start(news, lost) {
  [onNews, onLost] = [news, lost];
  document.addEventListener("visibilitychange", () => stage === "stopped" && measure());
}

export const progress = () => ({ stage, warnings: found?.warnings ?? [], resume: measure });

// With null, as soon as the box changes, so that no figure outlasts the box that it is about.
export function forecast(text) {
  if (text !== box) {
    [box, found, stage] = [text, null, text && exist() ? "working" : "waiting"];
    clearTimeout(timer);
    work?.abort();
    byId("progress").value = 0;
    if (stage === "working") timer = setTimeout(measure, PAUSE_MS);
  }
  draw();
}

function reach(next) {
  stage = next;
  draw();
  onNews();
}

async function measure() {
  // The server plays one box at a time, so a tab that nobody looks at must not take its turn.
  if (document.hidden) return reach("stopped");
  const { signal } = (work = new AbortController());
  found = null;
  reach("working");
  try {
    for await (const { done, so_far, odds } of server.odds(box, signal)) {
      if (signal.aborted) return;
      if (done === undefined) return reach((found = odds) ? "done" : "stopped");
      byId("progress").value = done;
      if (so_far && so_far.games !== found?.games) {
        found = so_far;
        draw();
      }
    }
  } catch {
    // A newer box has taken over, or the server has gone.
  }
  if (signal.aborted) return;
  forecast(null);
  onLost();
}

function draw() {
  byId("odds-sheet").hidden = !exist();
  byId("progress").hidden = stage !== "working";
  if (!found) return byId("odds").replaceChildren(say(`odds.${stage}`));
  const method = html("p", { class: "about" }, say("odds-about", { games: found.games }));
  byId("odds").replaceChildren(...CHARTS[game].wins(found), ...lengths(found.turns.child), method);
}
