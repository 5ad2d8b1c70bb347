// The page's own Python, which starts before any other script, and the screen that covers the wait.

import { Python } from "./python.js";

export const python = new Python();

const part = (selector) => document.querySelector(`#loading ${selector}`);

// Without a value, the bar says that the download is over and Python is starting.
python.onProgress = (done) => (done < 1 ? part("progress")?.setAttribute("value", done) : part("progress")?.removeAttribute("value"));

// It never fails: the screen then says so and stays.
export const running = new Promise((done) => python.ready.then(done, showFailure));

let onUncovered;
export const uncovered = new Promise((done) => (onUncovered = done));

export function uncover() {
  onUncovered();
  document.getElementById("loading").hidden = true;
}

export async function showFailure(error) {
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  console.warn(error);
  document.getElementById("loading").hidden = part("#loading-failed").hidden = false;
  part("progress").hidden = part("#loading-words").hidden = true;
  part("#load-again").onclick = () => location.reload();
}
