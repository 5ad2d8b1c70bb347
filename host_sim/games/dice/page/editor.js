// Dice being edited. The draft keeps a blue die or a chaser that is switched off, so that
// switching it on again loses nothing.

import { byId, html, setText } from "../../../page/dom.js";
import { placed, sheet, stepper, tick, tiles } from "../../../page/editor/fields.js";
import { colourName, say } from "../../../page/language.js";
import { drawDice } from "./dice.js";

export const tools = () => ({});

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

// A mistake names a face by its place, and a warning by its word.
export const culprits = (draft, kit, place, details) =>
  ["roll", "blue"].flatMap((die) =>
    draft[die].flatMap((face, at) => (place === `${die}.${at + 1}` || (place === die && details.includes(face.trim().toLowerCase())) ? [`${die}.${at + 1}`] : [])),
  );

export function draw(root, draft, kit, aids = { dice: [], spaces: 0 }) {
  setText(byId("by-hand"), aids.by_hand ? say("by-hand") : "");
  drawDice(root, aids);
}

const switchFor = (draft, edit, part) => tick(`has-${part}`, draft.has[part], (on) => edit(() => (draft.has[part] = on), true), say(`has-${part}`));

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
      html("input", { id: `${die}-${at + 1}`, type: "text", value: face, list: "colours", maxlength: 40, autocomplete: "off", "aria-label": name, ...placed(`${die}.${at + 1}`, name), oninput, onkeydown, onfocus }),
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
  if (chaser.follows !== `${die} ${at}`) chaser.follows = null;
  if (before && chaser.face === before && !allFaces(draft).includes(before)) chaser.follows = `${die} ${at}`;
  if (chaser.follows === `${die} ${at}`) chaser.face = typed;
}

function chaserFields(draft, edit) {
  const onchange = ({ target }) => edit(() => Object.assign(draft.chaser, { face: target.value, follows: null }));
  const steps = { id: "chaser-spaces", place: "chaser.spaces", picture: "footprints", name: say("chaser-spaces"), title: `${say("chaser")}, ${say("chaser-spaces")}` };
  return [
    tiles(stepper(edit, steps, draft.chaser, "spaces")),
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
