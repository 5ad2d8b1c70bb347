// The screen at the end of a game. It stands in for the menu, until somebody looks round in that.

import { byId, html, range, redraw, setText } from "../dom.js";
import { icon } from "../game.js";

const CONFETTI = 28;
const REST_MS = 2000;

let browsing = false;
let wasOver = false;
let resting;

// A child who taps on to hurry the game must see how it ended, so the big button first needs a rest.
function rest() {
  byId("buttons").dataset.resting = true;
  clearTimeout(resting);
  resting = setTimeout(wake, REST_MS);
}

const wake = () => (byId("buttons").dataset.resting = false);

byId("buttons").addEventListener("pointerdown", ({ currentTarget }) => currentTarget.dataset.resting === "true" && rest());

export function browse(wanted) {
  browsing = wanted;
}

function confetti() {
  return range(CONFETTI).map((at) => {
    const scrap = html("i");
    scrap.style.setProperty("--at", at / CONFETTI);
    scrap.style.setProperty("--chance", ((at * 37) % CONFETTI) / CONFETTI);
    return scrap;
  });
}

// Says whether it is on show.
export function show({ ending, menu, row }) {
  if (!ending) browsing = false;
  const shown = Boolean(ending) && !browsing && !row && menu.at(-1).picture === "new-game";
  if (!shown) wake();
  else if (!wasOver) rest();
  wasOver = Boolean(ending);
  byId("ending").hidden = !shown;
  if (!shown) return false;
  byId("ending").dataset.lost = ending.lost;
  setText(byId("ending-words"), ending.words);
  redraw(byId("ending-pictures"), ending.badges, () => [...ending.badges.map(({ picture }) => icon(picture)), ...(ending.lost ? [] : confetti())]);
  return true;
}
