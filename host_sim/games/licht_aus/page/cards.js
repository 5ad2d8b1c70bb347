// The two rows of event cards. The numbers belong to the first row's places, and the cards move.

import { at, change, label, picture, put } from "../../../page/board.js";
import { range, svg } from "../../../page/dom.js";

const MOST_IN_A_LINE = 12;
const [WIDE, TALL] = [95, 112]; // a card and the gap to the next
const BETWEEN = 30; // the two rows, for the arrow

const outline = (kind, grow = 0) => svg("rect", { x: -38 - grow, y: -47 - grow, width: 76 + 2 * grow, height: 94 + 2 * grow, rx: 10 + grow, class: kind });

// They lie along one side of `frame`. Gives how far they reach beyond it, and how to show a state.
export function drawCards(root, count, frame, beside) {
  const perLine = Math.min(count, Math.max(MOST_IN_A_LINE, Math.ceil(count / 3)));
  const lines = Math.ceil(count / perLine);
  const [along, across] = beside ? [TALL, WIDE] : [WIDE, TALL];
  const scale = Math.min(1.15, (beside ? frame.height : frame.width) / (perLine * along));
  const place = (row, index) => {
    const forward = scale * along * ((index % perLine) - (perLine - 1) / 2);
    const out = 8 + scale * (across * (row * lines + Math.floor(index / perLine) + 0.5) + BETWEEN * row);
    return beside ? { x: frame.x + frame.width + out, y: frame.y + frame.height / 2 + forward } : { x: frame.x + frame.width / 2 + forward, y: frame.y + frame.height + out };
  };
  const sized = (...children) => svg("g", { transform: `scale(${scale})` }, children);
  const places = range(count).map((slot) => at(place(0, slot), { class: "slot", "data-space": `card ${slot + 1}` }, sized(outline("halo", 7), outline("floor"))));
  const secondPlaces = range(count).map((slot) => at(place(1, slot), { class: "slot" }, sized(outline("floor"))));
  const numbers = range(count).map((slot) => at(place(0, slot), { class: "slot-number" }, sized(label(slot + 1, 0, 0))));
  const cards = range(count).map((card) => svg("g", { class: "piece card", "data-card": card }, outline("back"), picture("card", 72)));
  const way = svg("path", { class: "way" });
  root.append(...places, ...secondPlaces, way, ...cards, ...numbers);
  const slotOf = []; // where each card last lay in the first row

  function show({ row, second_row, card: faceUp }) {
    cards.forEach((element, card) => {
      const [inRow, index] = row.includes(card) ? [0, row.indexOf(card)] : [1, second_row.indexOf(card)];
      if (!inRow) slotOf[card] = index;
      const face = faceUp?.[0] === card ? faceUp[1] : null;
      Object.assign(element.dataset, { row: inRow + 1, place: index + 1, face: face ?? "" });
      change(element.lastChild, face);
      put(element, place(inRow, index), scale);
    });
    numbers.forEach((number, slot) => (number.dataset.on = row[slot] === null ? "nothing" : row[slot] === faceUp?.[0] ? "face" : "back"));
    const from = slotOf[second_row.at(-1)];
    const ends = from === undefined ? [] : [place(0, from), place(1, second_row.length - 1)];
    // Out of its place, along the gap between the rows, and into its new one.
    const gap = (point) => {
      const [axis, middle] = [beside ? "x" : "y", [place(0, count - 1), place(1, 0)]];
      return { ...point, [axis]: (middle[0][axis] + middle[1][axis]) / 2 };
    };
    const points = ends.length ? [ends[0], ...ends.map(gap), ends[1]] : [];
    way.setAttribute("d", points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join(""));
  }
  return { reach: 12 + scale * (2 * lines * across + BETWEEN), show };
}
