// What the charts of the odds are made of. A game's `odds.js` exports `wins(found)`, its own tables.

import { html } from "../dom.js";
import { icon } from "../game.js";
import { language, say } from "../language.js";

const KINDS = { random: "spinner", child: "player-child", best: "player-best" };

const percent = (share) => share.toLocaleString(language, { style: "percent" });

function sized(kind, style) {
  const element = html("div", { class: kind });
  for (const [name, share] of Object.entries(style)) element.style[name] = `${100 * share}%`;
  return element;
}

export function gauge(rate, [low, high]) {
  const parts = [sized("bar", { width: rate }), sized("whisker", { left: low, width: high - low })];
  return html("td", {}, html("div", { class: "gauge" }, parts, html("b", {}, percent(rate))));
}

export const row = (title, ...cells) => html("tr", {}, html("th", { scope: "row" }, title), cells);

export const table = (title, ...rows) => html("table", {}, html("caption", {}, title), html("tbody", {}, rows));

export const byPlayer = (series) =>
  Object.entries(KINDS).map(([kind, picture]) =>
    row([icon(picture), " ", say(`player.${kind}`)], series.map((each) => gauge(each.win_rate[kind], each.interval[kind]))),
  );

export function lengths({ median, p10, p90, histogram: { width, counts } }) {
  const used = counts.slice(0, counts.findLastIndex(Boolean) + 1);
  const columns = used.map((count) => sized("column", { height: count / Math.max(...used) }));
  return [
    html("h3", {}, say("length")),
    html("p", {}, say("length-about", { median, p10, p90 })),
    html("div", { class: "columns", "aria-hidden": "true" }, columns),
    html("div", { class: "axis", "aria-hidden": "true" }, html("span", {}, 1), html("span", {}, say("turns", { count: width * used.length }))),
  ];
}
