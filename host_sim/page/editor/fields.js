// The form's parts. `edit(change, rebuild)` runs a change on the draft and has it checked.

import { html } from "../dom.js";
import { icon } from "../game.js";
import { say, word } from "../language.js";

// As far as a drawing can follow what is typed. The server says what is wrong with the rest.
export const drawable = (typed, most) => Math.min(Math.max(parseInt(typed, 10) || 0, 0), most);

export const tally = (things) =>
  things.reduce((counts, thing) => ({ ...counts, [thing]: (counts[thing] ?? 0) + 1 }), {});

// `places` are the keys of the box file that are set here.
export const sheet = (places, picture, title, about, ...children) =>
  html(
    "section",
    { class: "sheet", "data-places": places },
    html("h2", {}, icon(picture), title),
    about && html("p", { class: "about" }, about),
    children,
  );

export function option(group, value, checked, onchange, ...children) {
  const input = html("input", { type: "radio", name: group, id: `${group}-${value}`, checked, onchange });
  return html("label", { class: "pill option" }, input, children);
}

export function stepper(edit, id, picture, name, holder, key, ...more) {
  const input = html("input", { id, type: "text", inputmode: "numeric", maxlength: 6, autocomplete: "off" });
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
  const button = (sign, by, title) =>
    html("button", { class: "pill", tabindex: -1, "aria-label": title, onclick: () => nudge(by) }, sign);
  return html(
    "div",
    { class: "tile" },
    html("label", { for: id }, icon(picture), name),
    html("div", { class: "stepper" }, button("−", -1, say("fewer", { name })), input, button("+", 1, say("more", { name }))),
    more,
  );
}

export const tiles = (...children) => html("div", { class: "tiles" }, children);

export const counters = (edit, id, counts, kinds) =>
  tiles(kinds.map((kind) => stepper(edit, `${id}-${kind}`, kind, word(kind), counts, kind)));

// A count that is no number goes into the list as typed, for the server to refuse.
export const repeated = (thing, typed = 0) =>
  /^\s*\d{0,3}\s*$/.test(typed) ? Array(Number(typed)).fill(thing) : [typed];
