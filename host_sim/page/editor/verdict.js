// The verdict, which is always in view: every mistake and warning, each with the way to its place.

import { byId, html, setText } from "../dom.js";
import { icon } from "../game.js";
import { language, say } from "../language.js";
import * as drawing from "./drawing.js";
import * as odds from "./odds.js";

const PICTURES = { good: "sure-yes", pending: "spinner", doubtful: "warning", bad: "warning" };

let drafts, edit;
let answer = null; // the server's, or an `error`; null while it is awaited
let shown = {};

export function start(allDrafts, editDraft) {
  [drafts, edit] = [allDrafts, editDraft];
}

export function show(newest = answer) {
  answer = newest;
  byId("verdict").setAttribute("aria-busy", !answer);
  if (!answer) return;
  const [mistakes, doubts] = [findMistakes(), findDoubts()];
  const findings = [...mistakes, ...doubts];
  const { stage, resume } = odds.progress();
  const open = stage === "working" || stage === "stopped";
  const kind = mistakes.length ? "bad" : doubts.length ? "doubtful" : open ? "pending" : "good";
  const lines = findings.length ? findings.map(line) : [{ text: say(answer.stand_in ? "still-stand-in" : "good"), detail: needs() }];
  if (open && !mistakes.length) lines.push({ note: say(`odds.${stage}`), button: stage === "stopped" && ["resume", say("resume"), resume] });
  write(kind, lines);
  point(findings);
  setText(byId("needs"), answer.error ? "" : needs());
}

// What is no part of the box: a file that was not opened, or a download under way.
export function tell(text, bad = false) {
  byId("news").classList.toggle("bad", bad);
  setText(byId("news"), text);
}

function findMistakes() {
  if (answer.error) return [answer.error];
  const tooLong = Object.values(answer.modes).map((mode) => mode.fit_error).filter(Boolean).join(" ");
  const strip = tooLong && { problem: `${tooLong} ${say("longer-strip")}`, place: "leds" };
  return [strip, answer.fit.problem && answer.fit, answer.unprintable].filter(Boolean);
}

const findDoubts = () => [
  ...(answer.warnings ?? []).map(({ text, ...rest }) => ({ problem: text, ...rest })),
  ...odds.progress().warnings.map((kind) => ({ problem: say(`warning.${kind}`) })),
];

function needs() {
  const counts = Object.entries(answer.modes).map(([name, mode]) => say(`needs.${name}`, { count: mode.needs }));
  return say("needs", { leds: new Intl.ListFormat(language).format(counts), usable: answer.usable });
}

// The field for that key of the file, or else for the nearest one that holds it.
function fieldFor(place) {
  if (!place) return null;
  return document.querySelector(`[data-place="${CSS.escape(place)}"]`) ?? fieldFor(place.split(".").slice(0, -1).join("."));
}

const culprits = ({ place, details = [] }) => (place ? (drafts.editor.culprits?.(drafts.draft, drafts.kit, place, details) ?? []) : []);

// A field is named as the form names it.
function line(finding) {
  const { problem, cause, place, mend } = finding;
  const field = fieldFor(place);
  const title = cause && field?.dataset.place === place && field.dataset.title;
  const text = title ? `${title[0].toUpperCase()}${title.slice(1)}: ${cause}` : (problem ?? cause);
  if (mend) return { text, button: ["mend", say("take-off"), () => edit(mend, true)] };
  const target = () => {
    const now = fieldFor(place);
    return now?.matches("input") && now.dataset.place === place ? now : (drawing.spaceNamed(culprits(finding).at(-1)) ?? now);
  };
  return { text, button: target() && ["show", say("show"), () => target()?.scrollIntoView({ block: "center", inline: "center" })] };
}

// The same words are left alone, or a screen reader would say them again.
function write(kind, lines) {
  const words = JSON.stringify([kind, lines]);
  const changed = words !== shown.words;
  shown = { words, lines };
  if (!changed) return;
  const paragraph = ({ text, detail, note, button }, at) =>
    html(
      "p",
      {},
      button && html("button", { class: `pill ${button[0]}`, onclick: () => shown.lines[at].button[2]() }, button[1]),
      text && html("b", {}, text),
      detail && html("span", { class: "detail" }, ` ${detail}`),
      note,
    );
  byId("verdict").className = `notice ${kind}`;
  byId("verdict").replaceChildren(icon(PICTURES[kind]), html("div", {}, lines.map(paragraph)));
}

function point(findings) {
  const fields = findings.map(({ place }) => fieldFor(place)).filter(Boolean);
  for (const input of document.querySelectorAll("input[data-place]")) input.setAttribute("aria-invalid", fields.includes(input));
  for (const sheet of document.querySelectorAll("#steps .sheet")) sheet.classList.toggle("faulty", fields.some((field) => sheet.contains(field)));
  byId("drawing").classList.toggle("refused", Boolean(answer.error));
  drawing.mark(findings.flatMap(culprits));
}
