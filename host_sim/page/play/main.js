// Connects the page to the simulator. All that is shown comes from there.

import { byId, download, remember, setText } from "../dom.js";
import { icon, scripts, useGame } from "../game.js";
import { language, printed, say, speak, word } from "../language.js";
import * as buttons from "./buttons.js";
import { describe, tell } from "./caption.js";
import * as piezo from "./piezo.js";
import * as strip from "./strip.js";

const RETRY_MS = 1000;

const flags = document.body.dataset;
const state = {};
const boards = await scripts("board.js");
let socket, sent, showOnBoard;

function send(line) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(line);
  sent += 1;
  flags.ready = false;
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/live?language=${language}`);
  sent = 0;
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    buttons.release();
    piezo.hush();
    strip.shine("");
    flags.ready = false;
    setText(byId("trouble"), say("disconnected"));
    setTimeout(connect, RETRY_MS);
  };
}

function receive(news) {
  Object.assign(state, news);
  if (news.scene) setScene(news.scene);
  if (news.scene || news.view) setView(state.view, news.scene);
  if (news.leds) strip.shine(news.leds);
  if (news.tones) piezo.play(news.tones);
  flags.ready = state.view.ready && state.lines_received === sent;
}

function setScene({ game, mode, box, drawing_aids, stand_in, buttons: pictures }) {
  useGame(game);
  flags.mode = mode;
  piezo.hush();
  buttons.dress(pictures);
  byId("way").replaceChildren(icon(`way-${game}-${mode}`), word(`way-${game}-${mode}`));
  byId("small-print").textContent = `${printed("unofficial")} ${stand_in ? printed("stand-in") : ""}`;
  byId("board").replaceChildren();
  showOnBoard = mode === "referee" && boards[game]?.drawBoard(byId("board"), box, drawing_aids);
  byId("board-panel").hidden = !showOnBoard;
}

function setView(view, fresh) {
  const menu = Boolean(view.menu);
  if (state.scene && (fresh || flags.menu !== String(menu))) strip.lay(state.scene, menu);
  Object.assign(flags, { menu, plugged: view.plugged });
  tell(view);
  setText(byId("plug"), view.plugged ? say("plug-out") : say("plug-in"));
  setText(byId("trouble"), view.problems?.length ? say("warning", { why: view.problems.join(" ") }) : "");
  byId("trial").hidden = !view.trial;
  if (!view.public) return;
  buttons.label(view.jobs);
  if (showOnBoard) showOnBoard(view);
  describe(view.facts);
}

async function saveGame() {
  const response = await fetch(`/transcript?language=${language}`).catch(() => null);
  if (response?.ok) download(`${state.scene.game}.game`, await response.text());
  else if (response?.status === 422) setText(byId("trouble"), (await response.json()).problem);
}

await speak(() => send(`language ${language}`));
buttons.wire(send);
byId("open-menu").onclick = () => send("hold back");
byId("plug").onclick = () => send(state.view?.plugged ? "plug out" : "plug in");
byId("end-trial").onclick = () => send("end-trial");
byId("editor").onclick = () => remember("game", flags.game); // which the editor then opens
byId("save").onclick = saveGame;
connect();
