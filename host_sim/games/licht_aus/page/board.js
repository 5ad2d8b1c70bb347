// Licht aus! in play: the homes and dice under the school's roof, its pieces, and the cards.

import { at, change, huddle, picture, piece, put, space, token, widen } from "../../../page/board.js";
import { svg } from "../../../page/dom.js";
import { drawCards } from "./cards.js";
import { drawSchool } from "./school.js";

const square = (half, kind) => svg("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half - 27, class: kind });

export function drawBoard(root, box, aids, beside) {
  const { places, walk, width, doors, building, top } = drawSchool(root, box);
  const shelf = top + 70;
  const { x, y, width: wide, height } = root.viewBox.baseVal;
  const cards = drawCards(root, Object.values(box.events).reduce((sum, count) => sum + count), { x, y, width: wide, height }, beside);
  widen(root, beside ? cards.reach : 0, beside ? 0 : cards.reach);
  const dice = ["white", "blue"].map((die, place) => {
    const face = picture(`${die}-die`, 78);
    root.append(at({ x: width - 132 + 116 * place, y: shelf }, { "data-space": `die ${die}` }, square(54, "halo"), square(47, `floor die ${die}`), face));
    return [die, face];
  });
  const beam = svg("g", { class: "piece" }, [110, 88, 66].map((r) => svg("circle", { r, class: "beam" })));
  const caretaker = piece("caretaker");
  const pieces = svg("g", {}, caretaker);
  const children = Object.fromEntries(box.doors.map((door) => [door, token("child")]));
  const [leash, faceUp] = [svg("path", { class: "leash" }), token("face-up")];
  building.append(beam);
  root.append(pieces, ...Object.values(children).map(({ element }) => element), leash, faceUp.element);
  const animals = {};

  return ({ public: state, face_up }) => {
    const lamp = places.get(walk[state.caretaker]);
    for (const element of [caretaker, beam]) put(element, lamp);
    caretaker.dataset.at = state.caretaker;
    Object.entries(state.animals).forEach(([animal, where], place) => {
      const home = { x: 16 + 108 * place, y: shelf };
      if (!animals[animal]) {
        building.append(space(`home ${animal}`, home, "#ffe3df", [], null, picture("home", 58), picture(animal, 34, 27, 27)));
        pieces.append((animals[animal] = piece(animal)));
      }
      const together = Object.keys(state.animals).filter((other) => state.animals[other] === where);
      const element = animals[animal];
      element.dataset.at = where;
      change(element.lastChild, where === "home" ? `home-${animal}` : animal);
      if (where === "home") put(element, home);
      else if (where === "caught") put(element, { x: lamp.x + 32 * (together.indexOf(animal) - (together.length - 1) / 2), y: lamp.y + 44 }, 0.52);
      else huddle(element, places.get(where), together.indexOf(animal), together.length);
    });
    const stoodOn = [...Object.values(state.animals), walk[state.caretaker]];
    for (const [door, child] of Object.entries(state.doors)) {
      const point = places.get(door);
      change(doors[door], child === "down" ? "door" : child);
      children[door].show(child !== "down" && stoodOn.includes(door) && door !== face_up?.space ? child : null, { x: point.x + 30, y: point.y - 50 }, 0.62);
    }
    const door = face_up && places.get(face_up.space);
    faceUp.show(face_up?.picture, door && { x: Math.min(Math.max(door.x, x + 90), x + wide - 90), y: door.y - 140 }, 1.6);
    leash.setAttribute("d", door ? `M${door.x} ${door.y - 46}v-20` : "");
    for (const [die, face] of dice) {
      change(face, state[die] ?? `${die}-die`);
      face.classList.toggle("taken", !state[die]);
    }
    cards.show(state);
  };
}
