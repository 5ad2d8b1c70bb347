// The editor's requests. On the site, a good draft is the family's box at once, so that the simulator,
// the printer and the Pico all get the board that the parent sees.

import * as files from "../files.js";
import { language, say } from "../language.js";
import { python, running, uncover } from "../loading.js";
import * as spacing from "../spacing.js";
import { read } from "../store.js";
import { odds } from "./odds.js";
import { ask, call, json, respond } from "./requests.js";

export const onSettings = (work) => files.onNews((news) => (news === "settings" || news === "returned") && work());

async function powerOn() {
  const kept = await files.read();
  await running;
  await python.call("website.worker.simulator.power_on", [kept.files, kept.trial, language]);
  return kept;
}

async function kits(...request) {
  const { edition } = await powerOn();
  const start = await call(...request);
  // A box that came from a draft must not cover that draft, which may have moved on.
  const given = Object.fromEntries(Object.entries(start.given).filter(([game]) => !read(`draft.${game}`)));
  uncover();
  return json({ ...start, given, edition });
}

async function check(name, query, body) {
  const answer = await call(name, query, body);
  if ("form" in query) return respond(answer.refused ? answer : { ...answer, not_kept: await keep(answer) });
  const isBackup = answer.refused && (await new Blob([body]).slice(0, 100).text()).includes("glowboard-backup");
  return respond(isBackup ? { refused: { problem: say("backup.in-the-editor") } } : answer);
}

// Gives the words for why not. While the fit has a mistake, the settings stay as they were.
async function keep({ file, settings, stand_in, fit }) {
  const contents = { [file.name]: stand_in ? null : files.encodeText(file.text) };
  if (!fit.problem) contents["settings.json"] = settings && files.encodeText(settings.text);
  try {
    // The back button leads to the simulator unasked, and must not find a trial of an older board.
    await files.change((kept) => files.put(kept, contents, true) && void (kept.trial = null), "box");
    if (!stand_in) files.askToLast();
  } catch (error) {
    return say(error.key);
  }
}

// The simulator is another page, with a Python of its own, so a trial goes there through the storage.
async function withTrial(name, query, body) {
  if (name === "leave") await call("check", query, body).then((answer) => answer.refused || keep(answer));
  const answer = await call(name, query, body);
  const trial = await python.call("website.worker.simulator.new_trial");
  try {
    if (trial || answer.trial_ended) await files.change((kept) => void (kept.trial = trial), "trial");
  } catch (error) {
    if (trial) return json({ problem: say(error.key) }, 422);
  }
  return respond(answer);
}

async function overlay(name, query, body) {
  await python.load("paper");
  return ask(name, { ...query, ...spacing.query() }, body);
}

export const REQUESTS = { kits, check, try: withTrial, leave: withTrial, overlay, odds };
