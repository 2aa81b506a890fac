// Prints pages that the worker has drawn. print.css shows them in place of everything else.

let watching = new AbortController();

export async function printSheet(url, paper) {
  const text = await (await fetch(url)).text();
  const pages = new DOMParser().parseFromString(text, "text/html").body.children;
  removeSheet();
  document.getElementById("print").append(...pages);
  document.documentElement.dataset.paper = paper;
  // Phones return from print() at once and draw the pages later, again at each change of settings.
  watching = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, (event) => event.repeat || removeSheet(), { capture: true, signal: watching.signal });
  }
  window.print();
}

function removeSheet() {
  watching.abort();
  document.getElementById("print").replaceChildren();
  delete document.documentElement.dataset.paper;
}
