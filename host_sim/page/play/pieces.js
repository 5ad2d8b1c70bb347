// The pieces' own buttons, in a way to play that has them.
//
// A game's own `pieces.js` exports `pieces(state)`, which says how each button looks.

import { byId, html, setText } from "../dom.js";
import { game, scripts, showPicture } from "../game.js";
import { say } from "../language.js";
import { PIECES, pressable } from "./buttons.js";

const games = await scripts("pieces.js");
let own;

function button(name, at) {
  const face = html("span", { class: "face" }, html("img", { alt: "" }), html("img", { alt: "", class: "mark" }));
  const key = html("kbd", { "aria-hidden": "true" }, at + 1);
  return pressable(name, "piece-button", face, html("b", { class: "unseen" }), key, html("span", { class: "status" }));
}

byId("piece-buttons").append(...PIECES.map(button));

export function dress(mode, switches) {
  own = mode === "companion" && games[game];
  const shown = Boolean(own) && PIECES.some((name) => switches.includes(name));
  byId("pieces").hidden = !shown;
  document.body.dataset.pieces = shown;
  if (own) setText(byId("pieces-about"), say("pieces-about"));
}

export function show({ public: state, asked }) {
  if (!own) return;
  own.pieces(state).forEach(({ id, name, picture, mark, where, status, job }, at) => {
    const element = byId(PIECES[at]);
    const [face, corner] = element.querySelectorAll("img");
    showPicture(face, picture);
    showPicture(corner, mark);
    setText(element.querySelector("b"), name);
    setText(element.querySelector(".status"), status);
    Object.assign(element, { title: job }).dataset.where = where;
    element.classList.toggle("asked", id === asked);
  });
}
