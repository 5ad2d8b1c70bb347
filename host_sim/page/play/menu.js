// The device's menu as tiles. A tap on one has the device's own cursor go there.

import { byId, html, redraw, setCurrent } from "../dom.js";
import { game, icon } from "../game.js";
import { say, word } from "../language.js";
import { send } from "./connection.js";

const NEW_QUESTION_MS = 400; // in which the second half of a double tap would hit what has just come

const holder = byId("tiles");
let question, arming;

function tile({ tap, picture, mark, name, value, about, total, chosen }) {
  const onclick = () => send(tap);
  return html(
    "button",
    { class: about ? "tile told-of" : "tile", "data-tap": tap, disabled: !tap, onclick },
    html("span", { class: "picture" }, icon(picture), mark && html("span", { class: "mark" }, icon(mark)), total != null && html("b", { class: "total" }, total)),
    html("span", { class: "words" }, html("b", {}, name), (value ?? about) && html("span", {}, value ?? about)),
    chosen && html("span", { class: "tick" }, icon("sure-yes"), html("span", { class: "unseen" }, say("chosen"))),
  );
}

export function show({ menu, row, title, tiles = [], jobs }) {
  byId("menu").hidden = !menu;
  const before = question;
  question = menu && [row, title?.picture].join();
  if (!menu) return;
  if (before && question !== before) {
    holder.dataset.armed = false;
    clearTimeout(arming);
    arming = setTimeout(() => (holder.dataset.armed = true), NEW_QUESTION_MS);
  }
  const way = `way-${game}-${document.body.dataset.mode}`;
  const heading = title ?? { picture: way, name: word(way) };
  redraw(byId("menu-title"), heading, () => [icon(heading.picture), heading.name]);
  redraw(byId("menu-back"), say("go-back"), () => [icon("previous"), html("span", {}, say("go-back"))]);
  // A tile that stands for a button is off while that has no job. It stays, so that no other moves.
  const shown = tiles.map(({ cursor, button, ...rest }) => (button && !jobs[button].words ? { ...rest, tap: null } : rest));
  const hadFocus = holder.contains(document.activeElement);
  if (redraw(holder, shown, () => shown.map(tile))) {
    holder.dataset.count = shown.length;
    if (hadFocus) holder.children[Math.max(0, tiles.findIndex(({ cursor }) => cursor))]?.focus();
  }
  [...holder.children].forEach((element, at) => setCurrent(element, Boolean(tiles[at].cursor)));
}
