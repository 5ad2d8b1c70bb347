// Runs precompile.py under Pyodide: node compile.mjs FOLDER MODULES

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/glowboard", join(folder, "root"));
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf-8"));
  pyodide.globals.get("main")(modules);
} catch (error) {
  console.error(error.message); // Node would add a megabyte of Pyodide's source
  process.exit(1);
}
