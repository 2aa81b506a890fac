// Keeps one whole release of the site, so that it works offline and never mixes two versions.

// The build fills in the release's name and the SHA-256 of each of its files.
const RELEASE = {"name": "unbuilt", "files": {}};

const SCOPE = self.registration.scope;
const PAGE = `${SCOPE}index.html`;
// Copies of the site may share an origin. The space keeps "/a/" from matching "/a/b/".
const OUR_CACHES = `jiugong ${SCOPE} `;
const CACHE = OUR_CACHES + RELEASE.name;
const PATHS = new Map(Object.keys(RELEASE.files).map((path) => [new URL(path, SCOPE).href, path]));

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(takeOver(event.source));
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

// Another open tab would go on running its own release, with this one's files.
async function takeOver(asker) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const others = tabs.filter((tab) => tab.id !== asker.id && fileAt(tab.url) === PAGE);
  if (others.length) asker.postMessage("other tabs");
  else await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(url, event) {
  const kept = await caches.match(url, { cacheName: CACHE }).catch(() => null); // may be corrupt
  if (kept) return kept;
  // The browser or another app on this origin has emptied the cache: fill it again.
  event.waitUntil(refill());
  // A page that comes from the server now gets the server's files. An older one must get its own.
  const navigates = event.request.mode === "navigate";
  followsServer ||= navigates && url === PAGE; // the guide opens beside a page that keeps running
  if (followsServer || navigates) return fetch(event.request);
  return obtain(url).catch(() => Response.error());
}

let followsServer = false;
let refilling = null;
function refill() {
  refilling ??= install()
    .catch(() => {}) // offline, or this release is gone from the server and an update is due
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
