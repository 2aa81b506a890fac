// Shows and prints pages that the worker has drawn. print.css puts them in place of everything else.

let watching = new AbortController();
let ownTitle = null; // the document's, while it bears a sheet's
let previewed = null;

async function fetchPages(url) {
  const text = await (await fetch(url)).text();
  return [...new DOMParser().parseFromString(text, "text/html").body.children];
}

export async function previewSheet(url, paper, title) {
  const mine = (previewed = { paper, title });
  const pages = await fetchPages(url);
  if (previewed === mine) document.getElementById("preview")?.replaceChildren(...pages);
}

export async function printSheet(url, paper, title) {
  placeSheet(await fetchPages(url), paper, title);
  window.print();
}

// The browser's own Print command takes the pages of the preview.
addEventListener("beforeprint", () => {
  const pages = [...document.querySelectorAll('#preview[aria-busy="false"] > svg')];
  if (pages.length && ownTitle === null) {
    placeSheet(pages.map((page) => page.cloneNode(true)), previewed.paper, previewed.title);
  }
});

function placeSheet(pages, paper, title) {
  removeSheet();
  document.getElementById("print").append(...pages);
  document.documentElement.dataset.paper = paper;
  // A PDF takes its title, and the name of its file, from the document.
  ownTitle = document.title;
  document.title = title;
  // Phones return from print() at once and draw the pages later, again at each change of settings.
  watching = new AbortController();
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, (event) => event.repeat || removeSheet(), { capture: true, signal: watching.signal });
  }
}

function removeSheet() {
  watching.abort();
  document.getElementById("print").replaceChildren();
  delete document.documentElement.dataset.paper;
  if (ownTitle !== null) document.title = ownTitle;
  ownTitle = null;
}
