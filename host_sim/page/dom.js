// Elements are only ever made here, so that text can never become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const html = (name, attributes = {}, ...children) =>
  fill(document.createElement(name), attributes, children);

export const svg = (name, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

export const byId = (id) => document.getElementById(id);

export const drawingUrl = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;

export const range = (count) => Array.from({ length: count }, (_, at) => at);

// Leaves equal text alone, or a screen reader would say it again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// The button shows that it is at work, and a second tap does not start the same again.
export async function whileBusy(id, work) {
  if (byId(id).getAttribute("aria-busy") === "true") return;
  byId(id).setAttribute("aria-busy", true);
  await work().finally(() => byId(id).setAttribute("aria-busy", false));
}

// Makes an element's children anew only when what they show has changed, and says whether it did.
const drawnFrom = new WeakMap();

export function redraw(element, data, children) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...children());
  return true;
}

// One that has just become the current one scrolls into view.
export function setCurrent(element, current) {
  if (current && !element.matches("[aria-current='true']")) element.scrollIntoView({ block: "nearest" });
  element.setAttribute("aria-current", current);
}
