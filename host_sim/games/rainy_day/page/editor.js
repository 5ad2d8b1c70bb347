// A Rainy Day box being edited. Doors and the spinner go by room, so that they stay put when a
// room is renamed or the one before it grows, and a shortened room keeps the marks that it lost.

import { byId, html, range, setText } from "../../../page/dom.js";
import { icon } from "../../../page/game.js";
import { say, word } from "../../../page/language.js";
import { arranged, badCount, badFaces, drawable, repeated, whole } from "../../../page/editor/counts.js";
import { counters, placed, sheet, stepper, tiles } from "../../../page/editor/fields.js";
import { MARKS, drawHouse, roomName } from "./house.js";

export const tools = () => Object.fromEntries([...Object.values(MARKS), "doorway"].map((name) => [name, icon(name)]));

export function fromBox(box) {
  const spins = (colour) => box.spinner_colours.filter((each) => each === colour).length;
  let before = 0;
  const rooms = box.rooms.map(({ colour, spaces }) => {
    const doors = range(spaces.length).filter((at) => box.doors.includes(`s${before + at + 1}`));
    before += spaces.length;
    return { colour, length: spaces.length, marks: spaces, doors, spins: spins(colour) };
  });
  const numbers = box.spinner_numbers.join(" ");
  const order = box.spinner_colours.map((colour) => [...box.rooms.map((room) => room.colour), "centre"].indexOf(colour));
  return { game: box.game, rooms, centre: { colour: "centre", spins: spins("centre") }, numbers, luck_cards: { ...box.luck_cards }, order };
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

const spun = (draft) => [...draft.rooms, draft.centre];

// Where spaces part the numbers, a comma within one is a decimal comma, for the server to refuse.
function numbersOf({ numbers }) {
  const parts = numbers.split(/,*[\s;]+,*/).filter(Boolean);
  return (parts.length > 1 ? parts.map((part) => part.replace(/^,+|,+$/g, "")) : (parts[0]?.split(",") ?? [])).filter(Boolean);
}

export const toBox = (draft, kit) => ({
  ...shape(draft, kit),
  spinner_numbers: numbersOf(draft),
  spinner_colours: arranged(spun(draft).flatMap(({ spins }, at) => repeated(at, spins, kit)), draft.order).map((at) => spun(draft)[at].colour),
  luck_cards: draft.luck_cards,
});

// What lies beyond a shortened room's end waits there, until the parent takes it off.
function cutOff(room, place) {
  const length = whole(room.length);
  const marks = [...room.marks.slice(length)].filter((mark) => mark !== ".").map((mark) => MARKS[mark]);
  const things = [...new Set([...marks, ...room.doors.filter((door) => door >= length).map(() => "doorway")])];
  const mend = () => Object.assign(room, { marks: room.marks.slice(0, length), doors: room.doors.filter((door) => door < length) });
  return things.length > 0 && { place, cause: say("too-short", { things: things.map(word).join(", ") }), mend };
}

export function mistake(draft, kit) {
  const badRoom = (room, at) => badCount(`rooms.${at + 1}`, room.length, 1, kit.most_spaces) ?? cutOff(room, `rooms.${at + 1}`);
  return draft.rooms.map(badRoom).find(Boolean) ?? badFaces("spinner_colours", spun(draft).map(({ spins }, at) => [at + 1, spins]), kit);
}

// A room by its number or its colour. Unless the house is too large, any other fault is in the mice.
export function culprits(draft, kit, place, details) {
  const [key, number] = place.split(".");
  if (key !== "rooms" || ringOf(draft, kit).length > kit.most_spaces) return [];
  const rooms = draft.rooms.filter(({ colour }, at) => (number ? at + 1 === Number(number) : details.includes(colour)));
  const guilty = (room, at) => (rooms.length ? rooms.includes(room) : room.marks[at] === "m");
  return ringOf(draft, kit).flatMap(([room, at], index) => (guilty(room, at) ? [`s${index + 1}`] : []));
}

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
    const number = at + 1;
    const onchange = ({ target }) => edit(() => (each.colour = target.value), true);
    const options = colours.map((value) => html("option", { value, selected: value === each.colour }, roomName(value)));
    const colour = html("select", { id: `colour-${number}`, class: "pill", "aria-label": say("room-colour", { number }), onchange }, options);
    return painted(stepper(edit, { id: `room-${number}`, place: `rooms.${number}`, picture: "house", name: say("room", { number }) }, each, "length", colour), each);
  };
  const field = (each, at) => {
    const [name, picture] = [roomName(each.colour), each === draft.centre ? "centre" : "dog"];
    const about = { id: `spins-${at + 1}`, place: `spinner_colours.${at + 1}`, picture, name, title: `${say("colours")}, ${name}` };
    return painted(stepper(edit, about, each, "spins"), each);
  };
  const oninput = ({ target }) => edit(() => (draft.numbers = target.value));
  return [
    sheet("rooms", "house", say("rooms"), say("rooms-about"), tiles(draft.rooms.map(room))),
    sheet(
      null, "spinner", say("numbers"), null,
      html("label", { for: "numbers", class: "about" }, say("numbers-about")),
      html("input", { id: "numbers", type: "text", value: draft.numbers, maxlength: 600, autocomplete: "off", oninput, ...placed("spinner_numbers", say("numbers")) }),
      html("p", { id: "numbers-read", role: "status" }),
    ),
    sheet("spinner_colours", "dog", say("colours"), say("colours-about"), tiles(spun(draft).map(field))),
    counters(edit, { id: "luck", place: "luck_cards", picture: "luck", title: say("luck-cards"), about: say("luck-about") }, draft.luck_cards, kit.luck_cards),
  ];
}

export function refresh(draft) {
  setText(byId("numbers-read"), say("numbers-read", { count: numbersOf(draft).length }));
}
