// Keeps one whole release of the site, so that it works offline and never mixes two versions.
// It answers only with that release's files, whichever tab or worker asks. So it has nothing to
// remember about them, and the browser may stop it at any time.

// The build fills in the release's name and the SHA-256 of each of its files.
const RELEASE = {"name": "unbuilt", "files": {}};

const SCOPE = self.registration.scope;
const PAGE = `${SCOPE}index.html`;
// Copies of the site may share an origin. The space keeps "/a/" from matching "/a/b/".
const OUR_CACHES = `jiugong ${SCOPE} `;
const CACHE = OUR_CACHES + RELEASE.name;
const PATHS = new Map(Object.keys(RELEASE.files).map((path) => [new URL(path, SCOPE).href, path]));

// Stands in for a page while the cache lacks part of the release. It keeps asking, because nothing
// tells it when another tab closes.
const WAITING_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Jiugong 九宫</title>
<style>body { max-width: 34em; margin: 15vh auto; padding: 0 24px; font: 1rem/1.6 system-ui, sans-serif }</style>
<main aria-live="polite">
  <h1>Jiugong <span lang="zh">九宫</span></h1>
  <div id="loading">
    <p>The browser has removed Jiugong's offline copy. Downloading it again…</p>
    <p lang="zh">浏览器清除了九宫的离线副本，正在重新下载……</p>
  </div>
  <div id="blocked" hidden>
    <p>Jiugong needs to download its latest version. Check that you are online, then close Jiugong's other tabs and windows. This page will then load by itself.</p>
    <p lang="zh">九宫需要下载最新版本。请确认已联网，再关闭九宫的其他标签页和窗口，本页随后会自动加载。</p>
  </div>
</main>
<script>
  const ask = () => navigator.serviceWorker.controller.postMessage("recover");
  const timer = setInterval(ask, 500);
  navigator.serviceWorker.onmessage = async ({ data }) => {
    document.getElementById("loading").hidden = data === "blocked";
    document.getElementById("blocked").hidden = data !== "blocked";
    if (data === "update") (await navigator.serviceWorker.getRegistration()).waiting?.postMessage("activate");
    if (data === "reload") {
      clearInterval(timer);
      navigator.serviceWorker.onmessage = null;
      location.reload();
    }
  };
  ask();
</script>`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(takeOver(event.source));
  if (event.data === "recover") event.waitUntil(recover(event.source));
});

self.addEventListener("fetch", (event) => {
  const url = fileAt(event.request.url);
  if (event.request.method === "GET" && PATHS.has(url)) event.respondWith(answer(url, event));
});

function fileAt(url) {
  const address = url.split(/[?#]/)[0];
  return address === SCOPE ? PAGE : address;
}

async function install() {
  // Nothing is stored until everything has arrived and been checked.
  const files = await Promise.all([...PATHS.keys()].map(async (url) => [url, await obtain(url)]));
  const inUse = await caches.has(CACHE); // only when a release is rolled back
  try {
    const cache = await caches.open(CACHE);
    for (const [url, response] of files) await cache.put(url, response);
  } catch (error) {
    if (!inUse) await caches.delete(CACHE);
    throw error;
  }
}

// While another tab runs this release, this service worker must stay: the next one would give
// that tab the files of its own.
async function hasOtherTabs(asker) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.some((tab) => tab.id !== asker.id && fileAt(tab.url) === PAGE);
}

async function takeOver(asker) {
  if (await hasOtherTabs(asker)) asker.postMessage("other tabs");
  else await self.skipWaiting();
}

// Tells the waiting page what to do: reload, wait, or switch to the next release.
async function recover(asker) {
  await refilling;
  if ((await isStored()) && (await cached(fileAt(asker.url)))) return asker.postMessage("reload");
  if ((await hasOtherTabs(asker)) || (await isOffline())) return asker.postMessage("blocked");
  if (self.registration.installing) return asker.postMessage("loading");
  if (self.registration.waiting) return asker.postMessage("update");
  // No release can be stored, so the page must come from the server, as on a first visit.
  await self.registration.unregister();
  asker.postMessage("reload");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(url, event) {
  const navigates = event.request.mode === "navigate";
  const kept = await cached(url);
  // A page starts only if all of its release is here, since the server may no longer have the rest.
  // Offline, what is left is the most that it can get.
  if (kept && (!navigates || (await isStored()) || (await isOffline()))) return kept;
  // The browser or another app on this origin has emptied the cache: fill it again.
  event.waitUntil(refill());
  if (navigates) return new Response(WAITING_PAGE, { headers: { "Content-Type": "text/html" } });
  return obtain(url).catch(() => Response.error());
}

function cached(url) {
  return caches.match(url, { cacheName: CACHE }).catch(() => null); // may be corrupt
}

// Whether the cache has every file of the release.
async function isStored() {
  try {
    const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
    return [...PATHS.keys()].every((url) => stored.has(url));
  } catch {
    return false;
  }
}

function isOffline() {
  return fetch(location.href, { cache: "no-store" }).then(() => false, () => true);
}

let refilling = null;
function refill() {
  refilling ??= install()
    .catch(() => self.registration.update()) // this release may be gone from the server
    .catch(() => {}) // offline
    .finally(() => (refilling = null));
  return refilling;
}

// The file from the cheapest place that has the right bytes: an earlier release, the HTTP cache,
// the server, and last the server under an address that no proxy has seen.
async function obtain(url) {
  const hash = RELEASE.files[PATHS.get(url)];
  const sources = [
    () => caches.match(url).catch(() => null),
    () => fetch(url),
    () => fetch(url, { cache: "reload" }),
    () => fetch(`${url}?${hash}`, { cache: "no-store" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const body = await response.arrayBuffer();
    if ((await sha256(body)) !== hash) continue;
    // A new response, because a navigation refuses one that came through a redirect.
    const type = response.headers.get("Content-Type");
    return new Response(body, { headers: type ? { "Content-Type": type } : {} });
  }
  throw new Error(`${url} is missing, or is not the file of release ${RELEASE.name}`);
}

async function sha256(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
