// Licht aus! in play: the homes and dice under the school's roof, and the cards below it.

import { range, svg } from "../../../page/dom.js";
import { at, change, huddle, label, markChoices, picture, piece, put, space } from "../../../page/board.js";
import { drawSchool } from "./school.js";

const CARDS_A_ROW = 12;

export function drawBoard(root, box) {
  const { places, walk, width, doors, building, top, ground, frame } = drawSchool(root, box);
  const shelf = top + 70;
  const count = Object.values(box.events).reduce((sum, cards) => sum + cards);
  const perRow = Math.min(count, Math.max(CARDS_A_ROW, Math.ceil(count / 3)));
  const pitch = Math.min(95, (width + 80) / perRow);
  const cards = range(count).map((slot) => {
    const point = { x: width / 2 + pitch * ((slot % perRow) - (perRow - 1) / 2), y: ground + 16 + pitch * 1.25 * (Math.floor(slot / perRow) + 0.5) };
    const outline = (kind, grow) => svg("rect", { x: -33 - grow, y: -46 - grow, width: 66 + 2 * grow, height: 92 + 2 * grow, rx: 10 + grow, class: kind });
    return at(point, { class: "card", "data-space": `card ${slot + 1}` }, svg("g", { transform: `scale(${pitch / 95})` }, outline("halo", 9), outline("back", 0), label(slot + 1, 0, 0)));
  });
  frame(ground + 16 + pitch * 1.25 * Math.ceil(count / perRow));
  const dice = ["white", "blue"].map((die, place) => {
    const face = picture(`${die}-die`, 78);
    root.append(at({ x: width - 132 + 112 * place, y: shelf }, {}, svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 20, class: `die ${die}` }), face));
    return [die, face];
  });
  const beam = svg("g", { class: "piece" }, [110, 88, 66].map((r) => svg("circle", { r, class: "beam" })));
  const caretaker = piece("caretaker");
  building.append(beam);
  root.append(...cards, caretaker);
  const animals = {};

  return (view) => {
    const state = view.public;
    const [, mover] = view.choice?.split(" ") ?? [];
    const lamp = places.get(walk[state.caretaker]);
    for (const element of [caretaker, beam]) put(element, lamp);
    Object.entries(state.animals).forEach(([animal, where], place) => {
      const home = { x: 16 + 108 * place, y: shelf };
      if (!animals[animal]) {
        animals[animal] = piece(animal);
        building.append(space(`home ${animal}`, home, "#ffe3df", [], null, picture("home", 58), picture(animal, 34, 27, 27)));
        root.append(animals[animal]);
      }
      const together = Object.keys(state.animals).filter((other) => state.animals[other] === where);
      const element = animals[animal];
      element.dataset.at = where;
      element.classList.toggle("active", animal === mover);
      change(element.lastChild, where === "home" ? `home-${animal}` : animal);
      if (where === "home") put(element, home);
      else if (where === "caught") put(element, { x: lamp.x + 32 * (together.indexOf(animal) - (together.length - 1) / 2), y: lamp.y + 44 }, 0.52);
      else huddle(element, places.get(where), together.indexOf(animal), together.length);
    });
    for (const [name, child] of Object.entries(state.doors)) change(doors[name], child === "down" ? "door" : child);
    for (const [die, face] of dice) {
      change(face, state[die] ?? `${die}-die`);
      face.classList.toggle("taken", !state[die]);
    }
    cards.forEach((card, slot) => card.classList.toggle("taken", !state.slots.includes(slot + 1)));
    markChoices(root, view, (action) => {
      const [verb, what, where] = action.split(" ");
      return verb === "pick" ? `card ${what}` : where === "home" ? `home ${what}` : where;
    });
  };
}
