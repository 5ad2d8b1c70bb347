// The editor's picture of the dice and the chaser's path. The server draws the faces, so this shows
// the last dice that it found good.

import { at, picture } from "../../../page/board.js";
import { drawingUrl, range, svg } from "../../../page/dom.js";

const COLUMNS = 6;
const PITCH = 120;
const WIDTH = COLUMNS * PITCH;
const GAP = 24;

// A word's face is as wide as the word. Gives the face and its width.
function face(root, name, { picture: drawn, word, chased }) {
  const text = word !== undefined && root.appendChild(svg("text", { class: "word" }, word));
  const width = Math.max(PITCH - GAP, text ? text.getComputedTextLength() + GAP : 0);
  const outline = (kind) => svg("rect", { class: kind, x: 2, y: 2, width, height: PITCH - GAP, rx: 20 });
  const art = text
    ? [outline("floor plate"), at({ x: 2 + width / 2, y: 50 }, {}, text), chased && picture("chaser", 44, width - 12, 92)]
    : svg("image", { href: drawingUrl(drawn), width: 116, height: 116 });
  return [svg("g", { class: "face", "data-space": name }, art, outline("halo")), width + GAP];
}

export function drawDice(root, { dice, spaces }) {
  let top = 0;
  dice.forEach((faces, die) => {
    let left = 0;
    faces.forEach((each, side) => {
      const [drawn, width] = face(root, `${["roll", "blue"][die]}.${side + 1}`, each);
      if (left && left + width > WIDTH) [left, top] = [0, top + PITCH];
      root.append(at({ x: left, y: top }, {}, drawn));
      left += width;
    });
    top += PITCH + GAP;
  });
  const columns = Math.max(COLUMNS, Math.ceil(Math.sqrt(2 * spaces)));
  const pitch = WIDTH / columns;
  const step = (index) => picture(index === spaces - 1 ? "end" : "footprints", 0.8 * pitch, pitch * ((index % columns) + 0.5), top + pitch * (Math.floor(index / columns) + 0.5));
  root.append(...range(spaces).map(step));
  root.setAttribute("viewBox", `-8 -8 ${WIDTH} ${top + pitch * Math.ceil(spaces / columns) + 8}`);
}
