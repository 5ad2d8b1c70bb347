// Licht aus!: the school by night, without its pieces. The editor gives `onSpace`.

import { svg } from "../../../page/dom.js";
import { say, word } from "../../../page/language.js";
import { route } from "./arrows.js";
import { distance, plan } from "./floor-plan.js";
import { RADIUS, at, label, picture, space } from "../../../page/board.js";

const PAINTS = ["#bfe3ff", "#ffd0e4", "#c9efcf", "#e2d0f7", "#ffd9b0", "#bdf0ec"];
const WALL = 34; // clear of a huddle on an outer space
const EAVES = 22;

const line = (points, attributes) =>
  svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" "), ...attributes });

const towards = (from, to, far) => {
  const share = far / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};

function pointing(from, to, tip, kind, d) {
  const turn = `rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  return at(tip, {}, svg("path", { class: kind, transform: turn, d }));
}

// Between two spaces of a corridor: which way it can be walked.
const onwards = (from, to, both) =>
  pointing(from, to, towards(from, to, distance(from, to) / 2), both ? "both-ways" : "onwards", both ? "M-10 0l6 -6v12zM10 0l-6 -6v12zM-4 0h8" : "M-3 -8l7 8l-7 8");

// `clear(space, next)` is how far from a space's middle the arrow ends.
function arrow(way, both, clear) {
  const ends = [[way[0], way[1]], [way.at(-1), way.at(-2)]];
  const headed = (end) => both || end === 1;
  const [first, last] = ends.map(([space, next], end) => towards(space, next, clear(space, next) + (headed(end) ? 12 : -2)));
  const points = [first, ...way.slice(1, -1), last];
  const xy = ({ x, y }) => `${x} ${y}`;
  const bend = (here, at) => {
    const [into, out] = [points[at], points[at + 2]].map((other) => towards(here, other, Math.min(18, distance(here, other) / 2)));
    return `L${xy(into)}Q${xy(here)} ${xy(out)}`;
  };
  const d = `M${xy(first)}${points.slice(1, -1).map(bend).join("")}L${xy(last)}`;
  const head = ([space, next], end) => headed(end) && pointing(next, space, towards(space, next, clear(space, next)), "head", "M-19 -10l19 10l-19 10z");
  return svg("g", { class: "arrow" }, svg("path", { d, class: "casing" }), svg("path", { d, class: "link" }), ends.map(head));
}

export function drawSchool(root, box, onSpace, { places, walk, others, width } = plan(box)) {
  const points = [...places.values()];
  const end = `m${box.corridors.m}`;
  const links = new Set(box.links);
  const doors = {};
  const tagged = new Set();

  function drawSpace(name, paint) {
    const point = places.get(name);
    if (name === walk[0]) return at(point, {}, svg("circle", { r: onSpace ? RADIUS : 22, fill: paint }), onSpace && picture("caretaker", 64));
    if (name.startsWith("stair ")) {
      const step = svg("rect", { x: -36, y: -36, width: 72, height: 72, rx: 12, class: "floor", fill: "#e4e4ee" });
      return at(point, {}, step, picture("stairs", 40, 10, 11), label(walk.indexOf(name), -17, -16));
    }
    const door = box.doors.includes(name);
    const mark = door ? "door" : name === end ? "end" : name === "m1" ? "start" : null;
    const text = name.toUpperCase();
    const ahead = box.links.filter((link) => link.startsWith(`${name} `)).map((link) => say("leads-to", { space: link.split(" ")[1].toUpperCase() }));
    const whole = (...children) => space(name, point, paint, [text, door && word("door"), ...ahead], onSpace, children);
    // In play on a small screen the name outgrows its space, so it brings that colour along.
    if (!mark) return whole(svg("g", onSpace ? {} : { class: "backed", stroke: paint }, label(text, 0, 0)));
    // The editor has no pieces, so there the name stays within its space and out of the arrows' way.
    if (onSpace) return whole(picture(mark, mark === "start" ? 34 : 46, 0, -19), label(text, 0, 16));
    const art = picture(mark, mark === "start" ? 46 : 66, 0, -4);
    if (door) doors[name] = art;
    tagged.add(point);
    return whole(art, label(text, 0, 44, "tag"));
  }

  const runs = [walk, ...others].map((names, run) => ({ names, path: names.map((name) => places.get(name)), paint: run ? PAINTS[(run - 1) % PAINTS.length] : "#ffeb8f" }));
  // A step back along a corridor shows on its carpet, so it needs no arrow.
  const steps = runs.flatMap(({ names, path, paint }) => {
    const step = (to, from) => onwards(path[from], to, links.delete(`${names[from + 1]} ${names[from]}`));
    root.append(line(path, { class: "carpet", stroke: paint }));
    return path.slice(1).map(step);
  });
  const joins = [];
  for (const link of links) {
    const [from, to] = link.split(" ");
    joins.push({ ends: [places.get(from), places.get(to)], both: from !== to && links.delete(`${to} ${from}`) });
  }
  const curves = route(joins.map(({ ends }) => ends), runs.map(({ path }) => path));
  const spaces = runs.flatMap(({ names, paint }) => names.map((name) => drawSpace(name, paint)));
  const clear = (here, next) => RADIUS + (tagged.has(here) && next.x === here.x && next.y > here.y ? 22 : 5);
  root.append(...curves.map((way, index) => arrow(way, joins[index].both, clear)), ...steps, ...spaces);

  const reach = [...points.flatMap(({ x, y }) => [{ x: x - 40, y: y - 40 }, { x: x + 40, y: y + 48 }]), ...curves.flat()];
  const [xs, ys] = [reach.map(({ x }) => x), reach.map(({ y }) => y)];
  const [wall, eaves] = onSpace ? [18, 4] : [WALL, EAVES];
  const [left, right] = [Math.min(-40, ...xs) - wall, Math.max(width + 40, ...xs) + wall];
  const [ceiling, ground] = [Math.min(...ys) - wall, Math.max(...ys) + wall];
  const top = ceiling - (onSpace ? 36 : 140);
  const building = svg(
    "g",
    { class: "building" },
    svg("rect", { x: left, y: ceiling, width: right - left, height: ground - ceiling, class: "night" }),
    svg("path", { d: `M${left - eaves} ${ceiling}L${left + 14} ${top}H${right - 14}L${right + eaves} ${ceiling}z`, class: "roof" }),
  );
  root.prepend(building);
  root.setAttribute("viewBox", [left - eaves - 4, top - 4, right - left + 2 * eaves + 8, ground - top + 8].join(" "));
  return { places, walk, width, doors, building, top };
}
