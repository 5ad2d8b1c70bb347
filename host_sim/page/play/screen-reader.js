// The game in words, for those who cannot see the lights or the board.

import { byId, html, redraw } from "../dom.js";
import { say } from "../language.js";

const MOST_SPOKEN = 30;

let last = {};

function chosenOffer(offers) {
  const named = offers.filter(({ name }) => name);
  const at = named.findIndex(({ chosen }) => chosen);
  return at < 0 ? "" : say("offer", { offer: named[at].name, at: at + 1, count: named.length });
}

// Only what is new, or everything after a new press.
export function announce({ press_count, told, ask, offers = [], menu = [], tiles = [], facts = [] }) {
  const totals = tiles.flatMap(({ total }) => total ?? []);
  const now = { press_count, told, ask, trail: [...menu.map((step) => step.name), ...totals].join(", "), offer: chosenOffer(offers) };
  const before = press_count === last.press_count ? last : { told: [] };
  const news = [
    ...told.filter((sentence, at) => sentence !== before.told[at]),
    ...["trail", "ask", "offer"].filter((part) => now[part] !== before[part]).map((part) => now[part]),
  ];
  const log = byId("spoken");
  log.append(...news.filter(Boolean).map((sentence) => html("p", {}, sentence)));
  while (log.children.length > MOST_SPOKEN) log.firstChild.remove();
  last = now;
  redraw(byId("facts"), facts, () => facts.map((fact) => html("li", {}, fact)));
}
