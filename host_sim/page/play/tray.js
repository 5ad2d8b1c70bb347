// The row of tiles and badges below the caption. What it has no room for is a tap away.

import { byId } from "../dom.js";

const [tray, row, more] = ["tray", "tray-row", "tray-more"].map(byId);
const STAYS_IN_VIEW = 30; // px, so that a tile that was cut off then shows whole

// Not by `scrollWidth`, which also counts a tile that is bouncing.
function overflows() {
  const parts = [...row.children].map((part) => part.getBoundingClientRect()).filter(({ width }) => width);
  const span = (from, to) => Math.max(...parts.map((part) => part[to])) - Math.min(...parts.map((part) => part[from]));
  return span("left", "right") > row.clientWidth + 1 || span("top", "bottom") > row.clientHeight + 1;
}

export function fit() {
  const [{ scrollLeft, scrollTop }, wasWhole] = [row, more.hidden];
  more.hidden = true;
  tray.dataset.crowded = false;
  tray.dataset.crowded = overflows(); // which leaves out some words, and may be enough
  more.hidden = !overflows();
  row.scrollTo(scrollLeft, scrollTop);
  if (wasWhole && !more.hidden) row.querySelector("[aria-current='true']")?.scrollIntoView({ block: "nearest" });
}

// From the end it goes back to the start.
more.onclick = () => {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = row;
  row.scrollBy(clientWidth - STAYS_IN_VIEW, clientHeight - STAYS_IN_VIEW);
  if (row.scrollLeft === scrollLeft && row.scrollTop === scrollTop) row.scrollTo(0, 0);
};
