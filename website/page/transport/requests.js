// A request to worker/simulator.py, answered as the server would answer it.

import { encode } from "../files.js";
import { python } from "../loading.js";

const MOST_BYTES = 65536; // far more than a box, and enough to be refused as too large

export const json = (content, status = 200) => new Response(JSON.stringify(content), { status });

export const encodeBody = async (body = "") => encode(new Uint8Array(await new Blob([body]).slice(0, MOST_BYTES).arrayBuffer()));

// worker/simulator.py turns a parent's mistake into `refused`.
export function respond(answer) {
  if (answer?.refused) return json(answer.refused, 422);
  if (answer === null) return new Response(null, { status: 404 });
  return typeof answer === "string" || answer instanceof Uint8Array ? new Response(answer) : json(answer);
}

export const call = async (name, query, body) => python.call("website.worker.simulator.answer", [name, query, await encodeBody(body)]);

export const ask = async (name, query, body) => respond(await call(name, query, body));
