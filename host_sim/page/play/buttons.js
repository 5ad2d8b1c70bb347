// The four buttons, by mouse, touch, keys or a screen reader's click.

import { byId, drawingUrl, html, setText } from "../dom.js";
import { say, word } from "../language.js";

// From the left, as on the case.
const KEYS = { back: "Backspace", step: "ArrowLeft", blue: "ArrowRight", roll: " " };
const NAMES = Object.keys(KEYS);
const held = new Map(); // a finger or a key -> its button
let send;

function down(name, holder) {
  if (held.has(holder)) return;
  if (![...held.values()].includes(name)) send(`down ${name}`);
  held.set(holder, name);
  byId(name).classList.add("down");
}

function up(holder) {
  const name = held.get(holder);
  held.delete(holder);
  if (!name || [...held.values()].includes(name)) return;
  send(`up ${name}`);
  byId(name).classList.remove("down");
}

export function release() {
  for (const holder of [...held.keys()]) up(holder);
}

// Space and Enter belong to whatever has the focus, and every key to the language list.
function buttonFor({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || target.matches("select")) return null;
  if (key !== " " && key !== "Enter") return NAMES.find((name) => KEYS[name] === key);
  if (target.matches(".button")) return target.id;
  return target.matches("a, button") ? null : "roll";
}

function button(name) {
  const onpointerdown = (event) => {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    down(name, event.pointerId);
  };
  // Only a click with no pointer behind it has not been counted yet.
  const onclick = (event) => {
    if (event.detail || event.pointerType) return;
    down(name, "click");
    up("click");
  };
  const stay = (event) => event.preventDefault();
  const shortcut = KEYS[name].trim() || "Space";
  return html(
    "button",
    { id: name, class: "button", "aria-keyshortcuts": shortcut, onpointerdown, onclick, oncontextmenu: stay },
    html("span", { class: "cap" }, html("img", { alt: "" })),
    html("span", {}, html("b"), html("kbd", { "aria-hidden": "true" })),
    html("span", { class: "job" }),
  );
}

export function wire(sender) {
  send = sender;
  byId("buttons").append(...NAMES.map(button));
  addEventListener("keydown", (event) => {
    const name = buttonFor(event);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat) down(name, event.key);
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.key)) event.preventDefault();
    up(event.key);
  });
  for (const kind of ["pointerup", "pointercancel"]) {
    addEventListener(kind, (event) => up(event.pointerId));
  }
  // After a click, Space should roll again and not repeat what was clicked.
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  addEventListener("blur", release);
  document.addEventListener("visibilitychange", release);
}

export function dress(pictures) {
  for (const name of NAMES) {
    byId(name).querySelector("img").src = drawingUrl(pictures[name]);
    byId(name).querySelector("b").textContent = word(`${name}-button`);
    byId(name).querySelector("kbd").textContent = say(`key.${name}`);
  }
}

export function label(jobs) {
  for (const name of NAMES) setText(byId(name).querySelector(".job"), jobs[name]);
}
