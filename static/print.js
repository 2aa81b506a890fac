// Shows and prints pages that the worker has drawn. print.css puts them in place of everything else.

let watching = new AbortController();
let ownTitle = null; // the document's, while it bears a sheet's
let previewed = null;
let previews = 0;

// The markup of each page. None holds another <svg>, and the user's words in it are escaped.
async function fetchPages(url) {
  const text = await (await fetch(url)).text();
  return text.split("</svg>").slice(0, -1).map((page) => page + "</svg>");
}

function parse(page) {
  return new DOMParser().parseFromString(page, "text/html").body.firstElementChild;
}

// A page is filled in only when it scrolls near: a hundred pages at once would freeze the tab.
export async function previewSheet(url, paper, title) {
  const request = ++previews;
  previewed?.observer.disconnect();
  previewed = null; // the earlier pages must not be printed while these are fetched
  const pages = await fetchPages(url);
  const root = document.getElementById("preview");
  if (request !== previews || !root) return;
  const blanks = pages.map((page) => parse(page.slice(0, page.indexOf(">") + 1)));
  const fill = (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      target.append(...parse(pages[blanks.indexOf(target)]).childNodes);
    }
  };
  const observer = new IntersectionObserver(fill, { root, rootMargin: "100%" });
  previewed = { pages, paper, title, observer };
  root.replaceChildren(...blanks);
  blanks.forEach((blank) => observer.observe(blank));
}

export async function printSheet(url, paper, title) {
  placeSheet(await fetchPages(url), paper, title);
  window.print();
}

// The browser's own Print command takes the pages of the preview.
addEventListener("beforeprint", () => {
  if (ownTitle === null && previewed && document.querySelector('#preview[aria-busy="false"] > svg')) {
    placeSheet(previewed.pages, previewed.paper, previewed.title);
  }
});

function placeSheet(pages, paper, title) {
  removeSheet();
  document.getElementById("print").append(...pages.map(parse));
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
