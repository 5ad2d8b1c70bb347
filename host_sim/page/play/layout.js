// Decides what gets the free space. `layout.css` has the grid for each answer.

import { byId } from "../dom.js";
import * as strip from "./strip.js";

const flags = document.body.dataset;
const small = matchMedia("(max-width: 600px), (max-height: 560px)");
const roomBesideBoard = matchMedia("(min-aspect-ratio: 3/2) and (min-height: 640px)");
let swapped = false; // whether the family wants the strip in the board's place

export function arrange({ view, ended, hasBoard, hasWalk }) {
  const tiles = !ended && view.tiles?.length > 0;
  const inMenu = !ended && Boolean(view.menu);
  const canSwap = hasBoard && !view.menu && !roomBesideBoard.matches;
  const board = hasBoard && !inMenu && !(canSwap && swapped);
  // On a small screen the strip's own track stands for the board, until the strip lies along that.
  const walk = hasWalk && (view.menu ? view.row === "fit" : flags.along === "true" || !small.matches);
  flags.layout = tiles || ended || board || (walk && inMenu) ? "stage" : walk ? "walk" : "strip";
  flags.tiles = tiles;
  byId("board-panel").hidden = !board;
  byId("walk-panel").hidden = !walk;
  byId("swap").hidden = !canSwap;
  byId("swap").setAttribute("aria-pressed", swapped);
  const squeezed = flags.layout === "stage" || (walk && small.matches);
  strip.setSize(!squeezed ? "large" : roomBesideBoard.matches && !view.menu ? "whole" : "panel");
}

function showTools(open) {
  byId("more-tools").setAttribute("aria-expanded", open);
}

export function onChange(changed) {
  for (const query of [small, roomBesideBoard]) query.addEventListener("change", changed);
  byId("swap").onclick = () => {
    swapped = !swapped;
    changed();
  };
}

addEventListener("click", ({ target }) => {
  if (target.closest("select")) return;
  showTools(Boolean(target.closest("#more-tools")) && byId("more-tools").getAttribute("aria-expanded") === "false");
});
addEventListener("keydown", ({ key }) => key === "Escape" && showTools(false));
