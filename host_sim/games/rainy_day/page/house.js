// Rainy Day: the ring runs clockwise round a square house, and each room is a slice of it.

import { range, svg } from "../../../page/dom.js";
import { colourName, word } from "../../../page/language.js";
import { at, label, picture, space } from "../../../page/board.js";

export const MARKS = { m: "mouse", p: "paws", c: "corner", ".": "luck" };

export const roomName = (colour) => (colour === "centre" ? word("centre") : colourName(colour));

// `turns` from the top left corner of a square whose sides are `half` from its middle.
function around(turns, half) {
  const side = 4 * (turns - Math.floor(turns));
  const along = half * (2 * (side % 1) - 1);
  const [x, y] = [[along, -half], [half, along], [-along, half], [-half, -along]][Math.floor(side) % 4];
  return { x, y };
}

// The coloured corners lie in the house's corners, unless that would crowd one side.
function sides(ring) {
  const size = Math.max(ring.length, 4);
  const corners = ring.flatMap(({ mark }, index) => (mark === "c" ? [index] : []));
  const lengths = (stops) => stops.slice(1).map((stop, side) => stop - stops[side]);
  const first = corners[0] ?? 0;
  let stops = [...corners, first + size];
  if (corners.length !== 4 || Math.max(...lengths(stops)) > 0.375 * size) {
    stops = range(5).map((side) => first + Math.round((side * size) / 4));
  }
  const turns = (index) => {
    if (index < first) return turns(index + size) - 1;
    const side = stops.findLastIndex((stop) => stop <= index);
    return (side + (index - stops[side]) / lengths(stops)[side]) / 4;
  };
  return { turns, longest: Math.max(...lengths(stops)) };
}

export function drawHouse(root, box, paints, onSpace) {
  const ring = box.rooms.flatMap(({ spaces }, room) => [...spaces].map((mark) => ({ mark, room })));
  const { turns, longest } = sides(ring);
  const half = 48 * Math.max(longest, 7);
  const wall = half + (onSpace ? 54 : 98);
  const hall = Math.max(150, 0.36 * half);
  const places = { centre: { x: 0, y: 0 } };
  const circles = {};
  const paintOf = (room) => paints[box.rooms[room].colour] ?? "#c6c6d6";

  box.rooms.forEach((_, room) => {
    const inside = (each) => each.room === room;
    if (!ring.some(inside)) return;
    const [from, to] = [ring.findIndex(inside) - 0.5, ring.findLastIndex(inside) + 0.5].map(turns);
    const bends = range(9).map((quarter) => quarter / 4 - 1).filter((bend) => from < bend && bend < to);
    const outline = [from, ...bends, to].map((turn) => around(turn, wall)).map(({ x, y }) => `${x},${y}`);
    root.append(svg("polygon", { points: `0,0 ${outline.join(" ")}`, class: "room", fill: paintOf(room) }));
  });
  root.append(svg("rect", { x: -wall, y: -wall, width: 2 * wall, height: 2 * wall, rx: 14, class: "wall" }));
  const spaces = ring.map(({ mark, room }, index) => {
    const name = `s${index + 1}`;
    const point = (places[name] = around(turns(index), half));
    const door = box.doors.includes(name);
    if (door) {
      const share = (hall + 26) / Math.hypot(point.x, point.y);
      root.append(svg("line", { x2: point.x, y2: point.y, class: "path" }), picture("doorway", 58, point.x * share, point.y * share));
    }
    const art = mark === "c" ? picture("bone", 74) : picture(MARKS[mark], mark === "m" ? 58 : 42, 0, -3);
    if (mark === "m") circles[name] = art;
    const about = [index + 1, roomName(box.rooms[room].colour), word(MARKS[mark]), door && word("doorway")];
    // The name goes by the wall, where no cat covers it. The editor has no cats, and needs the width for its spaces.
    const [across, down] = onSpace ? [-92, 84] : [68, 64];
    const [x, y] = Math.abs(point.y) > half - 1 ? [0, down * Math.sign(point.y)] : [across * Math.sign(point.x), 0];
    return space(name, point, mark === "c" ? paintOf(room) : "#fff", about, onSpace, art, label(index + 1, x, y, "name"));
  });
  const centre = at(places.centre, { "data-space": "centre" }, svg("circle", { r: hall + 10, class: "halo" }), svg("circle", { r: hall, class: "floor", fill: "#fffaf0" }), picture("centre", 80));
  root.append(centre, ...spaces);
  const [side, top] = [wall + 6, wall + (onSpace ? 56 : 6)];
  root.setAttribute("viewBox", `${-side} ${-top} ${2 * side} ${2 * top}`);
  return { ring, places, circles, half, wall, hall };
}
