// The form's parts. `edit(change, rebuild)` runs a change on the draft and has it checked.
//
// A `place` is a key of the box file, such as `rooms.2`. A mistake there gets its field's `title`.

import { html } from "../dom.js";
import { icon } from "../game.js";
import { say, word } from "../language.js";

export const placed = (place, title) => ({ "data-place": place, "data-title": title });

export const sheet = (place, picture, title, about, ...children) =>
  html(
    "section",
    { class: "sheet", ...placed(place, title) },
    html("h2", {}, icon(picture), title),
    about && html("p", { class: "about" }, about),
    children,
  );

export function option(group, value, checked, onchange, ...children) {
  const input = html("input", { type: "radio", name: group, id: `${group}-${value}`, checked, onchange });
  return html("label", { class: "pill option" }, input, children);
}

export function tick(id, checked, onTick, text) {
  const onchange = ({ target }) => onTick(target.checked);
  return html("label", { class: "tick" }, html("input", { id, type: "checkbox", checked, onchange }), text);
}

export function stepper(edit, { id, place, picture, name, title = name }, holder, key, ...more) {
  const input = html("input", { id, type: "text", inputmode: "numeric", maxlength: 20, autocomplete: "off", ...placed(place, title) });
  input.value = holder[key] ?? 0;
  input.oninput = () => edit(() => (holder[key] = input.value));
  const nudge = (by) => {
    input.value = Math.max(0, (parseInt(input.value, 10) || 0) + by);
    input.oninput();
  };
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) nudge(by);
    return !by;
  };
  // The arrow keys do the same, so Tab need not stop at these.
  const button = (sign, by, about) =>
    html("button", { class: "pill", tabindex: -1, "aria-label": about, onclick: () => nudge(by) }, sign);
  return html(
    "div",
    { class: "tile" },
    html("label", { for: id }, icon(picture), name),
    html("div", { class: "stepper" }, button("−", -1, say("fewer", { name: title })), input, button("+", 1, say("more", { name: title }))),
    more,
  );
}

export const tiles = (...children) => html("div", { class: "tiles" }, children);

// A sheet with a count for each kind of card or face.
export function counters(edit, { id, place, picture, title, about }, counts, kinds, ...more) {
  const counter = (kind) =>
    stepper(edit, { id: `${id}-${kind}`, place: `${place}.${kind}`, picture: kind, name: word(kind), title: `${title}, ${word(kind)}` }, counts, kind);
  return sheet(place, picture, title, about, tiles(kinds.map(counter)), more);
}
