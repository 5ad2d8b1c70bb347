// Common schools to start from. Each has a sketch, on a square of 60 units.

import { END } from "./corridors.js";

const corridor = (name, length, back = 0) => ({ name, length, back });
const join = (from, to, both = false) => ({ from, to, both });
const SIDE_DOORS = [["l", 2], ["l", 4], ["r", 2], ["r", 4]];

export const SHAPES = {
  fork: {
    sketch: "M30 57V34M8 34H52V8H8z",
    corridors: [corridor("m", 12), corridor("l", 4), corridor("r", 4)],
    joins: [join(["m", END], ["l", 1]), join(["m", END], ["r", 1]), join(["l", END], ["r", 1]), join(["r", END], ["l", 1])],
    doors: SIDE_DOORS,
  },
  tee: {
    sketch: "M30 57V10M5 10H55",
    corridors: [corridor("m", 12), corridor("l", 4, 1), corridor("r", 4, 1)],
    joins: [join(["m", END], ["l", 1], true), join(["m", END], ["r", 1], true)],
    doors: SIDE_DOORS,
  },
  cross: {
    sketch: "M30 57V4M5 28H55",
    corridors: [corridor("m", 12, 1), corridor("l", 4, 1), corridor("r", 4, 1)],
    joins: [join(["m", 6], ["l", 1], true), join(["m", 6], ["r", 1], true)],
    doors: SIDE_DOORS,
  },
  loop: {
    sketch: "M16 57V8H50V36H16",
    corridors: [corridor("m", 12), corridor("l", 8)],
    joins: [join(["m", END], ["l", 1]), join(["l", END], ["m", 6])],
    doors: [["l", 2], ["l", 4], ["l", 6], ["l", 8]],
  },
};

// The stairs, the dice and the cards stay.
export function shaped(draft, name) {
  const { corridors, joins, doors } = SHAPES[name];
  return structuredClone({ ...draft, corridors, joins, doors });
}
