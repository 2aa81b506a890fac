// Pyodide, made to fail when its WebAssembly doesn't arrive. Alone it logs a warning and waits for ever.

import * as pyodide from "./vendor/pyodide/pyodide.mjs";

export const version = pyodide.version;

export function loadPyodide(options) {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      const instance = instantiate(...parts);
      instance.catch(reject);
      return instance;
    };
    addEventListener("unhandledrejection", (event) => reject(new Error(event.reason)));
    const indexURL = new URL("./vendor/pyodide/", import.meta.url).href;
    pyodide.loadPyodide({ ...options, indexURL }).then(resolve, (error) => reject(new Error(error)));
  });
}
