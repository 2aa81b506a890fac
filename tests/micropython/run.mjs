// Runs a script in the pinned MicroPython. Standard input is {"files": {path: text}, "script": text}.
import { text } from "node:stream/consumers";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, script } = JSON.parse(await text(process.stdin));
const output = [];
const micropython = await loadMicroPython({
  linebuffer: false,
  stdout: (bytes) => output.push(...bytes),
});
for (const [path, content] of Object.entries(files)) {
  micropython.FS.mkdirTree(`/${path.split("/").slice(0, -1).join("/")}`);
  micropython.FS.writeFile(path, content);
}
try {
  micropython.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
process.stdout.write(Buffer.from(output));
