// The editor's charts of games won, by each kind of player and from each seat.

import { byPlayer, gauge, row, table } from "../../../page/editor/chart.js";
import { say } from "../../../page/language.js";

export function wins(found) {
  const seat = ({ win_rate, interval }, at) => row(say("seat", { number: at + 1 }), gauge(win_rate, interval));
  return [table(say("wins-cats", { players: found.players }), byPlayer([found])), table(say("wins-seats"), found.seats.map(seat))];
}
