// Dice being edited. The draft keeps a blue die or a chaser that is switched off, so that
// switching it on again loses nothing.

import { picture } from "../../../page/board.js";
import { byId, drawingUrl, html, range, setText, svg } from "../../../page/dom.js";
import { sheet, stepper, tiles } from "../../../page/editor/fields.js";
import { colourName, say } from "../../../page/language.js";

const COLUMNS = 6;
const PITCH = 120;

export const tools = {};

export const fromBox = ({ game, roll, blue, chaser }) => ({
  game,
  roll: roll.map(String),
  blue: (blue ?? [1, 2, 3, 4, 5, 6]).map(String),
  chaser: { face: String(chaser?.face ?? ""), spaces: chaser?.spaces ?? 5 },
  has: { blue: Boolean(blue), chaser: Boolean(chaser) },
});

export const toBox = ({ game, roll, blue, chaser, has }) => ({
  game,
  roll: [...roll],
  ...(has.blue && { blue: [...blue] }),
  ...(has.chaser && { chaser: { face: chaser.face || null, spaces: chaser.spaces } }),
});

// The server draws the faces, so this shows the last dice that it found good.
export function draw(root, draft, kit, { dice, spaces, by_hand } = { dice: [], spaces: 0 }) {
  setText(byId("by-hand"), by_hand ? say("by-hand") : "");
  let top = 0;
  const place = (count, columns, item) => {
    const pitch = (COLUMNS * PITCH) / columns;
    root.append(...range(count).map((at) => item(at, pitch * (at % columns), top + pitch * Math.floor(at / columns), pitch)));
    top += pitch * Math.ceil(count / columns) + PITCH / 4;
  };
  for (const faces of dice) {
    place(faces.length, COLUMNS, (at, x, y) => svg("image", { class: "face", href: drawingUrl(faces[at]), x, y, width: 116, height: 116 }));
  }
  const step = (at, x, y, pitch) => picture(at === spaces - 1 ? "end" : "footprints", 0.8 * pitch, x + pitch / 2, y + pitch / 2);
  place(spaces, Math.max(COLUMNS, Math.ceil(Math.sqrt(2 * spaces))), step);
  root.setAttribute("viewBox", `0 0 ${COLUMNS * PITCH} ${top}`);
}

function switchFor(draft, edit, part) {
  const onchange = ({ target }) => edit(() => (draft.has[part] = target.checked), true);
  const input = html("input", { id: `has-${part}`, type: "checkbox", checked: draft.has[part], onchange });
  return html("label", { class: "tick" }, input, say(`has-${part}`));
}

function faceFields(draft, kit, edit, die) {
  const faces = draft[die];
  const field = (face, at) => {
    const name = say("face", { die: say(`die.${die}`), number: at + 1 });
    const oninput = ({ target }) => edit(() => rename(draft, die, at, target.value));
    const remove = () => {
      faces.splice(at, 1);
      draft.chaser.follows = null;
    };
    const onclick = () => edit(remove, true);
    const onkeydown = ({ key }) => key === "Enter" && (byId(`${die}-${at + 2}`) ?? byId(`add-${die}`)).focus();
    const onfocus = ({ target }) => target.select();
    return html(
      "div",
      { class: "face-field" },
      html("input", { id: `${die}-${at + 1}`, type: "text", value: face, list: "colours", maxlength: 40, autocomplete: "off", "aria-label": name, oninput, onkeydown, onfocus }),
      html("button", { class: "pill", "aria-label": say("remove-it", { name }), disabled: faces.length <= kit.fewest_faces, onclick }, "✕"),
    );
  };
  const add = () => edit(() => faces.push(String(faces.length + 1)), true);
  return [
    tiles(faces.map(field)),
    html("div", { class: "row" }, html("button", { id: `add-${die}`, class: "pill", disabled: faces.length >= kit.most_faces, onclick: add }, say("add-face"))),
  ];
}

const allFaces = (draft) => [...draft.roll, ...(draft.has.blue ? draft.blue : [])];

// The chaser follows his face as it is retyped, even through an empty field, unless another side
// still shows it.
function rename(draft, die, at, typed) {
  const { chaser } = draft;
  const before = draft[die][at];
  draft[die][at] = typed;
  if (before && chaser.face === before && !allFaces(draft).includes(before)) chaser.follows = `${die} ${at}`;
  if (chaser.follows === `${die} ${at}`) chaser.face = typed;
}

function chaserFields(draft, edit) {
  const onchange = ({ target }) => edit(() => Object.assign(draft.chaser, { face: target.value, follows: null }));
  return [
    tiles(stepper(edit, "chaser-spaces", "footprints", say("chaser-spaces"), draft.chaser, "spaces")),
    html("div", { class: "row" }, html("label", { for: "chaser-face" }, say("chaser-face")), html("select", { id: "chaser-face", class: "pill", onchange })),
  ];
}

export function form(draft, kit, edit) {
  const colours = html("datalist", { id: "colours" }, kit.colours.map((colour) => html("option", { value: colourName(colour) })));
  const byHand = html("p", { id: "by-hand", class: "notice", role: "status" });
  return [
    sheet("roll", "white-die", say("die.roll"), say("faces-about"), faceFields(draft, kit, edit, "roll"), colours, byHand),
    sheet("blue", "blue-die", say("die.blue"), null, switchFor(draft, edit, "blue"), draft.has.blue && faceFields(draft, kit, edit, "blue")),
    sheet("chaser", "chaser", say("chaser"), say("chaser-about"), switchFor(draft, edit, "chaser"), draft.has.chaser && chaserFields(draft, edit)),
  ];
}

// The list of faces follows every change.
export function refresh(draft) {
  const faces = new Set(["", ...allFaces(draft), draft.chaser.face]);
  const option = (value) => html("option", { value, selected: value === draft.chaser.face }, value || say("no-face"));
  byId("chaser-face")?.replaceChildren(...[...faces].map(option));
}
