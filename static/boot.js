// Runs before Python does: explains a start that fails, and keeps what the visitor does meanwhile.
// Old syntax on purpose, so that an old browser gets as far as being told so.
(function () {
  "use strict";
  var SLOW_AFTER_MS = 20000;
  var LONGEST_TEXT = 10000;
  var OWN_FILES = [
    "page.toml", "static/boot.js", "static/shelf.js", "static/style.css", "static/ui/main.py",
    "static/page.json", "static/later.json", "static/worker.py", "static/solver.zip"
  ];
  var root = document.documentElement;

  function explain(problem) {
    var known = root.getAttribute("data-problem");
    if (!root.hasAttribute("data-ready") && (!known || known === "slow")) {
      root.setAttribute("data-problem", problem);
    }
  }

  if (/^zh/i.test(navigator.language)) root.lang = "zh";
  if (location.protocol === "file:") explain("file");
  if (!(window.WebAssembly && window.structuredClone && window.HTMLDialogElement &&
        window.CSS && CSS.supports("width", "1cqw"))) explain("browser");

  addEventListener("error", function (event) {
    var ours = event.filename && event.filename.indexOf(location.origin) === 0;
    if (ours || event.target.tagName === "SCRIPT") explain("failed");
  }, true);
  addEventListener("unhandledrejection", function (event) {
    // PyScript opens a database that the page has no use for, so a refusal stops nothing.
    var reason = event.reason || {};
    if (reason.name === "SecurityError" || (window.IDBRequest && reason.target instanceof IDBRequest)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      explain("failed");
    }
  });
  addEventListener("mpy:done", function () { explain("failed"); }); // Python ended without a page
  addEventListener("online", function () {
    if (root.getAttribute("data-problem") === "failed") location.reload();
  });
  setTimeout(function () { explain("slow"); }, SLOW_AFTER_MS);

  // A paste or a drop can be read only while it is being dispatched, so keep a copy.
  function copyOf(event) {
    var data = event.clipboardData || event.dataTransfer;
    var text = data.getData("text/plain");
    var copy = { files: [].slice.call(data.files), getData: function () { return text; } };
    event.preventDefault();
    return {
      type: event.type, target: event.target, clipboardData: copy, dataTransfer: copy,
      preventDefault: function () {}
    };
  }

  // The first drawing replaces a button's words, on which the click may have landed.
  function copyOfClick(event) {
    return {
      type: event.type, target: event.target.closest("[data-action]") || event.target,
      detail: event.detail, timeStamp: event.timeStamp, clientX: event.clientX, clientY: event.clientY,
      ctrlKey: event.ctrlKey, metaKey: event.metaKey, shiftKey: event.shiftKey,
      preventDefault: function () {}
    };
  }

  // MicroPython can't catch an exception that JavaScript throws, and blocked or full storage does.
  window.safeStorage = {
    get: function (area, key) {
      try { return window[area].getItem(key) || ""; } catch (_) { return ""; }
    },
    set: function (area, key, text) {
      try { window[area].setItem(key, text); return true; } catch (_) { return false; }
    },
    remove: function (area, key) {
      try { window[area].removeItem(key); } catch (_) { /* then it can't be read either */ }
    },
    keys: function (area) {
      try { return Object.keys(window[area]); } catch (_) { return []; }
    }
  };

  // Before the first paint, so that the page never flashes in the other theme or on another screen.
  var dark = matchMedia("(prefers-color-scheme: dark)");
  var chosenTheme = "system";
  window.applyTheme = function (theme) {
    chosenTheme = theme;
    var isDark = theme === "dark" || (theme !== "light" && dark.matches);
    root.setAttribute("data-theme", isDark ? "dark" : "light");
    document.querySelector('meta[name="theme-color"]').content = isDark ? "#15171c" : "#f7f5f0";
  };
  dark.onchange = function () { applyTheme(chosenTheme); };
  var settings = {};
  try { settings = JSON.parse(safeStorage.get("localStorage", "jiugong.settings")) || {}; } catch (_) { /* none yet */ }
  applyTheme(settings.theme);
  if (settings.language === "en" || settings.language === "zh") root.lang = settings.language;
  if (/^#\/./.test(location.hash)) {
    root.setAttribute("data-screen", "loading");
    root.removeAttribute("data-board");
  }

  // Loops over elements, which would cost MicroPython a call each time round.
  window.idsWithin = function (holder) {
    return [].map.call(holder.querySelectorAll("[id]"), function (it) { return it.id; }).join(" ");
  };
  window.addItems = function (list, first, end) {
    for (var index = first; index < end; index++) {
      var item = list.querySelector("template").content.firstElementChild.cloneNode(true);
      item.id = list.id + "-" + index;
      item.setAttribute("data-arg", index);
      item.querySelectorAll("[data-part]").forEach(function (part) {
        part.id = item.id + "-" + part.dataset.part;
        part.setAttribute("data-arg", index);
      });
      list.append(item);
    }
  };

  window.installOffer = null;
  addEventListener("beforeinstallprompt", function (event) {
    event.preventDefault();
    window.installOffer = event;
  });

  // The text of a field, a paste or a drop; as a Blob when it could fill MicroPython's memory.
  window.textOf = function (source) {
    var text = source.getData ? source.getData("text/plain") : source.value;
    return text.length > LONGEST_TEXT ? new Blob([text]) : text;
  };

  // A bundle's texts by path, or false if it didn't come. A download is shared, and a failed one is
  // tried again. MicroPython is far slower at parsing a bundle and writing its files.
  var downloads = {};
  window.fetchBundle = function (address) {
    downloads[address] = downloads[address] || fetch(address)
      .then(function (response) { return response.ok ? response.json() : Promise.reject(); })
      .catch(function () { delete downloads[address]; return false; });
    return downloads[address];
  };
  var folders = {}; // making one again would throw and catch an error for each file
  window.unpackBundle = function (bundle, fileSystem) {
    Object.keys(bundle).forEach(function (path) {
      var folder = "/" + path.slice(0, path.lastIndexOf("/") + 1);
      if (!folders[folder]) fileSystem.mkdirTree(folder);
      folders[folder] = true;
      fileSystem.writeFile(path, bundle[path]);
    });
  };
  // A reload checks only the page with the server, so the HTTP cache may go on mixing two releases.
  var refetching;
  window.refetchRelease = function () {
    refetching = refetching || Promise.all(OWN_FILES.map(function (path) {
      return fetch("./" + path, { cache: "no-cache" })
        .then(function (response) { return response.blob(); })
        .catch(function () {});
    }));
    return refetching;
  };
  // A route, a game or a variant needs the later bundle at once, so it comes beside the first.
  if (/^#\/.|[#&](v=[^1]|[en]=)/.test(location.hash) && !root.hasAttribute("data-problem")) fetchBundle("./static/later.json");

  window.earlyEvents = [];
  ["keydown", "click", "change", "paste", "drop"].forEach(function (type) {
    document.addEventListener(type, function (event) {
      if (root.hasAttribute("data-ready")) return;
      if (type === "click" && event.target.closest("a[data-action]")) event.preventDefault();
      if (event.key === " " && event.target === document.body) event.preventDefault();
      var copy = { click: copyOfClick, paste: copyOf, drop: copyOf }[type];
      window.earlyEvents.push(copy ? copy(event) : event);
    });
  });
  // Without this the browser would leave the page to show a dropped file.
  document.addEventListener("dragover", function (event) { event.preventDefault(); });
})();
