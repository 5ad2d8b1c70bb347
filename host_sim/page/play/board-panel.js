// A referee's board: drawn as large as its panel allows, and forgiving of a finger's aim.

import { byId, html, redraw, svg } from "../dom.js";
import { game, icon, scripts } from "../game.js";
import { say, word } from "../language.js";
import { fitLabels } from "../legible.js";
import { isOffered, mark, tapOn } from "./choices.js";

const REACH = 22; // px beyond a thing's edge, where a tap still counts if nothing else is nearer
const REMINDER_MS = 1500;

const boards = await scripts("board.js");
const drawing = byId("board");
let draw, shapes, beside, showOnBoard, view, reminder;

export const isThere = () => Boolean(draw);

export function lay({ mode, box, drawing_aids }) {
  draw = mode === "referee" && boards[game] && ((root, wide) => boards[game].drawBoard(root, box, drawing_aids, wide));
  beside = showOnBoard = view = null;
  drawing.replaceChildren();
  if (!draw) return;
  shapes = [false, true].map((wide) => {
    const trial = svg("svg");
    draw(trial, wide);
    return trial.getAttribute("viewBox").split(" ").slice(2);
  });
  fit();
}

function fit() {
  if (!draw) return;
  const room = drawing.getBoundingClientRect();
  const [below, aside] = shapes.map(([width, height]) => Math.min(room.width / width, room.height / height));
  if (beside !== aside > below) {
    drawing.replaceChildren();
    showOnBoard = draw(drawing, (beside = aside > below));
    if (view) showOnBoard(view);
    mark();
  }
  if (room.width) fitLabels(drawing);
}

// What has been turned over since the last press. A tap shows where it lay.
function seenTile(seen) {
  const onclick = () => {
    clearTimeout(reminder);
    showOnBoard({ ...view, face_up: { ...seen, secret: false } });
    reminder = setTimeout(() => showOnBoard?.(view), REMINDER_MS);
  };
  const name = say("seen", { what: word(seen.picture), space: seen.name });
  return html("button", { class: "seen", title: name, onclick }, icon(seen.picture), html("span", { "aria-hidden": "true" }, seen.name), html("span", { class: "unseen" }, name));
}

export function show(now) {
  view = now;
  const seen = (!view.menu && view.seen) || [];
  redraw(byId("seen"), [seen, document.documentElement.lang], () => seen.map(seenTile));
  byId("board-panel").dataset.secret = Boolean(view.face_up?.secret);
  showOnBoard?.(view);
}

drawing.addEventListener("click", ({ clientX, clientY }) => {
  const near = [...drawing.querySelectorAll("[data-space], .piece.offered")].map((element) => {
    const { x, y, width, height } = element.querySelector(".floor, .base").getBoundingClientRect();
    const fromMiddle = Math.hypot(clientX - x - width / 2, clientY - y - height / 2);
    return { target: { ...element.dataset }, fromMiddle, fromEdge: fromMiddle - Math.max(width, height) / 2 };
  });
  const nearest = (things, key) => things.sort((one, other) => one[key] - other[key])[0];
  // Pieces stand on spaces, so they come first.
  const hit =
    nearest(near.filter(({ target, fromEdge }) => target.piece && fromEdge <= 0), "fromMiddle") ??
    nearest(near.filter(({ target, fromEdge }) => fromEdge <= (isOffered(target) ? REACH : 0)), "fromEdge");
  tapOn(hit?.target ?? {});
});

new ResizeObserver(fit).observe(byId("board-panel"));
