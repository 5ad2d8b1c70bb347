// Has the service worker copy the site, and goes over to a newer version when a page is opened.

const ASK_AGAIN_MS = 3000;

const workers = navigator.serviceWorker; // a browser offers none over plain http

// "ready" once the site works without the internet, or else "impossible".
export const outcome = copySite().catch(() => "impossible");

// It asks until somebody touches the page, since a page that has just been closed may still count as open.
// The browser may also change the worker, and with it the version, while this page is loading.
function askForNewest() {
  const ask = () => workers.controller.postMessage("renew");
  const asking = setInterval(ask, ASK_AGAIN_MS);
  workers.onmessage = workers.oncontrollerchange = () => location.reload();
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => clearInterval(asking));
  ask();
}

async function copySite() {
  if (workers.controller) askForNewest();
  const earlier = await workers.getRegistration();
  // The page comes first, so that on a slow line the copy does not keep a child waiting.
  if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
  if (document.getElementById("loading")) await (await import("./loading.js")).uncovered;
  const { active, installing } = await workers.register("service-worker.js").catch((error) => earlier ?? Promise.reject(error));
  if (active) return "ready";
  const failed = new Promise((_, fail) => installing?.addEventListener("statechange", () => installing.state === "redundant" && fail()));
  await Promise.race([workers.ready, failed]);
  return "ready";
}
