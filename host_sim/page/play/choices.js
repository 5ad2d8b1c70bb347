// What the device offers now. A tap on a tile, the board or the strip takes one of its offers.
//
// A tap that fits several, such as one on a piece before a fork, narrows them down for the next tap.
// The device's own choice goes to one of those, so that the big button takes no other.

import { byId, html, redraw, setCurrent } from "../dom.js";
import { icon } from "../game.js";
import { say } from "../language.js";
import { send } from "./connection.js";
import { isHammering } from "./hammering.js";

const SHORT_WORD = 4; // letters that fit below a picture

let offers = [];
let narrowed = null; // the taps of those that are left
let changed;

const fits = (offer, { space, piece, led }) => (piece ? offer.piece === piece : space ? offer.space === space : offer.leds.includes(led));
const left = () => offers.filter(({ tap }) => !narrowed || narrowed.includes(tap));
const take = (tap) => isHammering() || send(tap);
const tiles = () => document.querySelectorAll(".choice");

export const isOffered = (target) => offers.some((offer) => fits(offer, target));

export function onChange(listener) {
  changed = listener;
}

// What a first tap has left open, if there was one.
export const question = () => narrowed && (new Set(left().map(({ piece }) => piece)).size > 1 ? say("ask-who") : say("ask-where"));

// `target` has a `space`, a `piece` or an `led`.
export function tapOn(target) {
  const found = [left(), offers].map((some) => some.filter((offer) => fits(offer, target))).find((some) => some.length) ?? [];
  if (found.length === 1) return take(found[0].tap);
  narrowed = found.length ? found.map(({ tap }) => tap) : null;
  if (narrowed && !found.some(({ chosen }) => chosen)) send(found[0].point);
  changed();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const tile of tiles()) tile.animate({ scale: [1, 1.12, 1] }, 350);
}

function button(attributes, pictures, word, name) {
  return html("button", { title: name, ...attributes }, pictures.map(icon), html("span", { "aria-hidden": "true" }, word), html("span", { class: "unseen" }, name));
}

// It has its space's colour, for a child who cannot read the name.
function tile({ tap, name, word, pictures, space }) {
  const element = button({ class: word.length > SHORT_WORD ? "choice" : "choice short", "data-tap": tap, onclick: () => take(tap) }, pictures, word, name);
  element.style.setProperty("--floor", document.querySelector(`#board [data-space="${space}"] .floor`)?.getAttribute("fill") ?? "");
  return element;
}

const wayBack = () => button({ id: "all-choices", onclick: () => tapOn({}) }, ["previous"], say("go-back"), say("go-back"));

export function mark() {
  const shown = left();
  const tiled = shown.filter(({ name }) => name);
  const key = [Boolean(narrowed), tiled.map(({ tap, name }) => [tap, name])];
  redraw(byId("choices"), key, () => tiled.filter(({ space }) => space).map(tile));
  redraw(byId("placeless"), key, () => (narrowed ? [wayBack()] : tiled.filter(({ space }) => !space).map(tile)));
  const chosen = shown.find((offer) => offer.chosen);
  for (const element of tiles()) setCurrent(element, element.dataset.tap === chosen?.tap);
  const stoodOn = [...document.querySelectorAll("#board [data-piece]")].map(({ dataset }) => dataset.at);
  for (const element of document.querySelectorAll("#board [data-space], #board [data-piece], [data-cell]")) {
    const { space, piece, cell } = element.dataset;
    const target = { space, piece, led: Number(cell) };
    element.classList.toggle("offered", shown.some((offer) => fits(offer, target)));
    element.classList.toggle(piece ? "moving" : "chosen", Boolean(chosen) && fits(chosen, target));
    element.classList.toggle("stood-on", Boolean(space) && stoodOn.includes(space));
  }
}

export function show(view) {
  const before = offers;
  offers = view.offers ?? [];
  const taps = (some) => some.map(({ tap }) => tap).join();
  const chosen = (some) => some.find((offer) => offer.chosen)?.tap;
  const browsedAway = chosen(offers) !== chosen(before) && !narrowed?.includes(chosen(offers));
  if (browsedAway || taps(offers) !== taps(before)) narrowed = null;
  mark();
}
