// The family's strip and printer: how many LEDs, how dense, and on which paper.

import { byId, setText } from "../dom.js";
import { language, printed } from "../language.js";
import { whole } from "./counts.js";
import { read, write } from "../store.js";

let fields; // by id: the key in the store, and what it holds at first

// The length is kept for each that the simulator was started with, since that is where it starts from.
// The site's settings follow what is typed here, so there it goes by their `edition`.
export function start({ leds, edition }, changed) {
  fields = { leds: [`leds.${edition ?? leds}`, leds], density: ["density", 60], "paper-size": ["paper", "a4"] };
  for (const [id, [key]] of Object.entries(fields)) {
    byId(id).oninput = () => {
      write(key, byId(id).value);
      build();
      changed();
    };
  }
  catchUp();
}

// Gives whether another tab has changed anything.
export function catchUp() {
  const kept = Object.entries(fields).map(([id, [key, first]]) => [byId(id), String(read(key) ?? first)]);
  const changed = kept.filter(([field, value]) => field.value !== value);
  for (const [field, value] of changed) field.value = value;
  return changed.length > 0;
}

export function build() {
  const metres = whole(byId("leds").value) / whole(byId("density").value);
  const known = metres > 0 && Number.isFinite(metres);
  setText(byId("per-metre"), printed("per-metre"));
  setText(byId("metres"), known ? `= ${metres.toLocaleString(language, { maximumFractionDigits: 2 })} m` : "");
}

export const query = () => ({ leds: byId("leds").value, "leds-per-metre": byId("density").value, paper: byId("paper-size").value });
