// The strip lying along a board on which a companion's light walks. One space is 100 units wide.
//
// A game's own `walk.js` exports:
// - `FIGURE`, the picture of the cardboard figure, and `position(state)`, its steps so far;
// - `scenery(width, spaces)`, the board behind one row of the strip, from TOP to BOTTOM;
// - `floor({ zone, label, last })`, a space, drawn round the origin;
// - `named({ zone, label })`, a space's `picture` and `name` in the editor.

import { at, label, piece, put } from "./board.js";
import { range, svg } from "./dom.js";
import { game, scripts } from "./game.js";

export const TOP = -226; // the strip's middle is at 0
export const BOTTOM = 44;
export const SPACE_Y = -78;

const PITCH = 50; // from LED to LED
const MARGIN = 60; // at each end of a row
const ROW = BOTTOM - TOP + 14;
const MOST_ROWS = 12;

const rowWidth = (leds) => (leds - 1) * PITCH + 2 * MARGIN;

// A game's script imports this one, so they cannot be loaded before this one has run.
export const loadWalks = () => scripts("walk.js");

// The number of rows in which the board is largest. A further row must be worth the break in the walk.
export function bestRows({ leds }, width, height) {
  const zoom = (rows) => Math.min(width / rowWidth(Math.ceil(leds.length / rows)), height / (rows * ROW)) * 0.9 ** rows;
  return range(MOST_ROWS).map((index) => index + 1).reduce((best, rows) => (zoom(rows) > zoom(best) ? rows : best));
}

function strip(windows, numbered) {
  const [from, to] = [windows[0].x - PITCH / 2, windows.at(-1).x + PITCH / 2];
  const led = ({ led, x, radius }) =>
    at({ x, y: 0 }, { "data-led": led + 1 }, svg("circle", { r: radius + 3, class: "chip" }), numbered && label(led + 1, 0, 1, "led-number"));
  return svg("g", { class: "strip" }, svg("rect", { x: from, y: -25, width: to - from, height: 50, rx: 8, class: "tape" }), windows.map(led));
}

// Draws into an SVG element. Gives each LED's window, and a function that puts the figure on a step.
export function drawWalk(root, walks, { spaces, leds }, rowCount, numbered = false) {
  const { FIGURE, scenery, floor } = walks[game];
  const perRow = Math.ceil(leds.length / rowCount);
  const width = rowWidth(perRow);
  const windows = [];
  leds.forEach((led, index) => {
    const row = Math.floor(index / perRow);
    windows[led] = { led, row, x: MARGIN + PITCH * (index % perRow), y: ROW * row, radius: numbered ? 19 : 15 };
  });
  // Spaces are as large as their neighbours allow.
  const laid = spaces.map((space, step) => {
    const gaps = [spaces[step - 1], spaces[step + 1]].filter(Boolean).map((other) => Math.abs(other.led - space.led));
    return { ...space, ...windows[space.led], step: step + 1, last: step === spaces.length - 1, scale: Math.min(2, ...gaps) / 2 };
  });
  const drawSpace = (space) =>
    at(
      { x: space.x, y: SPACE_Y },
      { class: "space", "data-step": space.step, "data-by-led": space.led + 1 },
      svg("path", { class: "pointer", d: `M0 0V${-SPACE_Y - 26}` }),
      svg("g", { transform: `scale(${space.scale})` }, svg("circle", { r: 54, class: "halo" }), floor(space)),
    );
  const rows = range(Math.ceil(leds.length / perRow)).map((row) => {
    const own = (things) => things.filter((thing) => thing.row === row);
    return at({ x: 0, y: ROW * row }, {}, scenery(width, own(laid)), own(laid).map(drawSpace), strip(own(windows), numbered));
  });
  const figure = piece(FIGURE);
  root.setAttribute("viewBox", `-4 ${TOP - 4} ${width + 8} ${ROW * rows.length - 6}`);
  root.replaceChildren(...rows, figure);

  function stand(steps) {
    const { x, y, scale } = laid[Math.max(Math.min(steps, laid.length), 1) - 1];
    figure.dataset.at = steps;
    // Before his first step he stands beside the board, on the side away from his walk.
    const aside = steps ? 0 : 96 * Math.sign(laid[0].led - (laid[1]?.led ?? Infinity));
    const room = MARGIN <= x + aside && x + aside <= width - MARGIN;
    put(figure, room ? { x: x + aside, y: y + SPACE_Y } : { x, y: y + SPACE_Y - 92 }, Math.max(scale, 0.75));
  }
  stand(0);
  return { windows, stand };
}
