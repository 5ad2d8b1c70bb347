// The odds are played in a second worker, so that the editor's checks never wait for them.

import { Python } from "../python.js";
import { encodeBody } from "./requests.js";

let idle = null;

// JSON lines, as from the server.
export async function odds(name, query, body, signal) {
  const data = await encodeBody(body);
  signal.throwIfAborted();
  const player = idle ?? new Python();
  idle = null;
  const stop = () => player.stop(); // the only way to end a Python that is busy
  signal.addEventListener("abort", stop);
  const lines = new ReadableStream({
    async start(stream) {
      const onEvent = (news) => stream.enqueue(new TextEncoder().encode(`${JSON.stringify(news)}\n`));
      onEvent({ odds: await player.call("website.worker.odds.measure", [data], { onEvent }) });
      signal.removeEventListener("abort", stop);
      idle = player;
      stream.close();
    },
  });
  return new Response(lines);
}
