// Answers from a copy of the whole site. offline.py puts HASHES, for each file's path, above this.
//
// A file is kept under its hash, and a version is a list of hashes. So a new one fetches only what has
// changed, and is used only once it is whole. The running worker can go over to it by itself: Chromium
// may keep a new worker waiting for minutes while a page is loading.

const { scope } = registration;
const CACHE = `glowboard ${scope}`; // one host may serve several copies
const [IN_USE, NEWEST] = ["version-in-use", "version-newest"].map((name) => scope + name);
const AT_ONCE = 3; // of the six connections that a browser may have to a host
const LAST = /^(python\/(paper|pico)|licences|welcome)/; // a child may be waiting for all the rest

const keyOf = (path, hashes) => `${scope}${path}?${encodeURIComponent(hashes[path])}`;
const kept = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });
const version = async (key) => (await kept(key))?.json() ?? HASHES;

let inUse; // a promise of its hashes

async function copySite() {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(HASHES).filter((path) => !have.has(keyOf(path, HASHES)));
  for (const paths of [missing.filter((path) => !LAST.test(path)), missing.filter((path) => LAST.test(path))]) {
    const copyNext = async () => {
      for (let path; (path = paths.pop()); ) await cache.put(keyOf(path, HASHES), await download(path));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, copyNext));
  }
  await cache.put(NEWEST, new Response(JSON.stringify(HASHES)));
}

async function download(path) {
  const address = scope + path;
  // Some hosts add a line to each page that they serve, so a page's hash is not insisted on.
  const response = await (path.endsWith(".html")
    ? fetch(address, { cache: "reload" })
    : fetch(address, { integrity: HASHES[path] }).catch(() => fetch(address, { integrity: HASHES[path], cache: "reload" })));
  if (!response.ok) throw new Error(`${path} is missing`);
  // Others lead "play.html" on to "play", and a browser refuses such an answer for a page.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function useNewest() {
  const [cache, hashes] = [await caches.open(CACHE), await (inUse = version(NEWEST))];
  await cache.put(IN_USE, new Response(JSON.stringify(hashes)));
  const keys = await cache.keys();
  if (registration.installing) return; // its files are on no list yet
  const lists = [hashes, await version(NEWEST)];
  const wanted = new Set([IN_USE, NEWEST, ...lists.flatMap((list) => Object.keys(list).map((path) => keyOf(path, list)))]);
  await Promise.all(keys.filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

// A page that has just been opened asks for this. If another one is open, that may be in mid-game.
async function renew(page) {
  const isNew = JSON.stringify(await version(NEWEST)) !== JSON.stringify(await version(IN_USE));
  if (!isNew || (await clients.matchAll()).some(({ id }) => id !== page.id)) return;
  await useNewest();
  page.postMessage("renewed");
}

async function copyOf(url) {
  const hashes = await (inUse ??= version(IN_USE));
  const name = new URL(url).pathname.slice(new URL(scope).pathname.length) || "index";
  const path = [name, `${name}.html`].find((each) => Object.hasOwn(hashes, each));
  return path && kept(keyOf(path, hashes));
}

addEventListener("install", (event) => event.waitUntil(copySite()));
addEventListener("activate", (event) => event.waitUntil(useNewest().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(renew(event.source)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(copyOf(url).catch(() => null).then((copy) => copy ?? fetch(event.request)));
});
