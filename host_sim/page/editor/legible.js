// A drawing shrinks with its panel, but its text must stay large enough to read.

export const LEAST_TEXT = 12.2; // pixels, with a little to spare for rounding

export function enlargeSmallText(drawing) {
  for (const text of drawing.querySelectorAll("text")) {
    const { a, b } = text.getScreenCTM();
    const least = LEAST_TEXT / Math.hypot(a, b);
    if (parseFloat(getComputedStyle(text).fontSize) < least) text.style.fontSize = `${least}px`;
  }
}
