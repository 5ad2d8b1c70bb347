// A Rainy Day box being edited. Doors and the spinner go by room, so that they stay put when a
// room is renamed or the one before it grows, and a shortened room keeps the marks that it lost.

import { html, range } from "../../../page/dom.js";
import { say } from "../../../page/language.js";
import { counters, drawable, repeated, sheet, stepper, tiles } from "../../../page/editor/fields.js";
import { MARKS, drawHouse, roomName } from "./house.js";

export const tools = { mouse: "mouse", paws: "paws", corner: "corner", luck: "luck", doorway: "doorway" };

export function fromBox(box) {
  const spins = (colour) => box.spinner_colours.filter((each) => each === colour).length;
  let before = 0;
  const rooms = box.rooms.map(({ colour, spaces }) => {
    const doors = range(spaces.length).filter((at) => box.doors.includes(`s${before + at + 1}`));
    before += spaces.length;
    return { colour, length: spaces.length, marks: spaces, doors, spins: spins(colour) };
  });
  const numbers = box.spinner_numbers.join(" ");
  return { game: box.game, rooms, centre: { colour: "centre", spins: spins("centre") }, numbers, luck_cards: { ...box.luck_cards } };
}

const marksOf = ({ marks, length }, kit) => marks.padEnd(kit.most_spaces, ".").slice(0, drawable(length, kit.most_spaces));

const ringOf = (draft, kit) => draft.rooms.flatMap((room) => range(marksOf(room, kit).length).map((at) => [room, at]));

function shape(draft, kit) {
  return {
    game: draft.game,
    rooms: draft.rooms.map((room) => ({ colour: room.colour, spaces: marksOf(room, kit) })),
    doors: ringOf(draft, kit).flatMap(([room, at], index) => (room.doors.includes(at) ? [`s${index + 1}`] : [])),
  };
}

export const toBox = (draft, kit) => ({
  ...shape(draft, kit),
  spinner_numbers: draft.numbers.split(/[\s,;]+/).filter(Boolean),
  spinner_colours: [...draft.rooms, draft.centre].flatMap(({ colour, spins }) => repeated(colour, spins)),
  luck_cards: draft.luck_cards,
});

export const draw = (root, draft, kit, paints, onSpace) =>
  drawHouse(root, shape(draft, kit), { ...kit.paints, ...paints }, onSpace);

export function click(draft, kit, tool, space) {
  const [room, at] = ringOf(draft, kit)[space.slice(1) - 1];
  if (tool === "doorway") {
    room.doors = room.doors.includes(at) ? room.doors.filter((door) => door !== at) : [...room.doors, at];
    return null;
  }
  const mark = Object.keys(MARKS).find((each) => MARKS[each] === tool);
  const marks = [...room.marks.padEnd(at + 1, ".")];
  // The corner changes places with what was there, so that no mouse goes missing.
  if (mark === "c" && marks.includes("c")) marks[marks.indexOf("c")] = marks[at];
  marks[at] = mark !== "c" && marks[at] === mark ? "." : mark;
  room.marks = marks.join("");
  return null;
}

export function form(draft, kit, edit) {
  const colours = [...new Set([...Object.keys(kit.paints), ...draft.rooms.map(({ colour }) => colour)])];
  const painted = (tile, { colour }) => {
    if (Object.hasOwn(kit.paints, colour)) tile.style.backgroundColor = `${kit.paints[colour]}61`;
    return tile;
  };
  const room = (each, at) => {
    const onchange = ({ target }) => edit(() => (each.colour = target.value), true);
    const options = colours.map((value) => html("option", { value, selected: value === each.colour }, roomName(value)));
    const colour = html("select", { id: `colour-${at + 1}`, class: "pill", "aria-label": say("room-colour", { number: at + 1 }), onchange }, options);
    return painted(stepper(edit, `room-${at + 1}`, "house", say("room", { number: at + 1 }), each, "length", colour), each);
  };
  const field = (each, at) =>
    painted(stepper(edit, `spins-${at + 1}`, each === draft.centre ? "centre" : "dog", roomName(each.colour), each, "spins"), each);
  const oninput = ({ target }) => edit(() => (draft.numbers = target.value));
  return [
    sheet("rooms", "house", say("rooms"), say("rooms-about"), tiles(draft.rooms.map(room))),
    sheet(
      "spinner_numbers", "spinner", say("numbers"), null,
      html("label", { for: "numbers", class: "about" }, say("numbers-about")),
      html("input", { id: "numbers", type: "text", value: draft.numbers, maxlength: 300, autocomplete: "off", oninput }),
    ),
    sheet("spinner_colours", "dog", say("colours"), say("colours-about"), tiles([...draft.rooms, draft.centre].map(field))),
    sheet("luck_cards", "luck", say("luck-cards"), say("luck-about"), counters(edit, "luck", draft.luck_cards, kit.luck_cards)),
  ];
}
