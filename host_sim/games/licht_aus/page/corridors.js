// The school as a parent sees it, to and from a box file's `corridors`, `links` and `doors`.
//
// - A corridor has a `name`, a `length` as typed, and `back`: the space from which on it can be
//   walked both ways, or 0.
// - A spot is [corridor, number]. It stays where it is drawn, whatever the lengths. Only one whose
//   number is END moves with its corridor's last space, and the form says so.
// - A join leads `from` one spot `to` another, and perhaps `both` ways.

import { range } from "../../../page/dom.js";
import { arranged, drawable, whole } from "../../../page/editor/counts.js";

export const END = "end";

export const lengthsOf = ({ corridors }, kit) =>
  Object.fromEntries(corridors.map(({ name, length }) => [name, drawable(length, kit.most_spaces)]));

const numberOf = ([corridor, number], lengths) => (number === END ? lengths[corridor] : number);

export const nameOf = (spot, lengths) => spot[0] + numberOf(spot, lengths);

export const isLast = (spot, lengths) => numberOf(spot, lengths) === lengths[spot[0]];

const exists = (spot, lengths) => numberOf(spot, lengths) >= 1 && numberOf(spot, lengths) <= lengths[spot[0]];

// A corridor's name may itself end in a digit, so "a11" is in `a` or in `a1`.
export function spotOf(space, lengths) {
  const spots = Object.keys(lengths)
    .filter((name) => space.startsWith(name) && /^[1-9]\d*$/.test(space.slice(name.length)))
    .map((name) => [name, Number(space.slice(name.length))]);
  return spots.find((spot) => exists(spot, lengths)) ?? spots[0];
}

const stepBack = (name, to) => `${name}${to + 1} ${name}${to}`;

// `links` are pairs of spots. The steps back that reach a corridor's end make it go both ways.
export function recognise(lengths, links) {
  const text = (spots) => spots.map((spot) => nameOf(spot, lengths)).join(" ");
  const left = new Map(links.map((link) => [text(link), link]));
  const corridors = Object.entries(lengths).map(([name, length]) => {
    let back = length;
    while (left.delete(stepBack(name, back - 1))) back--;
    return { name, length, back: back < length ? back : 0 };
  });
  const joins = [];
  for (const [own, [from, to]] of left) {
    const reverse = text([to, from]);
    joins.push({ from, to, both: reverse !== own && left.delete(reverse) });
  }
  return { corridors, joins };
}

// All that lies on the corridors as long as they now are.
export function compile(draft, kit) {
  const lengths = lengthsOf(draft, kit);
  const joined = draft.joins
    .filter(({ from, to }) => exists(from, lengths) && exists(to, lengths))
    .flatMap(({ from, to, both }) => (both ? [[from, to], [to, from]] : [[from, to]]))
    .map((spots) => spots.map((spot) => nameOf(spot, lengths)).join(" "));
  const back = draft.corridors.flatMap(({ name, back }) => (back ? range(lengths[name]).slice(back).map((to) => stepBack(name, to)) : []));
  return {
    corridors: lengths,
    links: arranged(new Set([...joined, ...back]), draft.order.links),
    doors: draft.doors.filter((door) => exists(door, lengths)).map((door) => nameOf(door, lengths)),
  };
}

// The spots beyond a shortened corridor's end. They wait, so that typing 1 on the way to 14 drops nothing.
export function stranded(draft, { name, length }) {
  const spots = [...draft.doors, ...draft.joins.flatMap(({ from, to }) => [from, to])];
  return whole(length) > 0 ? spots.filter(([corridor, number]) => corridor === name && number > whole(length)) : [];
}

// With their doors and joins.
export function dropSpots(draft, gone) {
  draft.doors = draft.doors.filter((door) => !gone(door));
  draft.joins = draft.joins.filter(({ from, to }) => !gone(from) && !gone(to));
}
