// A Licht aus! box being edited. The draft keeps doors and links that a shortened corridor has
// lost, so that typing 1 on the way to 14 drops nothing.

import { byId, html, range, setText } from "../../../page/dom.js";
import { say, word } from "../../../page/language.js";
import { counters, drawable, repeated, sheet, stepper, tally, tiles } from "../../../page/editor/fields.js";
import { drawSchool } from "./school.js";

const NAMES = "lrabcdefghijknopqstuvwxyz";
const END = "end of "; // a link from a corridor's last space follows it as the corridor changes

export const tools = { door: "door", link: "corridor" };

export function fromBox(box) {
  const draft = { ...structuredClone(box), white_die: tally(box.white_die), blue_die: tally(box.blue_die) };
  draft.links = box.links.map((link) => link.split(" ")).map(([from, to]) => [anchor(draft, from), to]);
  return draft;
}

function anchor({ corridors }, space) {
  const name = Object.keys(corridors).find((each) => space === each + Number(corridors[each]));
  return name ? END + name : space;
}

// What can be drawn of it.
function shape(draft, kit) {
  const lengths = Object.entries(draft.corridors).map(([name, typed]) => [name, drawable(typed, kit.most_spaces)]);
  const corridors = Object.fromEntries(lengths);
  const spaces = lengths.flatMap(([name, length]) => range(length).map((at) => name + (at + 1)));
  const resolve = (end) => (end.startsWith(END) ? end.slice(END.length) + corridors[end.slice(END.length)] : end);
  const links = draft.links.map((link) => link.map(resolve)).filter((link) => link.every((end) => spaces.includes(end)));
  return {
    game: draft.game,
    stairs: drawable(draft.stairs, kit.most_spaces),
    corridors,
    links: [...new Set(links.map((link) => link.join(" ")))],
    doors: draft.doors.filter((door) => spaces.includes(door)),
  };
}

export function toBox(draft, kit) {
  const { links, doors } = shape(draft, kit);
  const die = (counts) => kit.faces.flatMap((face) => repeated(face, counts[face]));
  return { ...draft, links, doors, white_die: die(draft.white_die), blue_die: die(draft.blue_die) };
}

export const draw = (root, draft, kit, aids, onSpace) => drawSchool(root, shape(draft, kit), onSpace);

const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

function toggleLink(draft, kit, link) {
  const links = toggled(shape(draft, kit).links, link).map((each) => each.split(" "));
  draft.links = links.map(([from, to]) => [anchor(draft, from), to]);
}

// Gives the space that now waits for a second click, if any.
export function click(draft, kit, tool, space, waiting) {
  if (tool === "door") draft.doors = toggled(shape(draft, kit).doors, space);
  else if (!waiting) return space;
  else if (waiting !== space) toggleLink(draft, kit, `${waiting} ${space}`);
  return null;
}

export function form(draft, kit, edit) {
  const spare = [...NAMES].find((name) => !(name in draft.corridors));
  const add = () => (draft.corridors[spare] = 3);
  const remove = (name) => () => {
    delete draft.corridors[name];
    draft.doors = shape(draft, kit).doors;
    draft.links = fromBox(toBox(draft, kit)).links;
  };
  const corridor = (name) => {
    const title = name === "m" ? say("middle") : say("corridor", { name });
    const removal = html("button", { id: `remove-${name}`, class: "pill quiet", "aria-label": say("remove-it", { name: title }), onclick: () => edit(remove(name), true) }, say("remove"));
    return stepper(edit, `corridor-${name}`, "corridor", title, draft.corridors, name, name !== "m" && removal);
  };
  const rule = (name) => {
    const onchange = ({ target }) => edit(() => (draft.house_rules[name] = target.checked));
    return html("label", { class: "tick" }, html("input", { id: name, type: "checkbox", checked: draft.house_rules[name], onchange }), say(`rule.${name}`));
  };
  const faces = (die) => html("p", { id: `${die}-faces`, role: "status" });
  return [
    sheet(
      "stairs corridors", "stairs", say("lengths"), say("lengths-about"),
      tiles(stepper(edit, "stairs", "stairs", word("stairs"), draft, "stairs"), Object.keys(draft.corridors).map(corridor)),
      html("div", { class: "row" }, html("button", { id: "add-corridor", class: "pill", disabled: !spare, onclick: () => edit(add, true) }, say("add-corridor"))),
    ),
    sheet("links", "corridor", say("links"), say("links-about"), html("div", { id: "links", class: "row" })),
    sheet("white_die", "white-die", say("white-die"), say("die-about"), counters(edit, "white", draft.white_die, kit.faces), faces("white")),
    sheet("blue_die", "blue-die", say("blue-die"), say("die-about"), counters(edit, "blue", draft.blue_die, kit.faces), faces("blue")),
    sheet("events", "card", say("events"), say("events-about"), counters(edit, "events", draft.events, kit.events)),
    sheet("house_rules", "home", say("house-rules"), null, kit.house_rules.map(rule)),
  ];
}

// The parts of the form that follow every change.
export function refresh(draft, kit, edit) {
  const chip = (link) => {
    const [from, to] = link.split(" ");
    const onclick = () => edit(() => toggleLink(draft, kit, link), true);
    return html("button", { class: "pill", "aria-label": say("remove-link", { from, to }), onclick }, `${from} → ${to} ✕`);
  };
  byId("links").replaceChildren(...shape(draft, kit).links.map(chip));
  for (const die of ["white", "blue"]) {
    const count = toBox(draft, kit)[`${die}_die`].length;
    setText(byId(`${die}-faces`), count === 6 ? "" : say("die-faces", { count }));
  }
}
