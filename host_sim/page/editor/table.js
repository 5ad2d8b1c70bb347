// The family's table: how many play, and which LED lies by each space. Both go into the settings.

import { byId, range } from "../dom.js";
import { game, icon } from "../game.js";
import { say, word } from "../language.js";
import { drawWalk, loadWalks } from "../walk.js";
import { option, stepper } from "./fields.js";
import { enlargeSmallText } from "../legible.js";
import { read, same, write } from "../store.js";

const WAYS = { paper: "no-fit", even: "fit-even", each: "fit-uneven" }; // and their pictures
const LED_PIXELS = 27; // the least at which an LED's number can be read
const MARGIN_LEDS = 2; // the room at the ends of a row

const walks = await loadWalks();
let table, key, first, mostPlayers, onChange;
let board = null; // of the last good box
let built;

// What is typed is kept for each setting that the simulator was started with, since it starts there.
// The site's settings follow what is typed here, so there it goes by their `edition`.
export function start({ table: { players, most_players, track }, edition }, changed) {
  [key, mostPlayers, onChange] = [`table.${edition ?? `${players}.${track}`}`, most_players, changed];
  first = { players, way: track.length ? "each" : "paper", track, ends: [] };
  catchUp();
}

// Gives whether another tab has changed anything.
export function catchUp() {
  const kept = read(key);
  const whole = Object.hasOwn(WAYS, kept?.way) && [kept.track, kept.ends].every(Array.isArray);
  const now = structuredClone(whole ? kept : first);
  now.byHand ??= now.way === "each";
  if (same(now, table)) return false;
  [table, built] = [now, null];
  return true;
}

// The server's even fit is kept apart from `track`, so that trying it costs no LED given by hand.
const evenTrack = () => [read(`even.${key}`) ?? table.track].flat();
const trackInUse = () => ({ paper: [], even: evenTrack(), each: table.track })[table.way];

// Escaped, or a comma in a field would make two LEDs of it.
const listed = (leds) => leds.map(encodeURIComponent).join();

export const query = () => ({ players: table.players, track: listed(trackInUse()), ...(table.way === "even" && { ends: listed(table.ends) }) });

function edit(change) {
  change();
  write(key, table);
  buildFields();
  onChange();
}

// A fit begins as the drawing shows it.
function choose(way) {
  if (board && !table.byHand) table.track = board.spaces.map(({ led }) => led + 1);
  if (!table.ends.length) table.ends = [table.track[0], table.track.at(-1)];
  table.way = way;
}

export function build() {
  const players = (count) =>
    option("players", count, count === table.players, () => edit(() => (table.players = count)), icon(`turns-${count}`), word(`turns-${count}`));
  const way = ([name, picture]) => option("way", name, name === table.way, () => edit(() => choose(name)), icon(picture), say(`way.${name}`));
  byId("player-counts").replaceChildren(...range(mostPlayers + 1).map(players));
  byId("ways").replaceChildren(...Object.entries(WAYS).map(way));
  if (board?.game !== game) board = null;
  buildFields();
}

// Only when other fields are needed, so that the one being typed in stays.
function buildFields() {
  const spaces = table.way === "paper" || !board ? [] : board.spaces.map(walks[game].named);
  const wanted = JSON.stringify([table.way, spaces]);
  if (wanted === built) return;
  built = wanted;
  // Each field stands for a space, so using one drops the LEDs of spaces that are gone.
  const editEach = (change) =>
    edit(() => {
      change();
      table.track.splice(0, Infinity, ...spaces.map((_, step) => table.track[step] ?? 0));
      table.byHand = true;
    });
  const field = (id, picture, name, at) => ({ id, picture, name, place: `layout.track.${at + 1}`, title: say("led-by", { name }) });
  const each = ({ picture, name }, step) => stepper(editEach, field(`step-${step + 1}`, picture, name, step), table.track, step);
  const end = (name, at) => stepper(edit, field(name, name, word(name), at), table.ends, at);
  const fields = table.way === "each" ? spaces.map(each) : ["fit-first", "fit-last"].slice(0, spaces.length).map(end);
  byId("fit-fields").replaceChildren(...fields);
  byId("fit-details").hidden = !fields.length;
}

function draw() {
  const drawing = byId("fit-drawing");
  if (!board || !drawing.clientWidth) return;
  const perRow = Math.floor(drawing.clientWidth / LED_PIXELS) - MARGIN_LEDS;
  drawWalk(drawing, walks, board, Math.ceil(board.leds.length / perRow), true);
  enlargeSmallText(drawing);
}

// `fit` is the server's answer. There is none while the box is bad.
export function show(fit) {
  if (!fit) return;
  board = walks[game] && fit.board && { ...fit.board, game };
  if (table.way === "even" && !fit.problem) write(`even.${key}`, fit.track);
  buildFields();
  byId("your-fit").hidden = !board && !fit.problem;
  draw();
}

addEventListener("resize", draw);
