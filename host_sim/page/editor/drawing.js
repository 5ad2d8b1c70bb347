// The board as it is edited, and the tools that a tap on a space uses.

import { byId, setText } from "../dom.js";
import { say } from "../language.js";
import { option } from "./fields.js";
import { LEAST_TEXT } from "../legible.js";
import { same } from "../store.js";

const board = byId("board");
const aids = {}; // for each game, what the server last added to the drawing of a good box
let drafts, edit, tool;
let waiting = null; // a tapped space, while its tool waits for a second
let culprits = [];

export function start(allDrafts, editDraft) {
  [drafts, edit] = [allDrafts, editDraft];
  let width = innerWidth;
  // Only for the width: a phone's height changes as its address bar slides away.
  addEventListener("resize", () => width !== (width = innerWidth) && draw());
}

export const spaceNamed = (name) => [...board.querySelectorAll("[data-space]")].find((each) => each.dataset.space === name);

export function build() {
  const tools = drafts.editor.tools();
  if (!(tool in tools)) [tool] = Object.keys(tools);
  const choose = (name) => {
    [tool, waiting] = [name, null];
    draw();
  };
  const toolOption = ([name, picture]) => option("tool", name, name === tool, () => choose(name), picture, say(`tool.${name}`));
  byId("tools").replaceChildren(...Object.entries(tools).map(toolOption));
  byId("tools").hidden = !tool;
}

export function forgetTap() {
  waiting = null;
}

export function learn(found) {
  if (same(found, aids[drafts.game] ?? null)) return;
  aids[drafts.game] = found;
  draw();
}

export function draw() {
  const { draft, editor, kit, game } = drafts;
  const focused = document.activeElement.dataset.space;
  board.replaceChildren();
  editor.draw(board, draft, kit, aids[game], (space) => {
    const first = waiting;
    edit(() => (waiting = editor.click(draft, kit, tool, space, first)));
  });
  keepLegible();
  spaceNamed(waiting)?.classList.add("chosen");
  spaceNamed(focused)?.focus({ preventScroll: true });
  mark(culprits);
  showHint();
}

// A board that is too large for that scrolls.
function keepLegible() {
  const sizes = [...board.querySelectorAll("text")].map((text) => parseFloat(getComputedStyle(text).fontSize));
  const least = LEAST_TEXT / Math.min(...sizes);
  const { width, height } = board.viewBox.baseVal;
  Object.assign(board.style, { minWidth: `${least * width}px`, minHeight: `${least * height}px` });
}

function showHint() {
  const hint = byId("hint");
  // Or the board would move between the two taps.
  hint.style.minHeight = waiting ? `${hint.offsetHeight}px` : "";
  const space = spaceNamed(waiting)?.textContent;
  setText(hint, waiting ? say("hint.second-space", { space }) : tool ? say(`hint.${tool}`) : "");
}

// Rings the spaces that a mistake or a warning is about.
export function mark(spaces) {
  culprits = spaces;
  for (const each of board.querySelectorAll("[data-space]")) each.classList.toggle("faulty", spaces.includes(each.dataset.space));
}
