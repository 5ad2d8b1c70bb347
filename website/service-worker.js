// Answers from a copy of the whole site. offline.py puts HASHES, for each file's path, above this.
//
// A file is kept under its hash. So a new version fetches only what has changed, is used only once
// it is whole, and leaves the old one alone for as long as a page of that is open.

const { scope } = registration;
const CACHE = `glowboard ${scope}`; // one host may serve several copies
const AT_ONCE = 3; // of the six connections that a browser may have to a host
const LAST = /^(python\/(paper|pico)|licences|welcome)/; // a child may be waiting for all the rest

const keyOf = (path) => new URL(`${path}?${encodeURIComponent(HASHES[path])}`, scope).href;

async function copySite() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(HASHES).filter((path) => !kept.has(keyOf(path)));
  for (const paths of [missing.filter((path) => !LAST.test(path)), missing.filter((path) => LAST.test(path))]) {
    const copyNext = async () => {
      for (let path; (path = paths.pop()); ) await cache.put(keyOf(path), await download(path));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, copyNext));
  }
}

async function download(path) {
  const address = new URL(path, scope);
  // Some hosts add a line to each page that they serve, so a page's hash is not insisted on.
  const response = await (path.endsWith(".html")
    ? fetch(address, { cache: "reload" })
    : fetch(address, { integrity: HASHES[path] }).catch(() => fetch(address, { integrity: HASHES[path], cache: "reload" })));
  if (!response.ok) throw new Error(`${path} is missing`);
  // Others lead "play.html" on to "play", and a browser refuses such an answer for a page.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function dropOlder() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

addEventListener("install", (event) => event.waitUntil(copySite()));
addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => clients.claim())));

// A page that has just been opened asks for the new version. Another one may be in mid-game.
addEventListener("message", (event) => {
  const ours = ({ url }) => url.startsWith(scope);
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((pages) => pages.filter(ours).length < 2 && skipWaiting()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index";
  const path = [name, `${name}.html`].find((each) => Object.hasOwn(HASHES, each));
  if (path) event.respondWith(caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
