// A question that must be answered before anything else is done.

import { byId, html } from "../dom.js";
import { say } from "../language.js";

// `choices` has a text for each answer. Gives the one chosen, or "" for leaving all as it is.
export function ask(question, choices, refusal = say("keep-mine")) {
  const dialog = byId("question");
  const button = ([answer, text]) =>
    html("button", { id: `answer-${answer || "no"}`, class: answer ? "pill" : "pill main", autofocus: !answer, onclick: () => dialog.close(answer) }, text);
  byId("question-text").textContent = question;
  byId("answers").replaceChildren(...[["", refusal], ...Object.entries(choices)].map(button));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answered) => dialog.addEventListener("close", () => answered(dialog.returnValue), { once: true }));
}
