// Rainy Day in play: the cats, the dog and the mice in the house, and the scores below it.

import { range, svg } from "../../../page/dom.js";
import { at, change, huddle, markChoices, picture, piece, put } from "../../../page/board.js";
import { drawHouse } from "./house.js";

const MICE_EACH = 4;

export function drawBoard(root, box, paints) {
  const { ring, places, circles, half, wall, hall } = drawHouse(root, box, paints);
  const scale = wall / 440; // of the scores below the house
  root.setAttribute("viewBox", `${-wall - 6} ${-wall - 6} ${2 * wall + 12} ${2 * wall + 12 + 150 * scale}`);
  const dog = piece("dog");
  root.append(dog);
  const cats = {};

  function seat(cat, place, count) {
    const mice = range(MICE_EACH).map((mouse) => picture(`mouse-${cat}`, 46, 22 + 48 * (mouse % 2), mouse < 2 ? -24 : 24));
    const face = picture(`cat-${cat}`, 88, -52);
    const plate = svg("rect", { x: -104, y: -58, width: 208, height: 116, rx: 26, class: "plate" });
    const score = at({ x: 222 * (place - (count - 1) / 2), y: 526 }, {}, plate, face, mice);
    const figure = piece(`cat-${cat}`);
    root.append(svg("g", { transform: `scale(${scale})` }, score), figure);
    return { figure, score, face, mice };
  }

  return (view) => {
    const state = view.public;
    const room = box.rooms.findIndex(({ colour }) => colour === state.dog);
    const corner = places[`s${ring.findIndex((each) => each.room === room && each.mark === "c") + 1}`];
    // Beside his corner, since a cat may stand on it.
    const inwards = corner ? 1 - 92 / half : 0;
    put(dog, { x: inwards * (corner?.x ?? 0), y: inwards * (corner?.y ?? 0) }, corner ? 1.2 : 1);
    dog.dataset.at = state.dog;
    const names = Object.keys(state.cats);
    names.forEach((cat, place) => {
      const { figure, score, face, mice } = (cats[cat] ??= seat(cat, place, names.length));
      const where = (figure.dataset.at = state.cats[cat]);
      const together = names.filter((other) => state.cats[other] === where);
      if (where === "centre") huddle(figure, places.centre, place, names.length, 0.68 * hall, 1);
      else huddle(figure, places[where], together.indexOf(cat), together.length);
      for (const element of [figure, score]) element.classList.toggle("active", cat === state.active);
      change(face, state.napping.includes(cat) ? "nap" : `cat-${cat}`);
      mice.forEach((mouse, count) => mouse.classList.toggle("taken", count >= state.caught[cat]));
    });
    for (const [name, art] of Object.entries(circles)) {
      const mouse = state.mice[name];
      change(art, !mouse ? "luck" : mouse === "down" ? "mouse" : `mouse-${mouse}`);
    }
    markChoices(root, view, (action) => (action === "flip" ? state.cats[state.active] : action.split(" ")[1]));
  };
}
