// A drawing shrinks with its panel, but its text must stay large enough to read.

export const LEAST_TEXT = 12.2; // pixels, with a little to spare for rounding

const WIDEST_LABEL = 104; // in the drawing, where spaces are 100 apart

export function enlargeSmallText(drawing) {
  const sizes = [...drawing.querySelectorAll("text")].map((text) => {
    const { a, b } = text.getScreenCTM();
    return { text, size: parseFloat(getComputedStyle(text).fontSize), least: LEAST_TEXT / Math.hypot(a, b) };
  });
  for (const { text, size, least } of sizes) if (size < least) text.style.fontSize = `${least}px`;
}

const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

// For a drawing that cannot scroll: a label that then finds no room is left out.
export function fitLabels(drawing) {
  const labels = [...drawing.querySelectorAll("text")];
  for (const text of labels) Object.assign(text.style, { fontSize: "", display: "" });
  enlargeSmallText(drawing);
  const kept = [];
  const crowded = labels.filter((text) => {
    const box = text.getBoundingClientRect();
    const tooWide = text.style.fontSize && (text.hasAttribute("textLength") || text.getBBox().width > WIDEST_LABEL);
    if (tooWide || kept.some((other) => overlap(box, other))) return true;
    kept.push(box);
    return false;
  });
  for (const text of crowded) text.style.display = "none";
}
