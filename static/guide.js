// Gives the guide the theme that was chosen on the page.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["jiugong.settings"]).theme;
} catch { /* nothing is saved, so the system's theme holds */ }

// The pictures aren't stored for offline use, and the text stands without them.
addEventListener("error", ({ target }) => {
  if (target.tagName === "IMG") target.hidden = true;
}, true);
