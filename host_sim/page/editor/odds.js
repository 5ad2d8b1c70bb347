// The odds of the box as a chart. They are worked out once the typing has paused.

import { byId, html } from "../dom.js";
import { game, icon, scripts } from "../game.js";
import { say } from "../language.js";
import { lengths } from "./chart.js";
import { lines, post } from "./server.js";

const PAUSE_MS = 900;
const CHARTS = await scripts("odds.js");

export const hasOdds = (name) => Object.hasOwn(CHARTS, name);

let timer, work, asked, found;

// `file` is a good box's text, or null while the box has a mistake.
export function forecast(file) {
  if (file && file === asked) return draw();
  asked = file;
  found = null;
  clearTimeout(timer);
  work?.abort();
  byId("odds").classList.add("stale");
  byId("warnings").replaceChildren();
  Object.assign(byId("progress"), { hidden: !file, value: 0 });
  if (!hasOdds(game)) return;
  if (file) timer = setTimeout(measure, PAUSE_MS);
  else byId("odds").replaceChildren(say("odds-waiting"));
}

async function measure() {
  const { signal } = (work = new AbortController());
  try {
    for await (const { done, odds } of lines(await post("odds", asked, {}, signal))) {
      byId("progress").value = done ?? 1;
      found = odds;
    }
  } catch {
    // A newer box has taken over, or the server has gone, which the next check says.
  }
  if (signal.aborted) return;
  byId("progress").hidden = true;
  if (found) return draw();
  asked = null;
  byId("odds").replaceChildren();
}

function draw() {
  if (found?.game !== game) return;
  const warning = (kind) => html("p", { class: "notice bad" }, icon("warning"), " ", say(`warning.${kind}`));
  byId("warnings").replaceChildren(...found.warnings.map(warning));
  const method = html("p", { class: "about" }, say("odds-about", { games: found.games }));
  byId("odds").replaceChildren(...CHARTS[game].wins(found), ...lengths(found.turns.child), method);
  byId("odds").classList.remove("stale");
}
