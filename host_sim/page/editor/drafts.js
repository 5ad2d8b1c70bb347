// A draft for each game, kept by the browser at every change, and the way back through the changes.

import { recall, remember } from "../dom.js";
import { scripts, useGame } from "../game.js";

// docs/development.md lists what a game's editor.js exports.
export const EDITORS = await scripts("editor.js");

export class Drafts {
  #kits;
  #past = [];

  constructor(kits) {
    this.#kits = kits;
    const game = recall("game");
    this.choose(Object.hasOwn(EDITORS, game) ? game : Object.keys(EDITORS)[0]);
  }

  get editor() {
    return EDITORS[this.draft.game];
  }

  get kit() {
    return this.#kits[this.draft.game];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  choose(game) {
    this.draft = recall(`draft.${game}`);
    try {
      EDITORS[game].toBox(this.draft, this.#kits[game]);
    } catch {
      this.draft = EDITORS[game].fromBox(this.#kits[game].stand_in); // none yet, or not one of ours
    }
    this.#keep();
  }

  change(work) {
    const before = JSON.stringify(this.draft);
    work();
    if (JSON.stringify(this.draft) !== before) this.#past.push(before);
    this.#keep();
  }

  replace(box) {
    this.choose(box.game);
    this.change(() => (this.draft = this.editor.fromBox(box)));
  }

  undo() {
    this.draft = JSON.parse(this.#past.pop());
    this.#keep();
  }

  #keep() {
    useGame(this.draft.game);
    remember("game", this.draft.game);
    remember(`draft.${this.draft.game}`, this.draft);
  }
}
