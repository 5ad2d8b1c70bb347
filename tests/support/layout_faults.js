// All that is wrong with the page's layout as it stands: small, clipped or colliding text, scrolling.
async () => {
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) faults.push("the page scrolls");
  const edges = ["left", "top", "right", "bottom"];
  const common = (one, other) => Object.fromEntries(edges.map((edge, at) => [edge, (at < 2 ? Math.max : Math.min)(one[edge], other[edge])]));
  const isEmpty = ({ left, top, right, bottom }, slack) => right - left <= slack || bottom - top <= slack;
  const within = (inner, outer) => edges.every((edge, at) => (at < 2 ? outer[edge] - inner[edge] : inner[edge] - outer[edge]) <= 1.5);
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const [element, text] = [node.parentElement, node.data.trim()];
    if (!text || element.closest("option") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    const range = document.createRange();
    range.selectNode(node);
    for (const whole of range.getClientRects()) {
      // A line's box is taller than its letters.
      let shown = { left: whole.left, right: whole.right, top: whole.top + 0.2 * whole.height, bottom: whole.bottom - 0.2 * whole.height };
      for (let outer = element; outer; outer = outer.parentElement) {
        if (getComputedStyle(outer).overflow !== "visible") shown = common(shown, outer.getBoundingClientRect());
      }
      if (isEmpty(shown, 1)) continue;
      if (size < 12) faults.push(`"${text}" is ${size.toFixed(1)} px`);
      const holder = element.closest(".job, .tile, .choice, .pill, #words, #caption, #ending, #way");
      if (!within(shown, (holder ?? page).getBoundingClientRect())) faults.push(`"${text}" sticks out`);
      lines.push({ text, shown, layer: element.closest("#ending, #tools") });
    }
  }
  lines.forEach((one, at) => {
    const hit = lines.slice(at + 1).find((other) => other.layer === one.layer && !isEmpty(common(one.shown, other.shown), 1));
    if (hit) faults.push(`"${one.text}" collides with "${hit.text}"`);
  });
  for (const image of document.querySelectorAll(".choice img, .seen img, .tile img")) {
    if (image.checkVisibility() && !within(image.getBoundingClientRect(), image.closest("button").getBoundingClientRect())) faults.push(`${image.src} sticks out`);
  }
  const tiles = [...document.querySelectorAll("#tray :is(.choice, .seen, .badge)")].filter((tile) => tile.checkVisibility());
  for (const tile of tiles) {
    const frame = tile.closest("#tray-row, #caption");
    const canBeReached = frame.id === "tray-row" && document.getElementById("tray-more").checkVisibility();
    if (!canBeReached && !tile.getAnimations().length && !within(tile.getBoundingClientRect(), frame.getBoundingClientRect())) faults.push(`"${tile.title}" is out of sight`);
  }
  const parts = [...document.querySelectorAll("header > :not(nav, h1), #menu, #board-panel, #walk-frame, #fit, #cells, #caption, #pieces, .button, #soft")]
    .filter((part) => part.checkVisibility())
    .map((part) => [part.id, part.getBoundingClientRect()]);
  parts.forEach(([name, box], at) => {
    if (isEmpty(box, 20)) faults.push(`#${name} has no room`);
    if (!within(box, page.getBoundingClientRect())) faults.push(`#${name} is off the screen`);
    for (const [other, its] of parts.slice(at + 1)) if (!isEmpty(common(box, its), 1)) faults.push(`#${name} covers #${other}`);
  });
  return [...new Set(faults)];
}
