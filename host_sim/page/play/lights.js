// LEDs glowing on a canvas that lies over a drawing.

const FULL = 110; // the PWM value that looks fully lit; the default brightness stays just below

const layers = [];
let leds = "";
let due = false;

// `windows` gives each LED's {x, y, radius} in the SVG drawing or other element, by its number. It may have gaps.
export function lightUp(canvas, drawing, windows) {
  layers.push({ canvas, drawing, windows });
}

// Six hex digits for each LED. Without any, the same again, for a drawing that has changed.
export function shine(hex = leds) {
  leds = hex;
  if (!due) requestAnimationFrame(drawAll);
  due = true;
}

function drawAll() {
  due = false;
  for (const { canvas, drawing, windows } of layers) draw(canvas, drawing, windows());
}

// An LED is linear and a screen is not, so both its hue and its level go through a gamma curve.
function appearance(led) {
  const channels = [0, 2, 4].map((at) => parseInt(leds.substr(6 * led + at, 2), 16) || 0);
  const most = Math.max(...channels);
  const hue = channels.map((value) => Math.round(255 * (value / (most || 1)) ** 0.55));
  return { hue: hue.join(" "), level: (most / FULL) ** 0.45 };
}

function draw(canvas, drawing, windows) {
  const frame = canvas.getBoundingClientRect();
  if (!frame.width) return;
  const ratio = devicePixelRatio;
  canvas.width = frame.width * ratio;
  canvas.height = frame.height * ratio;
  const pen = canvas.getContext("2d");
  pen.setTransform(ratio, 0, 0, ratio, -frame.x * ratio, -frame.y * ratio);
  const { x, y } = drawing.getBoundingClientRect();
  const { a, b, c, d, e, f } = drawing.getScreenCTM?.() ?? new DOMMatrix().translate(x, y);
  pen.transform(a, b, c, d, e, f);
  const disc = ({ x, y }, radius, ...stops) => {
    pen.fillStyle = pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const stop of stops) pen.fillStyle.addColorStop(...stop);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  windows.forEach((spot) => disc(spot, spot.radius * 1.08, [0, "#1d1f42"], [1, "#0e0f26"]));
  windows.forEach((spot, led) => {
    const { hue, level } = appearance(led);
    if (!level) return;
    const tint = (alpha) => `rgb(${hue} / ${Math.min(alpha, 1)})`;
    const glow = level ** 2;
    const reach = spot.radius * (1.5 + 2.7 * level);
    disc(spot, reach, [0.2, tint(glow)], [0.5, tint(0.42 * glow)], [1, tint(0)]);
    disc(spot, spot.radius * 1.08, [0, tint(1.35 * level)], [1, tint(1.05 * level)]);
    disc(spot, spot.radius * 0.8, [0, `rgb(255 255 255 / ${0.9 * glow ** 2})`], [1, "#fff0"]);
  });
}
