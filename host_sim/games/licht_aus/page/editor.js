// A Licht aus! box being edited. `corridors.js` describes the draft's school.

import { html, range } from "../../../page/dom.js";
import { arranged, badCount, badFaces, drawable, repeated, tally } from "../../../page/editor/counts.js";
import { icon } from "../../../page/game.js";
import { say } from "../../../page/language.js";
import { END, compile, dropSpots, isLast, lengthsOf, nameOf, recognise, spotOf, stranded } from "./corridors.js";
import { plan } from "./floor-plan.js";
import { drawSchool } from "./school.js";

export { form, refresh } from "./editor-form.js";

const DICE = ["white_die", "blue_die"];
const COLUMN_PIXELS = 50; // the least at which a space's name can be read

const sign = (text) => html("span", { class: "sign", "aria-hidden": "true" }, text);

export const tools = () => ({ door: icon("door"), link: sign("→"), both: sign("↔") });

// The stand-in is there to be made longer or shorter, so its arrows keep to the corridors' ends.
export function fromBox({ game, stairs, corridors, links, doors, white_die, blue_die, events, house_rules }, standIn = false) {
  const spot = (space) => spotOf(space, corridors);
  const pairs = links.map((link) => link.split(" ").map(spot));
  return {
    game,
    stairs,
    ...recognise(corridors, pairs.map(([from, to]) => [standIn && isLast(from, corridors) ? [from[0], END] : from, to])),
    doors: doors.map(spot),
    white_die: tally(white_die),
    blue_die: tally(blue_die),
    events: { ...events },
    house_rules: { ...house_rules },
    order: { links: standIn ? [] : links, white_die, blue_die },
  };
}

// The first release's draft had the file's own lists, with "end of l" for a corridor's last space.
export function upgrade(draft) {
  if (draft.joins) return draft;
  const { links, corridors: typed, ...rest } = draft;
  const lengths = Object.fromEntries(Object.entries(typed).map(([name, length]) => [name, drawable(length, 999)]));
  const spot = (space) => (space.startsWith("end of ") ? [space.slice("end of ".length), END] : spotOf(space, lengths));
  const settled = ([from, to]) => [from[1] === END && from[0] === to[0] && lengths[to[0]] ? [to[0], lengths[to[0]]] : from, to];
  const pairs = links.map((link) => link.map(spot)).filter((link) => link.every(Boolean)).map(settled);
  const { corridors, joins } = recognise(lengths, pairs);
  return {
    ...rest,
    corridors: corridors.map((corridor) => ({ ...corridor, length: typed[corridor.name] })),
    joins,
    doors: draft.doors.map(spot).filter(Boolean),
    order: { links: pairs.map((link) => link.map((each) => nameOf(each, lengths)).join(" ")) },
  };
}

export function toBox(draft, kit) {
  const { game, stairs, events, house_rules } = draft;
  const die = (key) => [key, arranged(kit.faces.flatMap((face) => repeated(face, draft[key][face], kit)), draft.order[key])];
  const corridors = Object.fromEntries(draft.corridors.map(({ name, length }) => [name, length]));
  return { game, stairs, ...compile(draft, kit), corridors, ...Object.fromEntries(DICE.map(die)), events, house_rules };
}

export function mistake(draft, kit) {
  const cutOff = (corridor) => {
    const spots = stranded(draft, corridor);
    const spaces = [...new Set(spots.map((spot) => spot.join("").toUpperCase()))].join(", ");
    const mend = () => dropSpots(draft, (spot) => spots.includes(spot));
    return spots.length > 0 && { place: `corridors.${corridor.name}`, cause: say("too-short", { spaces }), mend };
  };
  const badDie = (key) => badFaces(key, kit.faces.map((face) => [face, draft[key][face] ?? 0]), kit);
  // The server would name a door that cannot be reached from it, which hides the cause.
  const unjoined = ({ name, length }) => {
    const joined = name === "m" || draft.joins.some(({ from, to }) => (from[0] === name) !== (to[0] === name));
    return !joined && !badCount(name, length, 1, kit.most_spaces) && { place: `corridors.${name}`, cause: say("unjoined") };
  };
  return [...draft.corridors.map(cutOff), ...DICE.map(badDie), ...draft.corridors.map(unjoined)].find(Boolean);
}

export function culprits(draft, kit, place, details) {
  const { corridors, doors } = compile(draft, kit);
  const [key, name] = place.split(".");
  if (key === "corridors" && name) return range(corridors[name]).map((at) => name + (at + 1));
  return { doors, links: details }[key] ?? [];
}

let planned = {};

// An arrow moves no space, or the next tap would hit another than the parent aimed at.
export function draw(root, draft, kit, aids, onSpace) {
  const columns = Math.floor(root.parentElement.clientWidth / COLUMN_PIXELS);
  const school = { stairs: drawable(draft.stairs, kit.most_spaces), ...compile(draft, kit) };
  const sizes = JSON.stringify([school.stairs, school.corridors, columns]);
  if (planned.draft !== draft || planned.sizes !== sizes) planned = { draft, sizes, plan: plan(school, columns) };
  drawSchool(root, school, onSpace, planned.plan);
}

// Gives the space that now waits for a second tap, if any.
export function click(draft, kit, tool, space, waiting) {
  const lengths = lengthsOf(draft, kit);
  const is = (spot, name) => nameOf(spot, lengths) === name;
  if (tool === "door") {
    const others = draft.doors.filter((door) => !is(door, space));
    draft.doors = others.length < draft.doors.length ? others : [...others, spotOf(space, lengths)];
  } else if (!waiting) {
    return space;
  } else if (waiting !== space) {
    const along = ({ from, to }) => is(from, waiting) && is(to, space);
    const against = ({ from, to }) => is(from, space) && is(to, waiting);
    const both = tool === "both";
    // The same arrow again takes it away, and any other between the two spaces gives way.
    const again = draft.joins.some((join) => join.both === both && (along(join) || (both && against(join))));
    const returns = !both && draft.joins.some((join) => !join.both && against(join));
    draft.joins = draft.joins.filter((join) => !along(join) && !against(join));
    if (!again) draft.joins.push({ from: spotOf(waiting, lengths), to: spotOf(space, lengths), both: both || returns });
  }
  return null;
}
