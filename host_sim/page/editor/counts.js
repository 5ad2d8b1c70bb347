// Typed numbers. Most go to the server as typed. Those that say how long a list is cannot, so a
// draft's `mistake` refuses them here, with the limits from the server's kit.

import { say } from "../language.js";

// NaN unless it is a whole number and nothing else.
export const whole = (typed) => (/^\s*\d{1,9}(\.0*)?\s*$/.test(typed) ? Number(typed) : NaN);

// As far as a drawing can follow what is typed.
export const drawable = (typed, most) => Math.min(Math.max(parseInt(typed, 10) || 0, 0), most);

export const tally = (things) =>
  things.reduce((counts, thing) => ({ ...counts, [thing]: (counts[thing] ?? 0) + 1 }), {});

export function badCount(place, typed, least, most) {
  const good = least <= whole(typed) && whole(typed) <= most;
  return good ? null : { place, cause: say("not-a-count", { least, most, typed }) };
}

// `counts` has [key, typed] for each kind of face.
export function badFaces(place, counts, { most_faces: most }) {
  const total = counts.reduce((sum, [, typed]) => sum + whole(typed), 0);
  const bad = counts.map(([key, typed]) => badCount(`${place}.${key}`, typed, 0, most)).find(Boolean);
  return bad ?? (total < 1 || total > most ? { place, cause: say("bad-total", { most, total }) } : null);
}

export const repeated = (thing, typed, { most_faces }) => Array(drawable(typed, most_faces)).fill(thing);

// The form counts things, which loses their order. This gives them that of the opened file again.
export function arranged(things, order = []) {
  const rest = [...things];
  const known = order.flatMap((thing) => (rest.includes(thing) ? rest.splice(rest.indexOf(thing), 1) : []));
  return [...known, ...rest];
}
