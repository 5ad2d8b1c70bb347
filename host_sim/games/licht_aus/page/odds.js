// The editor's chart of games won, at each difficulty.

import { html } from "../../../page/dom.js";
import { byPlayer, table } from "../../../page/editor/chart.js";
import { say, word } from "../../../page/language.js";

export function wins({ difficulty }) {
  const heads = Object.keys(difficulty).map((level) => html("th", { scope: "col" }, word(`difficulty-${level}`)));
  return [table(say("wins"), html("tr", {}, html("td"), heads), byPlayer(Object.values(difficulty)))];
}
