// What has happened since the last press and what is asked, in pictures and words.

import { byId, html, redraw, setText } from "../dom.js";
import { icon } from "../game.js";
import * as tray from "./tray.js";

const SIZES = [22, 20, 18, 16, 15, 14, 13, 12]; // px

let fitted; // the height that the words were fitted to

// The caption keeps its height, so that the buttons never move under a finger. Its words are as
// large as leaves room for the question and for some of the log, which scrolls.
function fit() {
  const [words, log] = [byId("words"), byId("told")];
  const wanted = () => [...log.children].slice(-(words.clientHeight > 140 ? 6 : 2)).reduce((sum, line) => sum + line.offsetHeight, byId("now").offsetHeight);
  byId("caption").dataset.tight = false;
  for (const size of SIZES.filter((size) => size <= Math.max(16, words.clientWidth / 18))) {
    words.style.fontSize = `${size}px`;
    if (wanted() <= words.clientHeight) break;
  }
  byId("caption").dataset.tight = byId("now").offsetHeight > words.clientHeight;
  log.scrollTop = log.scrollHeight;
  fitted = words.clientHeight;
  fadeTop();
}

// A line that fades out says that there are more above it.
const fadeTop = () => (byId("told").dataset.scrolls = byId("told").scrollTop > 0);

byId("told").addEventListener("scroll", fadeTop);
new ResizeObserver(() => {
  tray.fit();
  fit();
}).observe(byId("caption"));

function badge({ picture, text = "", paint = "" }, attributes) {
  const element = html("span", { class: text.length > 2 ? "badge long" : "badge", ...attributes }, picture ? icon(picture) : text);
  element.style.backgroundColor = paint;
  return element;
}

function small({ picture, paint = "" }) {
  const image = icon(picture);
  image.style.backgroundColor = paint;
  return image;
}

// A badge that stays keeps its element, so that only a new one pops up.
function illustrate(group, badges, press_count) {
  const shown = [...group.children];
  const elements = badges.map((each) => {
    const key = JSON.stringify([press_count, each]);
    return shown.find((old) => old.dataset.key === key) ?? badge(each, { "data-key": key });
  });
  for (const old of shown) if (!elements.includes(old)) old.remove();
  elements.forEach((element, at) => {
    const there = group.children[at] ?? null;
    if (there !== element) group.insertBefore(element, there);
  });
}

export function tell({ press_count, told, told_badges, roller = [], badges = [], advice = [], ask, menu = [] }) {
  const groups = menu.length ? { roller: [], badges: [{ picture: menu.at(-1).picture }], advice: [] } : { roller, badges, advice };
  for (const [id, group] of Object.entries(groups)) illustrate(byId(id), group, press_count);
  tray.fit();
  const log = menu.length ? [] : told;
  const line = (sentence, at) => html("li", {}, told_badges[at].filter(({ picture }) => picture).map(small), sentence);
  const changed = [
    redraw(byId("told"), log, () => log.map(line)),
    redraw(byId("trail"), menu, () => menu.map((step) => html("span", {}, step.name))),
    byId("ask").textContent !== ask,
    byId("words").clientHeight !== fitted,
  ];
  setText(byId("ask"), ask);
  if (changed.includes(true)) fit();
}
