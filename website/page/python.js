// Python in a worker, so that the page never waits for it. Calls are answered in their order.

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #calls = new Map();
  #count = 0;
  #failure;
  onProgress = () => {}; // gets how much of the download is done, from 0 to 1

  // `packages` are those of python/packages.py that are needed beside the core.
  constructor(...packages) {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.stop(message ?? "the worker did not start");
    this.ready = this.load("core", ...packages);
    this.ready.catch(() => {}); // each call fails too
  }

  load(...packages) {
    return this.#ask({ packages });
  }

  // `name` is a function with its module. Arguments and result are JSON, or the result is bytes.
  // `onEvent` gets what it tells or asks through worker/page.py. Only with `waits` can it ask.
  call(name, values = [], { onEvent, waits = false } = {}) {
    return this.#ask({ name, json: JSON.stringify(values), waits }, onEvent);
  }

  stop(why = "Python was stopped") {
    this.#worker.terminate();
    this.#failure = new Error(why);
    for (const { fail } of this.#calls.values()) fail(this.#failure);
    this.#calls.clear();
  }

  #ask(message, onEvent) {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#count;
    this.#worker.postMessage({ id, ...message });
    return new Promise((done, fail) => this.#calls.set(id, { done, fail, onEvent }));
  }

  async #hear({ id, kind, content }) {
    if (kind === "progress") return this.onProgress(content);
    if (kind === "broken") return this.stop(content);
    const call = this.#calls.get(id);
    if (kind === "tell") return call.onEvent?.(JSON.parse(content));
    if (kind === "ask") {
      const reply = (message) => this.#worker.postMessage(message);
      try {
        return reply({ reply: JSON.stringify((await call.onEvent(JSON.parse(content))) ?? null) });
      } catch (error) {
        return reply({ refusal: String(error) });
      }
    }
    this.#calls.delete(id);
    if (kind === "error") call.fail(new Error(content));
    else call.done(typeof content === "string" ? JSON.parse(content) : content);
  }
}
