// The family's board. Without a fit their cardboard figure walks it, and with one the strip's light.

import { byId, setText } from "../dom.js";
import { game } from "../game.js";
import { say } from "../language.js";
import { fitLabels } from "../legible.js";
import { bestRows, drawWalk, loadWalks } from "../walk.js";
import { send } from "./connection.js";
import { lightUp, shine } from "./lights.js";

const walks = await loadWalks();
const drawing = byId("walk");
let board, view, rows, drawn;
let stripLies = false;

export const isThere = () => Boolean(board);

function fit() {
  if (!board) return;
  const { width, height } = drawing.getBoundingClientRect();
  const best = bestRows(board, width, height);
  if (best !== rows) drawn = drawWalk(drawing, walks, board, (rows = best));
  if (view) show(view);
  if (width) fitLabels(drawing);
  shine();
}

// Null if nothing walks.
export function lay(walk) {
  [board, view, rows] = [walks[game] && walk, null, null];
  fit();
}

export function layStrip(along) {
  document.body.dataset.along = stripLies = along;
  if (!board) return;
  setText(byId("fit-label"), along ? say("fit-again") : say("fit-now"));
  setText(byId("fit-about"), along ? "" : say("fit-now-about"));
  shine();
}

export function show(now) {
  view = now;
  if (!board) return;
  drawn.stand(walks[game].position(now.public));
  byId("fit").hidden = Boolean(now.fit_stage);
  const wanted = { first: 1, last: board.spaces.length }[now.fit_stage];
  for (const space of drawing.querySelectorAll(".space")) space.classList.toggle("chosen", Number(space.dataset.step) === wanted);
}

// While the strip is being fitted, a tap sends the light to that space or LED.
drawing.addEventListener("click", ({ target }) => {
  const { led, byLed } = target.closest("[data-led], [data-by-led]")?.dataset ?? {};
  if (view?.fit_stage && (led ?? byLed)) send(`light ${(led ?? byLed) - 1}`);
});

lightUp(byId("walk-lights"), drawing, () => (board && stripLies ? drawn.windows : []));
new ResizeObserver(fit).observe(byId("walk-frame"));
