// All that the editor asks of the Python behind it, which alone knows what a good box is.

import { language, say } from "../language.js";
import { request } from "../transport.js";

// The server's reason has a `problem` for the parent, and the parts by which to find its field.
export class Refusal extends Error {
  constructor(reason) {
    super(reason.problem);
    this.reason = reason;
  }
}

export class NoAnswer extends Error {
  constructor() {
    super(say("no-answer"));
  }
}

async function ask(path, query, options) {
  const response = await request(`box/${path}?${new URLSearchParams({ language, ...query })}`, options).catch(() => null);
  if (response?.ok) return response;
  throw response?.status === 422 ? new Refusal(await response.json()) : new NoAnswer();
}

async function whole(path, query, options, kind = "json") {
  const response = await ask(path, query, options);
  return response[kind]().catch(() => Promise.reject(new NoAnswer()));
}

const posting = (body, more) => ({ method: "POST", body, ...more });

export const kits = () => whole("kits");
export const check = (box, query) => whole("check", query, posting(box));
export const overlay = (box, query) => whole("overlay", query, posting(box), "blob");
export const tryOut = (box, query) => whole("try", query, posting(box));
export const leave = (box, query) => whole("leave", query, posting(box, { keepalive: true }));

// Gives `done`, from 0 to 1, with the odds `so_far`, and at last `odds`, which is null if a newer request has taken over.
export async function* odds(box, signal) {
  const response = await ask("odds", {}, posting(box, { signal }));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}
