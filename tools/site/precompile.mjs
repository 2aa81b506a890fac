// Runs precompile_inside.py in the pinned Pyodide. Usage: node precompile.mjs FOLDER
// FOLDER holds stdlib.zip, sources.zip and imports.txt, and receives compiled.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
try {
  const pyodide = await loadPyodide({
    stdLibURL: join(folder, "stdlib.zip"),
    env: { PYTHONHASHSEED: "0" },
  });
  for (const name of ["sources.zip", "imports.txt"]) {
    pyodide.FS.writeFile(name, readFileSync(join(folder, name)));
  }
  pyodide.runPython(readFileSync(new URL("precompile_inside.py", import.meta.url), "utf8"));
  writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  // Left to itself, Node would print a megabyte of minified source first.
  console.error(error.message);
  process.exitCode = 1;
}
