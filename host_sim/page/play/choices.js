// What the device offers now. A tap on a tile, the board or the strip takes one of its offers.
//
// A tap that fits several, such as one on a piece before a fork, narrows them down for the next tap.

import { byId, html, redraw, setCurrent } from "../dom.js";
import { icon } from "../game.js";
import { send } from "./connection.js";
import { isHammering } from "./hammering.js";

const SHORT_WORD = 4; // letters that fit below a picture

const tiles = byId("choices");
let offers = [];
let narrowed = null; // the taps of those that are left

const fits = (offer, { space, piece, led }) => (piece ? offer.piece === piece : space ? offer.space === space : offer.leds.includes(led));
const left = () => offers.filter(({ tap }) => !narrowed || narrowed.includes(tap));
const take = (tap) => isHammering() || send(tap);

export const isOffered = (target) => offers.some((offer) => fits(offer, target));

// `target` has a `space`, a `piece` or an `led`.
export function tapOn(target) {
  const found = [left(), offers].map((some) => some.filter((offer) => fits(offer, target))).find((some) => some.length) ?? [];
  if (found.length === 1) return take(found[0].tap);
  narrowed = found.length ? found.map(({ tap }) => tap) : null;
  mark();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const tile of tiles.children) tile.animate({ scale: [1, 1.12, 1] }, 350);
}

function tile({ tap, name, word, pictures, space }) {
  const attributes = { class: `choice ${space ? "" : "placeless"} ${word.length > SHORT_WORD ? "" : "short"}`, "data-tap": tap, title: name, onclick: () => take(tap) };
  return html("button", attributes, pictures.map(icon), html("span", { "aria-hidden": "true" }, word), html("span", { class: "unseen" }, name));
}

export function mark() {
  const shown = left();
  const tiled = shown.filter(({ name }) => name);
  redraw(tiles, tiled.map(({ tap, name }) => [tap, name]), () => tiled.map(tile));
  const chosen = shown.find((offer) => offer.chosen);
  for (const element of tiles.children) setCurrent(element, element.dataset.tap === chosen?.tap);
  for (const element of document.querySelectorAll("#board [data-space], #board [data-piece], [data-cell]")) {
    const { space, piece, cell } = element.dataset;
    const target = { space, piece, led: Number(cell) };
    element.classList.toggle("offered", shown.some((offer) => fits(offer, target)));
    element.classList.toggle(piece ? "moving" : "chosen", Boolean(chosen) && fits(chosen, target));
  }
}

export function show(view) {
  const taps = (some) => some.map(({ tap }) => tap).join();
  if (taps(view.offers ?? []) !== taps(offers)) narrowed = null;
  offers = view.offers ?? [];
  mark();
}
