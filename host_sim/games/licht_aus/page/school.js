// Licht aus!: the school by night, without its pieces. The editor gives `onSpace`.

import { svg } from "../../../page/dom.js";
import { say, word } from "../../../page/language.js";
import { plan, route } from "./floor-plan.js";
import { RADIUS, at, label, picture, space } from "../../../page/board.js";

const PAINTS = ["#bfe3ff", "#ffd0e4", "#c9efcf", "#e2d0f7", "#ffd9b0", "#bdf0ec"];
const WALL = 34; // clear of a huddle on an outer space
const EAVES = 22;

const line = (points, attributes) =>
  svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" "), ...attributes });

function arrow(from, to, kind) {
  const turn = `rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  const tip = kind === "onwards" ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : to;
  return at(tip, {}, svg("path", { class: kind, transform: turn, d: kind === "onwards" ? "M-3 -8l7 8l-7 8" : "M-15 -10l19 10l-19 10z" }));
}

export function drawSchool(root, box, onSpace) {
  const { places, walk, others, width } = plan(box);
  const points = [...places.values()];
  const end = `m${box.corridors.m}`;
  const doors = {};

  function drawSpace(name, paint) {
    const point = places.get(name);
    if (name === walk[0]) return at(point, {}, svg("circle", { r: onSpace ? RADIUS : 22, fill: paint }), onSpace && picture("caretaker", 64));
    if (name.startsWith("stair ")) {
      const step = svg("rect", { x: -36, y: -36, width: 72, height: 72, rx: 12, class: "floor", fill: "#e4e4ee" });
      return at(point, {}, step, picture("stairs", 44));
    }
    const door = box.doors.includes(name);
    const mark = door ? "door" : name === end ? "end" : name === "m1" ? "start" : null;
    const art = mark && picture(mark, mark === "start" ? 46 : 66, 0, -4);
    if (door) doors[name] = art;
    const about = [name, door && word("door"), ...box.links.filter((link) => link.startsWith(`${name} `)).map((link) => say("leads-to", { space: link.split(" ")[1] }))];
    return space(name, point, paint, about, onSpace, art, label(name.toUpperCase(), 0, mark ? 44 : 0, mark ? "tag" : ""));
  }

  const runs = [walk, ...others].map((names, run) => ({ names, paint: run ? PAINTS[(run - 1) % PAINTS.length] : "#ffeb8f" }));
  for (const { names, paint } of runs) {
    const path = names.map((name) => places.get(name));
    root.append(line(path, { class: "carpet", stroke: paint }), ...path.slice(1).map((to, step) => arrow(path[step], to, "onwards")));
  }
  const curves = box.links.map((link) => {
    const [from, to] = link.split(" ");
    return route(places.get(from), places.get(to), points, RADIUS + 6, box.links.includes(`${to} ${from}`));
  });
  root.append(...runs.flatMap(({ names, paint }) => names.map((name) => drawSpace(name, paint))));
  // Over the spaces: an arrow that came out from under one would seem to start there.
  for (const curve of curves) root.append(line(curve, { class: "casing" }), line(curve, { class: "link" }), arrow(curve.at(-4), curve.at(-1), "head"));

  const reach = [...points.flatMap(({ x, y }) => [{ x: x - 40, y: y - 40 }, { x: x + 40, y: y + 48 }]), ...curves.flat()];
  const [xs, ys] = [reach.map(({ x }) => x), reach.map(({ y }) => y)];
  const [left, right] = [Math.min(-40, ...xs) - WALL, Math.max(width + 40, ...xs) + WALL];
  const [ceiling, ground] = [Math.min(...ys) - WALL, Math.max(...ys) + WALL];
  const top = ceiling - (onSpace ? 50 : 140);
  const frame = (bottom) => root.setAttribute("viewBox", [left - EAVES - 4, top - 4, right - left + 2 * EAVES + 8, bottom - top + 8].join(" "));
  const building = svg(
    "g",
    { class: "building" },
    svg("rect", { x: left, y: ceiling, width: right - left, height: ground - ceiling, class: "night" }),
    svg("path", { d: `M${left - EAVES} ${ceiling}L${left + 14} ${top}H${right - 14}L${right + EAVES} ${ceiling}z`, class: "roof" }),
  );
  root.prepend(building);
  frame(ground);
  return { places, walk, width, doors, building, top, ground, frame };
}
