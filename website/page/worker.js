// The other end of python.js: starts Pyodide, unpacks our packages into it, and calls them.

import { loadPyodide } from "../python/pyodide.js";
import { START_BYTES } from "../python/sizes.js";

const FOLDER = new URL("../python/", import.meta.url).href;
const ROOT = "/glowboard";

const tell = (kind, content, id) => postMessage({ id, kind, content });
const giveUp = (error) => tell("broken", String(error));

// Pyodide neither reports its download nor fails with it, so its requests are watched here.
const plainFetch = fetch;
let bytes = 0;

self.fetch = async (address) => {
  const response = await plainFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  if (bytes < START_BYTES) count(response.clone()).catch(giveUp);
  if (String(address).endsWith(".gzip")) return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  // Older servers do not know this type, and a browser insists on it.
  const mistyped = String(address).endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return mistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
};

async function count({ body }) {
  const reader = body.getReader();
  for (let part; !(part = await reader.read()).done; ) {
    const before = Math.floor((100 * bytes) / START_BYTES);
    bytes += part.value.length;
    if (Math.floor((100 * bytes) / START_BYTES) > before) tell("progress", Math.min(bytes / START_BYTES, 1));
  }
}

const download = async (name) => (await fetch(`${FOLDER}${name}.zip.gzip`)).arrayBuffer();
const core = download("core");
const started = start();
started.catch(giveUp);

async function start() {
  const counted = self.fetch;
  self.fetch = (address) => counted(address).catch((error) => (giveUp(error), Promise.reject(error)));
  const { default: createPyodideModule } = await import(`${FOLDER}pyodide.asm.js`);
  const env = { PYTHONPATH: ROOT, PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({ indexURL: FOLDER, stdLibURL: `${FOLDER}library.zip.gzip`, createPyodideModule, env });
  self.fetch = counted; // a package that fails later can be asked for again
  return pyodide;
}

const unpacked = new Set();
let call, awaited;

async function load(packages) {
  const pyodide = await started;
  for (const name of packages.filter((each) => !unpacked.has(each))) {
    pyodide.unpackArchive(await (name === "core" ? core : download(name)), "zip", { extractDir: ROOT });
    unpacked.add(name);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  call ??= pyodide.pyimport("website.worker.page").call;
}

async function run({ id, name, json, waits }) {
  const ask = (event) => new Promise((done, fail) => ((awaited = { done, fail }), tell("ask", event, id)));
  const values = [name, json, (event) => tell("tell", event, id), ask];
  const result = waits ? await call.callPromising(...values) : call(...values);
  if (typeof result === "string") return result;
  const copy = result.toJs();
  result.destroy();
  return copy;
}

let queue = Promise.resolve();

onmessage = ({ data }) => {
  if ("reply" in data) return awaited.done(data.reply);
  if ("refusal" in data) return awaited.fail(new Error(data.refusal));
  queue = queue
    .then(() => (data.packages ? load(data.packages) : run(data)))
    .then(
      (result) => tell("result", result, data.id),
      (error) => (call ? tell("error", String(error), data.id) : giveUp(error)),
    );
};
