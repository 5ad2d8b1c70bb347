// The overlay and cards for the board and the settings that the browser keeps.

import { byId, download, setText, whileBusy } from "../dom.js";
import { option } from "../editor/fields.js";
import { familyFiles, onNews } from "../files.js";
import { GAMES, game, icon, useGame } from "../game.js";
import { language, say, speak, word } from "../language.js";
import { python, running, uncover } from "../loading.js";
import * as spacing from "../spacing.js";
import { read, write } from "../store.js";

function tell(words, bad = false) {
  byId("news").classList.toggle("bad", bad);
  setText(byId("news"), words);
}

function choose(name) {
  useGame(name);
  write("game", name); // which the editor then opens
  tell("");
  return describe();
}

function build() {
  byId("games").replaceChildren(...GAMES.map((name) => option("game", name, name === game, () => choose(name), icon(name), word(name))));
  return describe();
}

async function describe() {
  const { stand_in, buttons, leds, walks, has_fit } = await python.call("website.worker.printing.about", [await familyFiles(), game]);
  const lights = say(`print.for-${spacing.kept("shape")}`, { leds, density: spacing.kept("density"), ring: spacing.kept("ring") || "?" });
  const unfinished = read(`unfinished.${game}`) ? ` ${say("unfinished")}` : "";
  setText(byId("board"), say(stand_in ? "print.stand-in" : "print.own-board") + unfinished);
  setText(byId("device"), `${buttons > 1 ? say("print.buttons", { buttons }) : say("print.one-button")} ${lights}`);
  byId("fitted-row").hidden = !walks || has_fit || spacing.kept("shape") === "ring";
}

async function make() {
  const name = `${game}.pdf`;
  const fitted = byId("fitted").checked && !byId("fitted-row").hidden;
  const query = { language, paper: byId("paper-size").value, ...spacing.query(), ...(fitted && { fitted: "" }) };
  const values = [await familyFiles(), game, query];
  tell(say("making"));
  if (!(await python.load("paper").then(() => true, () => false))) return tell(say("loading-failed"), true);
  const made = await python.call("website.worker.printing.document", values);
  if (made.refused) return tell(made.refused.problem, true);
  download(name, made);
  tell(say("downloaded", { name }));
}

useGame(GAMES.includes(read("game")) ? read("game") : GAMES[0]);
await speak(build);
await running;
await build();
byId("paper-size").value = read("paper") ?? "a4";
byId("paper-size").onchange = ({ target }) => write("paper", target.value);
byId("overlay").onclick = () => whileBusy("overlay", make);
onNews(describe);
uncover();
