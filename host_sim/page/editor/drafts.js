// A draft for each game, and the way back and forth through its changes. The browser keeps both.

import { scripts, useGame } from "../game.js";
import { read, same, write } from "../store.js";

// docs/development.md lists what a game's editor.js exports.
export const EDITORS = await scripts("editor.js");

const MOST_STEPS = 100;

export class Drafts {
  #kits;
  #given;
  game;
  draft;

  // `given` has the family's boxes in the simulator. Each becomes the draft when it is first seen,
  // as a change that can be undone. Gives whether the draft now shown has covered an earlier one.
  start({ kits, given, game: playing }) {
    [this.#kits, this.#given] = [kits, given];
    const fresh = Object.keys(EDITORS).filter((game) => given[game] && !same(given[game], read(`given.${game}`)));
    const wanted = [fresh.includes(playing) ? playing : fresh[0], this.game, read("game"), playing];
    const covered = fresh.filter((game) => {
      this.choose(game);
      const earlier = !this.isOneOf(Object.values(this.beginnings));
      this.replace(this.beginnings.given);
      write(`given.${game}`, given[game]);
      return earlier;
    });
    this.choose(wanted.find((game) => Object.hasOwn(EDITORS, game)) ?? Object.keys(EDITORS)[0]);
    return covered.includes(this.game);
  }

  get editor() {
    return EDITORS[this.game];
  }

  get kit() {
    return this.#kits[this.game];
  }

  // The drafts that one can start again from.
  get beginnings() {
    const given = this.#given[this.game];
    return { ...(given && { given: this.editor.fromBox(given) }), "stand-in": this.editor.fromBox(this.kit.stand_in, true) };
  }

  // A key a line, so that the server can say which one a line's error is about.
  get boxText() {
    const box = Object.entries(this.editor.toBox(this.draft, this.kit));
    return `{\n${box.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(",\n")}\n}`;
  }

  isOneOf(drafts) {
    return drafts.some((draft) => same(draft, this.draft));
  }

  choose(game) {
    this.game = game;
    useGame(game);
    write("game", game);
    this.draft = this.#kept();
  }

  // Takes over what another tab has done. Gives whether there was anything.
  catchUp() {
    const kept = this.#kept();
    if (same(kept, this.draft)) return false;
    this.draft = kept;
    return true;
  }

  change(work) {
    const before = structuredClone(this.draft);
    work();
    if (same(this.draft, before)) return;
    // From the store, so that not even a change of another tab's that we have missed is lost.
    this.#keep({ undo: [...this.#steps("undo"), this.#kept()].slice(-MOST_STEPS), redo: [] });
  }

  replace(draft) {
    this.change(() => (this.draft = draft));
  }

  // `way` is "undo" or "redo".
  can(way) {
    return this.#steps(way).length > 0;
  }

  go(way) {
    const [steps, back] = [this.#steps(way), way === "undo" ? "redo" : "undo"];
    if (!steps.length) return;
    this.draft = this.#usable(steps.pop());
    this.#keep({ [way]: steps, [back]: [...this.#steps(back), this.#kept()] });
  }

  #steps(way) {
    const steps = read(`steps.${this.game}`)?.[way];
    return Array.isArray(steps) ? steps : [];
  }

  #kept() {
    return this.#usable(read(`draft.${this.game}`));
  }

  #usable(kept) {
    try {
      const draft = this.editor.upgrade?.(kept) ?? kept;
      this.editor.toBox(draft, this.kit);
      return draft;
    } catch {
      return this.beginnings["stand-in"]; // none yet, or not one of ours
    }
  }

  #keep(steps) {
    write(`draft.${this.game}`, this.draft);
    write(`steps.${this.game}`, steps);
  }
}
