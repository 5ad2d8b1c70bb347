// What a game's board is made of. One space is 100 units wide.
//
// A game's own `board.js` exports `drawBoard(root, box, aids, beside)`, which draws into an empty SVG
// element and gives a function that puts the page's state on it. With `beside`, what does not lie on
// the board goes to its right, and else below it. What can be tapped has `data-space` or `data-piece`.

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

// The drawing's frame, grown to the right and downwards.
export function widen(root, right, down) {
  const { x, y, width, height } = root.viewBox.baseVal;
  root.setAttribute("viewBox", [x, y, width + right, height + down].join(" "));
}

// What lies on a space, drawn over the pieces so that none hides it.
export function token(kind) {
  const art = picture("sure", 84);
  const element = svg("g", { class: `token ${kind}`, visibility: "hidden" }, svg("rect", { x: -50, y: -50, width: 100, height: 100, rx: 24 }), art);
  const show = (name, point, scale) => {
    element.setAttribute("visibility", name ? "visible" : "hidden");
    element.dataset.shows = name ?? "";
    change(art, name);
    if (name) element.setAttribute("transform", `translate(${point.x} ${point.y}) scale(${scale})`);
  };
  return { element, show };
}
