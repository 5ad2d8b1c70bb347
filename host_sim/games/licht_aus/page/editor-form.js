// The form for a Licht aus! box.

import { byId, html, range, setText, svg } from "../../../page/dom.js";
import { counters, sheet, stepper, tick, tiles } from "../../../page/editor/fields.js";
import { whole } from "../../../page/editor/counts.js";
import { say, word } from "../../../page/language.js";
import { END, dropSpots, isLast, lengthsOf, nameOf } from "./corridors.js";
import { SHAPES, shaped } from "./shapes.js";

// Places and colours go by the alphabet, so a new corridor after the others leaves theirs alone.
const NAMES = "lrstuvwxyzabcdefghijknopq";
const USUAL_FACES = 6;

const titleOf = (name) => (name === "m" ? say("middle") : say("corridor", { name: name.toUpperCase() }));

function shapeButtons(draft, replace) {
  const button = ([name, { sketch }]) => {
    const onclick = () => replace(shaped(draft, name), say("sure-shape"), Object.keys(SHAPES).map((each) => shaped(draft, each)));
    const picture = svg("svg", { viewBox: "0 0 60 60", "aria-hidden": "true" }, svg("path", { d: sketch }));
    return html("button", { id: `shape-${name}`, class: "pill shape", onclick }, picture, say(`shape.${name}`));
  };
  return tiles(Object.entries(SHAPES).map(button));
}

function corridorFields(draft, edit) {
  const field = (corridor) => {
    const { name } = corridor;
    const title = titleOf(name);
    const onchange = ({ target }) => edit(() => (corridor.back = Number(target.value)));
    const way = html("select", { id: `way-of-${name}`, class: "pill", "aria-label": say("way-of", { name: title }), onchange });
    const remove = () => {
      draft.corridors.splice(draft.corridors.indexOf(corridor), 1);
      dropSpots(draft, (spot) => spot[0] === name);
    };
    const removal = html("button", { id: `remove-${name}`, class: "pill quiet", "aria-label": say("remove-it", { name: title }), onclick: () => edit(remove, true) }, say("remove"));
    return stepper(edit, { id: `corridor-${name}`, place: `corridors.${name}`, picture: "corridor", name: title }, corridor, "length", way, name !== "m" && removal);
  };
  const spare = [...NAMES].find((name) => !draft.corridors.some((corridor) => corridor.name === name));
  const add = () => edit(() => draft.corridors.push({ name: spare, length: 3, back: 0 }), true);
  return [
    tiles(stepper(edit, { id: "stairs", place: "stairs", picture: "stairs", name: word("stairs") }, draft, "stairs"), draft.corridors.map(field)),
    html("div", { class: "row" }, html("button", { id: "add-corridor", class: "pill", disabled: !spare, onclick: add }, say("add-corridor"))),
  ];
}

export function form(draft, kit, edit, replace) {
  const die = (id) => {
    const about = { id, place: `${id}_die`, picture: `${id}-die`, title: say(`die.${id}`), about: say("die-about") };
    return counters(edit, about, draft[`${id}_die`], kit.faces, html("p", { id: `${id}-faces`, role: "status" }));
  };
  const rule = (name) => tick(name, draft.house_rules[name], (on) => edit(() => (draft.house_rules[name] = on)), say(`rule.${name}`));
  return [
    sheet(null, "licht-aus", say("shapes"), say("shapes-about"), shapeButtons(draft, replace)),
    sheet("corridors", "stairs", say("lengths"), say("lengths-about"), corridorFields(draft, edit)),
    sheet("links", "corridor", say("links"), say("links-about"), html("ul", { id: "links" })),
    die("white"),
    die("blue"),
    counters(edit, { id: "events", place: "events", picture: "card", title: say("events"), about: say("events-about") }, draft.events, kit.events),
    sheet("house_rules", "home", say("house-rules"), null, kit.house_rules.map(rule)),
  ];
}

function wayOptions({ name, back }, length) {
  const text = (from) => (from > 1 ? say("both-ways-from", { space: name.toUpperCase() + from }) : say(from ? "both-ways" : "one-way"));
  return [...new Set([0, 1, ...range(length), back])].map((value) => html("option", { value, selected: value === back }, text(value)));
}

function joinRow(draft, edit, lengths, join, at) {
  const [from, to] = [join.from, join.to].map((spot) => nameOf(spot, lengths).toUpperCase());
  const text = `${from} ${join.both ? "↔" : "→"} ${to}`;
  const onclick = () => edit(() => draft.joins.splice(at, 1));
  // Within one corridor, an end that moved could run into the other.
  const ends = join.from[0] === join.to[0] ? [] : ["from", "to"].filter((end) => isLast(join[end], lengths));
  const follows = (end) => {
    const [name, number] = join[end];
    const set = (on) => edit(() => (join[end] = [name, on ? END : lengths[name]]));
    return tick(`follows-${at + 1}-${end}`, number === END, set, say("follows-end", { name: name.toUpperCase() }));
  };
  const removal = html("button", { id: `remove-join-${at + 1}`, class: "pill", "aria-label": say("remove-it", { name: text }), onclick }, "✕");
  return html("li", {}, html("b", {}, text), removal, ends.map(follows));
}

// The parts of the form that follow every change.
export function refresh(draft, kit, edit) {
  const lengths = lengthsOf(draft, kit);
  for (const corridor of draft.corridors) byId(`way-of-${corridor.name}`).replaceChildren(...wayOptions(corridor, lengths[corridor.name]));
  byId("links").replaceChildren(...draft.joins.map((join, at) => joinRow(draft, edit, lengths, join, at)));
  for (const die of ["white", "blue"]) {
    const count = Object.values(draft[`${die}_die`]).reduce((sum, typed) => sum + whole(typed), 0);
    setText(byId(`${die}-faces`), count && count !== USUAL_FACES ? say("die-faces", { count }) : "");
  }
}
