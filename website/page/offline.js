// Has the service worker copy the site, and goes over to a newer version when a page is opened.

const workers = navigator.serviceWorker; // a browser offers none over plain http

// "ready" once the site works without the internet, or else "impossible".
export const outcome = copySite().catch(() => "impossible");

async function copySite() {
  workers.onmessage = () => location.reload();
  workers.controller?.postMessage("renew");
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
