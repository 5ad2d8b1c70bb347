// The starter's page, folded into its sections.

import { byId, html } from "../dom.js";
import { language, say } from "../language.js";
import { marked } from "./marked.js";

const LISTS = { point: "ul", step: "ol" };

export async function showStarter() {
  const wanted = language;
  const { intro, view, sections, cost, guide } = await (await fetch(`welcome/starter-${wanted}.json`)).json();
  if (wanted !== language) return;
  // The paper's first step says where to find the files, and they are here.
  sections.build.blocks[0].text = say("welcome.build.first-step");
  byId("starter-intro").textContent = intro;
  byId("starter-cost").replaceChildren(...marked(say("welcome.build.cost", cost)));
  byId("starter").replaceChildren(
    ...Object.entries(sections).map(([name, { heading, blocks }]) =>
      html(
        "details",
        { id: `starter-${name}`, open: byId(`starter-${name}`)?.open },
        html("summary", {}, heading),
        name === "build" && wiring(view),
        elements(blocks),
      ),
    ),
  );
  byId("starter-pdf").href = `welcome/glowboard-starter-${language}.pdf`;
  byId("full-kit").replaceChildren(say("welcome.build.full", cost), " ", guide ? html("a", { href: guide }, say("welcome.build.guide")) : "");
}

// On a phone it slides sideways, since pins' numbers must stay large enough to read.
const wiring = (view) =>
  html("div", { id: "wiring", tabindex: 0, role: "group", "aria-label": view }, html("img", { src: `welcome/wiring-${language}.svg`, alt: view }));

function elements(blocks) {
  const made = [];
  for (const { kind, text } of blocks) {
    const list = LISTS[kind];
    if (list && made.at(-1)?.localName !== list) made.push(html(list));
    if (list) made.at(-1).append(html("li", {}, marked(text)));
    else made.push(html("p", {}, marked(text)));
  }
  return made;
}
