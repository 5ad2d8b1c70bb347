// Every part of the site, which unfolds to its licence.

import { html } from "../dom.js";
import { say, speak } from "../language.js";

const groups = await (await fetch("licences/list.json")).json();

// The page's language keeps such an element up to date.
const phrase = (name, key) => html(name, { "data-say": `welcome.licences.${key}` }, say(`welcome.licences.${key}`));

function part({ name, licence, texts, source }) {
  const sheets = texts.map(() => html("pre", { lang: "en" }));
  const load = () => texts.forEach(async (address, at) => (sheets[at].textContent ||= await (await fetch(address)).text()));
  return html(
    "details",
    { ontoggle: load },
    html("summary", {}, name, " ", licence === null ? phrase("small", "public-domain") : html("small", {}, licence)),
    source && html("p", {}, phrase("span", "source"), " ", html("a", { href: source }, source)),
    sheets,
  );
}

await speak(() => {});
document.querySelector("main").append(
  ...Object.entries(groups).map(([group, parts]) =>
    html("section", { class: "sheet" }, phrase("h2", group), phrase("p", `${group}-about`), html("div", {}, parts.map(part))),
  ),
);
document.body.dataset.ready = true;
