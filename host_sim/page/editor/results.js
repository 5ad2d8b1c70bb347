// What is made of a good box: its files, its overlay, and a trial in the simulator.

import { byId, download, whileBusy } from "../dom.js";
import { game } from "../game.js";
import { say } from "../language.js";
import { ask } from "./ask.js";
import * as server from "./server.js";
import { tell } from "./verdict.js";

const MODES = ["companion", "referee"];

// `typed()` gives the box's text and the settings, and `attempt(work)` reports a request's failure.
export function start(typed, attempt) {
  const onTap = (id, work) =>
    byId(id).addEventListener("click", (event) => {
      event.preventDefault();
      whileBusy(id, () => attempt(work));
    });
  const onSave = (id, make) =>
    onTap(id, async () => {
      tell(say("making"));
      const { name, text } = await make(...typed());
      download(name, text);
      tell(say("downloaded", { name }));
    });
  onSave("save", async (...box) => (await server.check(...box)).file);
  onSave("save-settings", async (...box) => (await server.check(...box)).settings);
  onSave("overlay", async (...box) => ({ name: `${game}.pdf`, text: await server.overlay(...box) }));
  for (const mode of MODES) {
    onTap(`try-${mode}`, async () => {
      const [box, query] = typed();
      await server.tryOut(box, { ...query, mode });
      location.assign("play.html");
    });
  }
  onTap("simulator", async () => {
    const { trial_ended } = await server.leave(...typed());
    if (!trial_ended || (await ask(say("trial-ended"), { yes: say("simulator") }, say("stay-here")))) location.assign("play.html");
  });
  // The browser's back button leads there too. Nobody is left to tell if this fails.
  addEventListener("pagehide", () => server.leave(...typed()).catch(() => {}));
}

export function build(kit) {
  for (const mode of MODES) byId(`try-${mode}`).hidden = !kit.modes.includes(mode);
}

export function show({ error, modes = {}, fit, settings, unprintable }) {
  const fitting = Object.keys(modes).filter((mode) => !modes[mode].fit_error && !fit.problem);
  for (const mode of MODES) byId(`try-${mode}`).disabled = !fitting.includes(mode);
  byId("overlay").disabled = !fitting.length || Boolean(unprintable);
  byId("save").disabled = Boolean(error);
  // Players, a fit or a strip unlike the kit's need the settings on the Pico too.
  byId("save-settings").hidden = !settings && !fit?.problem;
  byId("save-settings").disabled = Boolean(fit?.problem);
  const files = `--box ${game}.json${settings ? ` --settings ${settings.name}` : ""}`;
  byId("install").textContent = `glowboard install ${files}`;
  byId("uf2").textContent = `glowboard uf2 ${files} -o glowboard.uf2`;
}
