// The ways for the school's arrows. They keep to the gaps between the rows and the columns, so that
// none crosses a space or its name.

import { range } from "../../../page/dom.js";
import { COLUMN, ROW, distance } from "./floor-plan.js";

const SHARED_COST = 400; // for running along another arrow, which would hide where each leads
const CROSSING_COST = 60;
const BEND_COST = 30;
const SHIFTS = [0, 11, -11]; // the gap between two rows has room for three

const key = ({ x, y }) => `${x},${y}`;
const stretch = (a, b) => [key(a), key(b)].sort().join(" ");

const corners = ({ x, y }) => [-1, 1].flatMap((dy) => [-1, 1].map((dx) => ({ x: x + (dx * COLUMN) / 2, y: y + (dy * ROW) / 2 })));

// Every crossing of two gaps on the straight way from `a`, left out, to `b`.
function straight(a, b) {
  const steps = Math.round(Math.abs(b.x - a.x) / COLUMN + Math.abs(b.y - a.y) / ROW);
  return range(steps).map((at) => ({ x: a.x + Math.sign(b.x - a.x) * COLUMN * (at + 1), y: a.y + Math.sign(b.y - a.y) * ROW * (at + 1) }));
}

function candidates(a, b) {
  if (a === b) return [[a, ...corners(a).slice(0, 2), a]];
  const round = corners(a).flatMap((out) =>
    corners(b).flatMap((into) =>
      [{ x: out.x, y: into.y }, { x: into.x, y: out.y }].map((bend) => [a, out, ...straight(out, bend), ...straight(bend, into), b]),
    ),
  );
  const neighbours = Math.abs(a.x - b.x) <= COLUMN && Math.abs(a.y - b.y) <= ROW;
  return neighbours ? [[a, b], ...round] : round;
}

const bends = (way) =>
  way.filter((here, at) => {
    const [before, after] = [way[at - 1], way[at + 1]];
    return !before || !after || (here.x - before.x) * (after.y - here.y) !== (here.y - before.y) * (after.x - here.x);
  });

const stretches = (way) => way.slice(1).map((to, at) => [way[at], to]);

// `ends` has two points for each arrow, and `carpets` the points of each corridor.
// Gives each arrow's bends, from the middle of one space to that of the other.
export function route(ends, carpets) {
  const used = new Map(carpets.flatMap(stretches).map((pair) => [stretch(...pair), 1]));
  const uses = (name) => used.get(name) ?? 0;
  const cost = (way) =>
    stretches(way).reduce((sum, pair) => sum + distance(...pair) + SHARED_COST * uses(stretch(...pair)) + CROSSING_COST * uses(key(pair[1])), 0) +
    BEND_COST * bends(way).length;
  // The short ones first, since they have the fewest good ways.
  return ends
    .map((pair, at) => ({ pair, at }))
    .sort((one, other) => distance(...one.pair) - distance(...other.pair))
    .reduce((ways, { pair, at }) => {
      const { way } = candidates(...pair).map((each) => ({ way: each, cost: cost(each) })).reduce((best, each) => (each.cost < best.cost ? each : best));
      const crossings = way.slice(1, -1);
      const shift = SHIFTS[Math.max(0, ...crossings.map((point) => uses(key(point)))) % SHIFTS.length];
      for (const name of [...stretches(way).map((each) => stretch(...each)), ...crossings.map(key)]) used.set(name, uses(name) + 1);
      ways[at] = bends(way).map((point) => (crossings.includes(point) ? { x: point.x, y: point.y + shift } : point));
      return ways;
    }, []);
}
