// Runs in each page before its own scripts. Each of `watched` is a promise of milliseconds.

window.watched = {};

// The first change to that attribute after which `holds(element)`.
const change = (attribute, holds) =>
  new Promise((done) => {
    const observer = new MutationObserver((all) => all.some(({ target }) => holds(target)) && (observer.disconnect(), done()));
    observer.observe(document, { subtree: true, attributeFilter: [attribute] });
  });

watched.ready = change("data-ready", (body) => body.dataset.ready === "true").then(() => performance.now());

watched.picture = new Promise((done) => {
  const observer = new PerformanceObserver((list) => {
    const paint = list.getEntries().find(({ element }) => element?.matches("#loading img"));
    if (paint) done(paint.startTime);
  });
  observer.observe({ type: "largest-contentful-paint", buffered: true });
});

// The device answers a press in the tick in which it feels it, so the next drawing has the answer.
// That sets the canvas's width, and a timer set then runs once the frame has been rendered.
addEventListener(
  "keydown",
  ({ timeStamp }) => {
    watched.light = change("class", (button) => button.matches("#roll.felt"))
      .then(() => change("width", (canvas) => canvas.matches("canvas")))
      .then(() => new Promise((done) => setTimeout(done)))
      .then(() => performance.now() - timeStamp);
  },
  true,
);
