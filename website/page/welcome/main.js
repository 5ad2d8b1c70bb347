// The welcome page, which needs no Python.

import { byId, html } from "../dom.js";
import { GAMES, icon } from "../game.js";
import { say, speak, word } from "../language.js";
import { outcome } from "../offline.js";
import { marked } from "./marked.js";
import { showReadyFiles } from "./ready-files.js";
import { showStarter } from "./starter.js";

async function show() {
  byId("title-picture").alt = say("welcome.picture");
  for (const element of document.querySelectorAll("[data-marked]")) {
    element.replaceChildren(...marked(say(element.dataset.marked)));
  }
  byId("games").replaceChildren(...GAMES.map((game) => html("li", {}, icon(game), word(game))));
  showReadyFiles();
  await showStarter();
}

await speak(show);
await show();
document.body.dataset.ready = true;
// The browser looked for the step that a link names while the page was still empty.
byId(location.hash.slice(1))?.scrollIntoView();
byId("offline").dataset.say = `offline.${await outcome}`;
byId("offline").textContent = say(byId("offline").dataset.say);
