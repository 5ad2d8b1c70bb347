// What a hold of the white button gives on a Glowboard that lacks others.
// A click on a colour holds the button for you.

import { byId, drawingUrl, html, setText } from "../dom.js";
import { word } from "../language.js";
import { send } from "./connection.js";

function colour({ press, paint, picture }) {
  const onclick = () => send(`hold-until ${press}`);
  const element = html(
    "li",
    { "data-press": press },
    html("button", { class: "lamp", onclick }, html("img", { alt: word(`soft-${press}`), src: drawingUrl(picture) })),
    html("span", { class: "job" }),
  );
  element.style.setProperty("--paint", paint);
  return element;
}

export function dress(soft, buttonCount) {
  byId("buttons").dataset.count = buttonCount;
  byId("soft").hidden = !soft.length;
  byId("soft-colours").replaceChildren(...soft.map(colour));
}

export function show({ soft, held_to, menu, asked, jobs }) {
  byId("soft").dataset.arrows = menu ? "both" : asked ? "next" : "";
  byId("roll").style.removeProperty("--glow");
  for (const element of byId("soft-colours").children) {
    const { press } = element.dataset;
    element.classList.toggle("away", !soft.includes(press));
    element.ariaCurrent = press === held_to;
    setText(element.querySelector(".job"), jobs[press].words);
    if (press === held_to) byId("roll").style.setProperty("--glow", element.style.getPropertyValue("--paint"));
  }
}
