// The overlay's pictures in as many rows as suit the screen, and the LEDs glowing below them.

import { byId, drawingUrl, html, range } from "../dom.js";
import { tapOn } from "./choices.js";
import { lightUp, shine } from "./lights.js";

const PANEL = 16;
const COLUMNS = { large: [8, 16, 24, 32], whole: [16, 24, 32], panel: [16] }; // so that a die stays in one row
const LARGEST = 116; // px, of a cell's width
const TALL = 1.42; // a picture and its LED, in cell widths
const WORDS = 16; // px, for a row of titles or of names
const TITLED = 44; // the least cell width that has titles, and below that names
const NAMED = 66;
const GAP = 4;
const SPARE = { wide: 8, tall: 12 }; // px, of an LED that has no picture

const [frame, holder] = [byId("strip"), byId("cells")];
let strip, size, laid;
let windows = [];

const chunks = (things, most) => range(Math.ceil(things.length / most)).map((at) => things.slice(at * most, (at + 1) * most));

// The largest cells that fit, with that many in a row.
function measure(columns, width, height, spare) {
  const cells = size === "panel" ? strip.cells.slice(0, PANEL) : strip.cells;
  const rows = chunks(cells, columns);
  const hasWords = (key) => cells.some((each) => each[key]);
  for (let cell = Math.min(LARGEST, Math.floor(width / columns)); ; cell--) {
    const [titled, named] = [cell >= TITLED && hasWords("field"), cell >= NAMED && hasWords("name")];
    const spareRows = Math.ceil((spare.length * SPARE.wide) / Math.max(cell * columns, 1));
    const tall = rows.length * (cell * TALL + WORDS * (titled + named) + GAP) + spareRows * (SPARE.tall + GAP) - GAP;
    if (tall <= height || cell <= 8) return { columns, cell, titled, named, tall, rows, spare: chunks(spare, Math.ceil(spare.length / spareRows) || 1) };
  }
}

const lamp = (led) => html("span", { class: "lamp-hole", "data-led": led });

function drawCell({ led, picture, word, name, field, paint }, at, row) {
  const opens = field && field !== row[at - 1]?.field;
  const end = row.findIndex((other, place) => place > at && other.field !== field);
  const title = opens && html("span", { class: "title" }, field);
  if (title) title.style.setProperty("--cells", (end < 0 ? row.length : end) - at);
  const art = html("span", { class: "art" }, picture && html("img", { src: drawingUrl(picture), alt: "" }), word && html("span", {}, word));
  const element = html("div", { class: "cell", "data-cell": led, onclick: () => tapOn({ led }) }, title, art, html("span", { class: "name" }, name), lamp(led));
  element.style.backgroundColor = paint ?? "";
  return element;
}

function draw({ columns, cell, titled, named, rows, spare }) {
  Object.assign(holder.dataset, { titled, named });
  holder.style.setProperty("--cell", `${cell}px`);
  holder.style.width = `${cell * columns}px`;
  holder.replaceChildren(
    ...rows.map((row) => html("div", { class: "cell-row" }, row.map(drawCell))),
    ...spare.map((leds) => html("div", { class: "spare-row" }, leds.map(lamp))),
  );
  // A word that is cut short would only puzzle.
  const cut = [...holder.querySelectorAll(".title, .name")].filter((words) => words.scrollWidth > words.clientWidth);
  for (const words of cut) words.textContent = "";
  const origin = holder.getBoundingClientRect();
  windows = [];
  for (const hole of holder.querySelectorAll("[data-led]")) {
    const { x, y, width, height } = hole.getBoundingClientRect();
    windows[hole.dataset.led] = { x: x + width / 2 - origin.x, y: y + height / 2 - origin.y, radius: 0.36 * Math.min(width, height) };
  }
}

function fit() {
  if (!strip || !size || !frame.clientWidth) return;
  const largest = (height, spare) =>
    COLUMNS[size].map((columns) => measure(columns, frame.clientWidth, height, spare)).reduce((one, other) => (other.cell > one.cell ? other : one));
  // LEDs that only decorate must not make small pictures smaller.
  const best = (height) => {
    const [bare, whole] = [[], strip.spare].map((spare) => largest(height, spare));
    return size === "panel" || whole.cell < Math.min(bare.cell, TITLED) ? bare : whole;
  };
  // What the strip cannot use goes to the caption.
  byId("device").style.setProperty("--strip-height", `${Math.ceil(best(Infinity).tall)}px`);
  const found = best(frame.clientHeight);
  const key = [size, found.columns, found.cell, found.spare.length].join();
  if (key !== laid) draw(found);
  laid = key;
  shine();
}

export function lay(newStrip) {
  [strip, laid] = [newStrip, null];
  fit();
}

// "large", "whole" or "panel".
export function setSize(newSize) {
  if (size === newSize && laid) return;
  size = newSize;
  fit();
}

lightUp(byId("lights"), holder, () => windows);
// In the next frame, since fitting changes the height that is being watched.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(frame);
