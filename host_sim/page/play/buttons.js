// The buttons, by mouse, touch, keys or a screen reader's click.

import { byId, html, setText } from "../dom.js";
import { pictureUrl, showPicture } from "../game.js";
import { say, word } from "../language.js";
import { send } from "./connection.js";

// From the left, as on the case.
const NAMES = ["back", "step", "blue", "roll"];
export const PIECES = ["piece1", "piece2", "piece3", "piece4"];
const KEYS = { back: "Backspace", step: "ArrowLeft", blue: "ArrowRight", roll: " ", piece1: "1", piece2: "2", piece3: "3", piece4: "4" };
const held = new Map(); // a finger or a key -> its button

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

// Space and Enter belong to whatever has the focus.
function buttonFor({ key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return null;
  if (key !== " " && key !== "Enter") return Object.keys(KEYS).find((name) => KEYS[name] === key && !byId(name).closest("[hidden]"));
  if (target.matches(".switch")) return target.id;
  return target.matches("a, button, select") ? null : "roll";
}

// A button of the device, whatever it looks like.
export function pressable(name, look, ...children) {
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
  return html("button", { id: name, class: `switch ${look}`, "aria-keyshortcuts": shortcut, onpointerdown, onclick, oncontextmenu: stay }, children);
}

const button = (name) =>
  pressable(
    name,
    "button",
    html("span", { class: "cap" }, html("img", { alt: "", src: pictureUrl(`${name}-button`) }), html("img", { alt: "", class: "mark" })),
    html("b", { class: "unseen" }),
    html("kbd", { "aria-hidden": "true" }),
    html("span", { class: "job" }),
  );

export function wire() {
  byId("buttons").append(...NAMES.map(button));
  addEventListener("keydown", (event) => {
    const name = buttonFor(event);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat) down(name, event.code || event.key);
  });
  addEventListener("keyup", (event) => {
    const key = event.code || event.key; // Shift may have changed `key` since it went down
    if (held.has(key)) event.preventDefault();
    up(key);
  });
  for (const kind of ["pointerup", "pointercancel"]) {
    addEventListener(kind, (event) => up(event.pointerId));
  }
  // After a click, Space should roll again and not repeat what was clicked.
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  addEventListener("blur", release);
  document.addEventListener("visibilitychange", release);
}

export function dress(switches, hold_ms) {
  for (const name of Object.keys(KEYS)) {
    byId(name).hidden = !switches.includes(name);
    byId(name).style.setProperty("--hold", `${hold_ms[name]}ms`);
  }
  for (const name of NAMES) {
    byId(name).querySelector("b").textContent = word(`${name}-button`);
    byId(name).querySelector("kbd").textContent = say(`key.${name}`);
  }
}

// As the device feels them, so also those that another page or the way to the menu presses.
export function showDown(names) {
  for (const name of Object.keys(KEYS)) byId(name).classList.toggle("felt", names.includes(name));
}

export function label(jobs) {
  for (const name of NAMES) {
    const { words, picture } = jobs[name];
    setText(byId(name).querySelector(".job"), words);
    showPicture(byId(name).querySelector(".mark"), picture);
    byId(name).dataset.idle = !words;
  }
}
