// The box editor: every change is drawn at once, and checked by the server.

import { byId, whileBusy } from "../dom.js";
import { icon } from "../game.js";
import { say, speak, word } from "../language.js";
import { ask } from "./ask.js";
import { Drafts, EDITORS } from "./drafts.js";
import * as drawing from "./drawing.js";
import { option } from "./fields.js";
import * as odds from "./odds.js";
import * as results from "./results.js";
import * as server from "./server.js";
import { keepsAll, onOtherTab, write } from "../store.js";
import { onSettings } from "../transport.js";
import * as strip from "./strip.js";
import * as table from "./table.js";
import * as verdict from "./verdict.js";

const RETRY_MS = 1000;

const drafts = new Drafts();
let checks = 0;
let checked, retry;

const ownMistake = () => drafts.editor.mistake?.(drafts.draft, drafts.kit);

// A draft with a mistake of its own is no box, and must not be taken for the one nearest to it.
const typed = () => [ownMistake() ? "" : drafts.boxText, { form: true, ...strip.query(), ...table.query() }];

// Building again replaces the element that has the focus, so it is given to its successor.
function keepingFocus(work) {
  const { id } = document.activeElement;
  const sheet = [...byId("form").children].findIndex((each) => each.contains(document.activeElement));
  work();
  if (document.activeElement !== document.body) return;
  (byId(id) ?? byId("form").children[sheet]?.querySelector("input, button"))?.focus({ preventScroll: true });
}

// Runs `work`, which may change or exchange the draft, and shows the outcome.
function after(work, rebuild = true) {
  drawing.forgetTap();
  work();
  keepingFocus(rebuild ? build : update);
}

const edit = (change, rebuild = false) => after(() => drafts.change(change), rebuild);

// Asks first, unless the draft is one of `untouched` and so holds no work of the parent's.
async function replace(draft, question, untouched) {
  if (!drafts.isOneOf([draft, ...untouched]) && !(await ask(question, { yes: say("replace") }))) return;
  after(() => drafts.replace(draft));
  byId("paper").scrollIntoView({ block: "nearest" });
}

function build() {
  const { draft, editor, kit } = drafts;
  const gameOption = (game) => option("game", game, game === drafts.game, () => after(() => drafts.choose(game)), icon(game), word(game));
  byId("games").replaceChildren(...Object.keys(EDITORS).map(gameOption));
  byId("intro").textContent = say("editor-intro");
  byId("try-companion").lastChild.textContent = say("try-companion");
  byId("form").replaceChildren(...editor.form(draft, kit, edit, replace));
  for (const part of [drawing, strip, table, results]) part.build(kit);
  update();
}

function update() {
  drawing.draw();
  drafts.editor.refresh?.(drafts.draft, drafts.kit, edit);
  for (const way of ["undo", "redo"]) byId(way).disabled = !drafts.can(way);
  check();
}

async function check() {
  const turn = ++checks;
  const [box, query] = typed();
  if (box !== checked) odds.forecast(null);
  checked = box;
  verdict.show(null);
  verdict.tell(keepsAll() ? "" : say("not-kept"), true);
  const answer = box ? await server.check(box, query).catch((error) => ({ error: reasonFor(error) })) : { error: ownMistake() };
  if (turn !== checks) return;
  write(`unfinished.${drafts.game}`, Boolean(answer.error)); // for the site's other pages
  table.show(answer.fit);
  results.show(answer);
  odds.forecast(answer.file?.text ?? null);
  if (!answer.error) drawing.learn(answer.drawing_aids);
  verdict.show(answer);
  if (answer.not_kept) verdict.tell(answer.not_kept, true);
}

function reasonFor(error) {
  if (error instanceof server.Refusal) return error.reason;
  if (!(error instanceof server.NoAnswer)) throw error;
  clearTimeout(retry);
  retry = setTimeout(() => connect().catch(reasonFor), RETRY_MS);
  return { problem: error.message };
}

const attempt = (work) => work().catch((error) => verdict.tell(reasonFor(error).problem, true));

// Also after the server has been away, since it may come back with another box or other settings.
async function connect() {
  const start = await server.kits();
  const covered = drafts.start(start);
  strip.start(start, check);
  table.start(start, check);
  keepingFocus(build);
  if (covered) verdict.tell(say("started-from-given"));
}

async function open(file) {
  try {
    const { box } = await server.check(file);
    if (!Object.hasOwn(EDITORS, box.game)) throw new server.Refusal({ problem: say("no-editor") });
    after(() => drafts.choose(box.game));
    await replace(drafts.editor.fromBox(box), say("sure-open", { file: file.name }), Object.values(drafts.beginnings));
  } catch (error) {
    verdict.tell(say("not-opened", { file: file.name, why: reasonFor(error).problem }), true);
  }
}

async function startAgain() {
  const { beginnings } = drafts;
  const choices = Object.fromEntries(Object.keys(beginnings).map((name) => [name, say(`from.${name}`)]));
  const chosen = await ask(say("sure-reset"), choices);
  if (chosen) after(() => drafts.replace(beginnings[chosen]));
}

drawing.start(drafts, edit);
verdict.start(drafts, edit);
odds.start(verdict.show, check);
await speak(() => keepingFocus(build));
await connect();
results.start(typed, attempt);
onSettings(() => attempt(connect));
onOtherTab(() => {
  const changed = [drafts, strip, table].filter((part) => part.catchUp());
  if (changed.length) after(() => {});
  else for (const way of ["undo", "redo"]) byId(way).disabled = !drafts.can(way);
});
for (const way of ["undo", "redo"]) byId(way).onclick = () => after(() => drafts.go(way));
// What is typed next replaces the number, wherever in it the finger landed.
addEventListener("click", ({ target }) => target.inputMode === "numeric" && target.select());
byId("reset").onclick = startAgain;
byId("open").onclick = () => byId("file").click();
byId("file").onchange = async ({ target }) => {
  if (target.files.length) await whileBusy("open", () => open(target.files[0]));
  target.value = "";
};
