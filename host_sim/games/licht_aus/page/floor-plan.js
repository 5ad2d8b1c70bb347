// Finds a place for every space of a Licht aus! box, whatever its shape, and a way for each link.

import { range } from "../../../page/dom.js";

const ROW = 145;
const NEW_ROW_COST = 500;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const point = ([column, row]) => ({ x: 100 * column, y: -ROW * row });

// Cells from `column` on, turning up into the next row at each wall.
function snake(count, columns, column, row, direction) {
  return range(count).map(() => {
    const cell = [column, row];
    if (column + direction >= 0 && column + direction < columns) column += direction;
    else [row, direction] = [row + 1, -direction];
    return cell;
  });
}

// The caretaker's walk winds up from the bottom. Each other corridor goes where its links are shortest.
export function plan({ stairs, corridors, links }) {
  const spacesOf = (name) => range(corridors[name]).map((at) => name + (at + 1));
  const walk = [...range(stairs + 1).map((at) => `stair ${at}`), ...spacesOf("m")];
  const others = Object.keys(corridors).filter((name) => name !== "m").sort().map(spacesOf); // as on the strip
  const columns = Math.max(8, Math.ceil(Math.sqrt(1.6 * (walk.length + others.flat().length))));
  const backwards = snake(walk.length, columns, Math.floor(columns / 2) - 1, 0, -1);
  const places = new Map(walk.map((name, at) => {
    const [column, row] = backwards[walk.length - 1 - at];
    return [name, point([column, -row])];
  }));
  const taken = new Set();
  let rows = 0;
  for (const names of others.filter((spaces) => spaces.length)) {
    let best = { cost: Infinity };
    for (const row of rows ? [rows, rows + 1] : [1]) {
      for (const column of range(columns)) {
        for (const direction of [-1, 1]) {
          const cells = snake(names.length, columns, column, row, direction);
          if (cells.some((cell) => taken.has(String(cell)))) continue;
          const find = (name) => places.get(name) ?? (names.includes(name) && point(cells[names.indexOf(name)]));
          const ends = links.map((link) => link.split(" ").map(find)).filter(([a, b]) => a && b);
          const length = ends.reduce((sum, [a, b]) => sum + distance(a, b), 0);
          const cost = length + NEW_ROW_COST * Math.max(rows, cells.at(-1)[1]);
          if (cost < best.cost) best = { cost, cells };
        }
      }
    }
    names.forEach((name, at) => places.set(name, point(best.cells[at])));
    for (const cell of best.cells) taken.add(String(cell));
    rows = Math.max(rows, best.cells.at(-1)[1]);
  }
  return { places, walk, others, width: 100 * (columns - 1) };
}

// Points along the gentlest curve from `a` to `b` that keeps clear of the other spaces.
export function route(a, b, spaces, margin, backAgain) {
  if (a === b) return range(9).map((at) => ({ x: a.x + 24 * Math.cos(2.9 + at * 0.46), y: a.y - 46 + 24 * Math.sin(2.9 + at * 0.46) }));
  const length = distance(a, b);
  const near = spaces.filter((other) => other !== a && other !== b && distance(a, other) < length + 150);
  // A link that has a twin the other way keeps to its own side.
  const bends = backAgain ? [25, 50, 75, 100] : [0, 25, -25, 50, -50, 75, -75, 100, -100];
  const curves = bends.map((bend) => {
    const points = range(61).map((step) => {
      const t = step / 60;
      const out = (bend * Math.sin(Math.PI * t) ** 0.7) / length || 0;
      return { x: a.x + (b.x - a.x) * t + (b.y - a.y) * out, y: a.y + (b.y - a.y) * t - (b.x - a.x) * out };
    });
    const crowding = (here) => near.reduce((sum, other) => sum + Math.max(0, margin + 6 - distance(here, other)), 0);
    const cost = Math.abs(bend) + points.reduce((sum, here) => sum + 3 * crowding(here), 0);
    return { cost, points: points.filter((here) => distance(here, a) > margin - 4 && distance(here, b) > margin) };
  });
  return curves.reduce((best, curve) => (curve.cost < best.cost ? curve : best)).points;
}
