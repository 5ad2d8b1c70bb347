// Loads the page's script. If the simulator goes away meanwhile, the page loads again when it is back.

const RETRY_MS = 1000;

const answers = () => fetch("games.json").then(({ ok }) => ok, () => false);

try {
  await import(document.body.dataset.script);
} catch (error) {
  if (await answers()) throw error;
  while (!(await answers())) await new Promise((done) => setTimeout(done, RETRY_MS));
  location.reload();
}
