// As on the device, banging plays one turn: a tap that only goes on from those made during a show
// takes nothing.

const PAUSE_MS = 600;
const SAME_PLACE = 40; // px

let early = null; // the last tap, if it came too soon
let hammering = false;

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    const ms = performance.now();
    hammering = Boolean(early) && ms - early.ms < PAUSE_MS && Math.hypot(x - early.x, y - early.y) < SAME_PLACE;
    early = hammering || document.body.dataset.ready !== "true" ? { x, y, ms } : null;
  },
  { capture: true },
);
addEventListener("keydown", () => (hammering = false), { capture: true });

export const isHammering = () => hammering;
