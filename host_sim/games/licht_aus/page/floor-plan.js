// Finds a place for every space of a Licht aus! box, whatever its shape.

import { range } from "../../../page/dom.js";

export const COLUMN = 100;
export const ROW = 145;
const FEWEST_COLUMNS = 5;
const NEW_ROW_COST = 500;

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const point = ([column, row]) => ({ x: COLUMN * column, y: -ROW * row });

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
// With `room` for too few columns, the school is narrower and taller than its printed map.
export function plan({ stairs, corridors, links }, room = Infinity) {
  const spacesOf = (name) => range(corridors[name]).map((at) => name + (at + 1));
  const walk = [...range(stairs + 1).map((at) => `stair ${at}`), ...spacesOf("m")];
  const others = Object.keys(corridors).filter((name) => name !== "m").sort().map(spacesOf); // as on the strip
  const printed = Math.max(8, Math.ceil(Math.sqrt(1.6 * (walk.length + others.flat().length))));
  const columns = Math.min(printed, Math.max(FEWEST_COLUMNS, room));
  const backwards = snake(walk.length, columns, Math.floor(columns / 2) - 1, 0, -1);
  const places = new Map(walk.map((name, at) => {
    const [column, row] = backwards[walk.length - 1 - at];
    return [name, point([column, -row])];
  }));
  const pairs = links.map((link) => link.split(" "));
  const taken = new Set();
  let rows = 0;
  for (const names of others.filter((spaces) => spaces.length)) {
    const own = pairs.filter((pair) => pair.some((name) => names.includes(name)));
    let best = { cost: Infinity };
    for (const row of rows ? [rows, rows + 1] : [1]) {
      for (const column of range(columns)) {
        for (const direction of [-1, 1]) {
          const cells = snake(names.length, columns, column, row, direction);
          if (cells.some((cell) => taken.has(String(cell)))) continue;
          const find = (name) => places.get(name) ?? (names.includes(name) && point(cells[names.indexOf(name)]));
          const ends = own.map((pair) => pair.map(find)).filter(([a, b]) => a && b);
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
  return { places, walk, others, width: COLUMN * (columns - 1) };
}
