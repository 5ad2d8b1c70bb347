// Rainy Day in play: the cats, the dog and the mice in the house, and the scores by it.

import { at, change, huddle, picture, piece, put, token, widen } from "../../../page/board.js";
import { range, svg } from "../../../page/dom.js";
import { drawHouse } from "./house.js";

const MICE_EACH = 4;
const STEP_MS = 110;
const MOST_MS = 700; // of a walk, so that it is over before even a robot's next move

const mousePicture = (mouse) => (mouse === "undealt" ? null : mouse === "down" ? "mouse" : mouse ? `mouse-${mouse}` : "luck");

export function drawBoard(root, box, paints, beside) {
  const { ring, places, circles, half, wall, hall } = drawHouse(root, box, paints);
  const scale = wall / 440; // of the scores
  widen(root, beside ? 226 * scale : 0, beside ? 0 : 132 * scale);
  const dog = piece("dog");
  const pieces = svg("g", {}, dog);
  const covered = Object.fromEntries(Object.keys(circles).map((name) => [name, token("mouse")]));
  const [leash, faceUp] = [svg("path", { class: "leash" }), token("face-up")];
  root.append(pieces, ...Object.values(covered).map(({ element }) => element), leash, faceUp.element);
  const cats = {};
  const inwards = ({ x, y }, by) => ({ x: x * (1 - by / half), y: y * (1 - by / half) });

  function seat(cat, place, count) {
    const mice = range(MICE_EACH).map((mouse) => picture(`mouse-${cat}`, 46, 22 + 48 * (mouse % 2), mouse < 2 ? -24 : 24));
    const face = picture(`cat-${cat}`, 88, -52);
    const robots = [picture("player-child", 52, -82, -34), picture("player-child", 56, 36, -38)];
    const plate = svg("rect", { x: -104, y: -58, width: 208, height: 116, rx: 26, class: "plate" });
    const offset = place - (count - 1) / 2;
    const score = at(beside ? { x: 562, y: 150 * offset } : { x: 220 * offset, y: 514 }, {}, plate, face, mice, robots[0]);
    const figure = piece(`cat-${cat}`);
    figure.append(robots[1]);
    pieces.append(svg("g", { transform: `scale(${scale})` }, score), figure);
    return { figure, score, face, mice, robots };
  }

  // Along the ring by the shorter way, and not across the house.
  function walk(figure, from, to) {
    const [start, end] = [from, to].map((name) => Number(name?.slice(1)) - 1);
    const ahead = (end - start + ring.length) % ring.length;
    if (!ahead || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [steps, way] = ahead <= ring.length / 2 ? [ahead, 1] : [ring.length - ahead, -1];
    const points = range(steps).map((step) => places[`s${((start + way * step + ring.length) % ring.length) + 1}`]);
    const frames = [...points.map(({ x, y }) => `translate(${x}px, ${y}px) scale(1)`), figure.style.transform];
    figure.style.transition = "none";
    figure.animate({ transform: frames }, Math.min(STEP_MS * steps, MOST_MS)).finished.finally(() => (figure.style.transition = ""));
  }

  return ({ public: state, face_up }) => {
    const room = box.rooms.findIndex(({ colour }) => colour === state.dog);
    const corner = places[`s${ring.findIndex((each) => each.room === room && each.mark === "c") + 1}`];
    // Beside his corner, since a cat may stand on it.
    put(dog, corner ? inwards(corner, 92) : places.centre, corner ? 1.2 : 1);
    dog.dataset.at = state.dog;
    const names = Object.keys(state.cats);
    names.forEach((cat, place) => {
      const { figure, score, face, mice, robots } = (cats[cat] ??= seat(cat, place, names.length));
      const [before, where] = [figure.dataset.at, state.cats[cat]];
      const together = names.filter((other) => state.cats[other] === where);
      if (where === "centre") huddle(figure, places.centre, place, names.length, 0.68 * hall, 1);
      else huddle(figure, places[where], together.indexOf(cat), together.length);
      walk(figure, before, (figure.dataset.at = where));
      for (const element of [figure, score]) element.classList.toggle("active", cat === state.decider);
      for (const mark of robots) change(mark, state.robots[cat] && `player-${state.robots[cat]}`);
      change(face, state.napping.includes(cat) ? "nap" : `cat-${cat}`);
      mice.forEach((mouse, count) => mouse.classList.toggle("taken", count >= state.caught[cat]));
    });
    for (const [name, art] of Object.entries(circles)) {
      const mouse = state.mice[name];
      change(art, mousePicture(mouse));
      covered[name].show(mouse && Object.values(state.cats).includes(name) ? mousePicture(mouse) : null, inwards(places[name], 68), 0.6);
    }
    const circle = face_up && places[face_up.space];
    const shown = circle && inwards(circle, 150);
    faceUp.show(face_up?.picture, shown, 1.7);
    leash.setAttribute("d", circle ? `M${Object.values(inwards(circle, 40)).join(" ")}L${shown.x} ${shown.y}` : "");
  };
}
