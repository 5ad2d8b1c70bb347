// Choosing the file for a Pico, and the pictures of dragging it there.

import { byId, html } from "../dom.js";
import { language, say } from "../language.js";
import { marked } from "./marked.js";

const { boards, releases } = await (await fetch("ready-files.json")).json();
const form = byId("which-file");
const lacking = boards.filter(({ files }) => Object.values(files).some(({ address }) => !address));
const title = ({ name }) => say(`welcome.board.${name}`);

form.addEventListener("change", showChosen);

export function showReadyFiles() {
  // At first it is the one that the shopping list names.
  const chosen = form.elements.board?.value ?? boards[0].name;
  byId("boards").replaceChildren(...boards.map((board) => choice(board, board.name === chosen)));
  byId("lacking").hidden = !lacking.length;
  byId("lacking").textContent = say("welcome.install.lacking", { boards: lacking.map(title).join(", ") });
  showChosen();
}

const choice = (board, checked) =>
  html(
    "label",
    {},
    html("img", { src: `welcome/${board.name}.svg`, alt: "", width: 156, height: 64 }),
    html("span", {}, html("input", { type: "radio", name: "board", value: board.name, checked }), " ", title(board)),
    lacking.includes(board) && html("small", {}, say("welcome.install.no-file")),
  );

function showChosen() {
  const { files, drive, booted } = boards.find(({ name }) => name === form.elements.board.value);
  const file = files[form.elements.build.value];
  byId("ready-file").replaceChildren(
    ...(file.address ? offer(file) : whereElse(file)),
    html("p", { class: "about" }, say(booted ? "welcome.install.booted" : "welcome.install.not-booted")),
  );
  const pictures = { hold: "hold", drive: `drive-${drive}`, drag: `drag-${drive}`, lights: "lights" };
  byId("dragging").replaceChildren(
    ...Object.entries(pictures).map(([step, picture]) =>
      html(
        "li",
        {},
        html("img", { src: `welcome/${picture}.svg`, alt: "", width: 240, height: 160 }),
        html("p", {}, marked(say(`welcome.drag.${step}`, { drive }))),
      ),
    ),
  );
}

function offer({ name, address, bytes }) {
  const size = (bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 });
  return [
    html("a", { id: "download", class: "pill main", href: address, download: name }, say("welcome.install.download")),
    html("p", { class: "about" }, say("welcome.install.size", { file: name, size })),
  ];
}

const whereElse = ({ name }) => [
  html(
    "p",
    { class: "notice" },
    marked(say("welcome.install.elsewhere", { file: name })),
    releases && [" ", html("a", { href: releases }, say("welcome.install.releases"))],
  ),
];
