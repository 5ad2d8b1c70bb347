// What a game's board is made of. One space is 100 units wide.
//
// A game's own `board.js` exports `drawBoard(root, box, aids, onSpace)`, which draws into an empty
// SVG element and gives a function that puts the page's state on it. The editor gives `onSpace`.

import { svg } from "./dom.js";
import { pictureUrl } from "./game.js";

export const RADIUS = 38;

export const picture = (name, size, x = 0, y = 0) =>
  svg("image", { href: pictureUrl(name), x: x - size / 2, y: y - size / 2, width: size, height: size });

// A long name is squeezed to the width of a space.
export function label(text, x, y, kind = "") {
  const squeeze = String(text).length > 4 && { textLength: 2 * RADIUS - 12, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { x, y, class: kind, ...squeeze }, String(text));
}

export const at = ({ x, y }, attributes, ...children) =>
  svg("g", { ...attributes, transform: `translate(${x} ${y})` }, children);

export function change(image, name) {
  image.setAttribute("visibility", name ? "visible" : "hidden");
  if (name && image.getAttribute("href") !== pictureUrl(name)) image.setAttribute("href", pictureUrl(name));
}

// In the editor a space is a button, and `about` is what a screen reader says of it.
export function space(name, point, paint, about, onSpace, ...children) {
  const button = onSpace && {
    role: "button",
    tabindex: 0,
    "aria-label": about.filter(Boolean).join(", "),
    onclick: () => onSpace(name),
    onkeydown: (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      onSpace(name);
    },
  };
  return at(
    point,
    { class: "space", "data-space": name, ...button },
    svg("circle", { r: RADIUS + 11, class: "halo" }),
    svg("circle", { r: RADIUS, class: "floor", fill: paint }),
    children,
  );
}

export function piece(name) {
  const base = svg("circle", { r: 49, class: "base" });
  return svg("g", { class: "piece", "data-piece": name }, base, picture(name, 86));
}

export function put(element, { x, y }, scale = 1) {
  element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

// Pieces on one space stand round its middle.
export function huddle(element, point, place, count, reach = 32, scale = 0.64) {
  if (count < 2) return put(element, point);
  const angle = 2 * Math.PI * (place / count - 3 / 8);
  put(element, { x: point.x + reach * Math.cos(angle), y: point.y + reach * Math.sin(angle) }, scale);
}

// `spaceOf` says which space an action is about.
export function markChoices(root, { choices = [], choice }, spaceOf) {
  const offered = choices.map(spaceOf);
  for (const element of root.querySelectorAll("[data-space]")) {
    element.classList.toggle("offered", offered.includes(element.dataset.space));
    element.classList.toggle("chosen", Boolean(choice) && spaceOf(choice) === element.dataset.space);
  }
}
