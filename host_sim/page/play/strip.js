// The paper overlay in rows, and the LEDs glowing through it.

import { byId, drawingUrl, range, svg } from "../dom.js";

const WIDTH = 300;
const GAP = 2.2;
const WORTH_HALVING = 1.15; // how much larger the pictures must get, on an upright screen
const FULL = 110; // the PWM value that looks fully lit; the default brightness stays just below

const overlay = byId("overlay");
const canvas = byId("lights");
let scene, menu, laid;
let windows = [];
let leds = "";
let due = false;

// Each row in `cuts` pieces, one below the other. A piece's `box` is the part of its paper on show.
function arrange(cuts) {
  const { rows, ribbon } = scene;
  let y = 0;
  const pieces = rows.flatMap((row, at) => {
    // The menu's pictures are below the panel. There is room for them or for the game's, not both.
    const top = menu || (at && row.spare) ? ribbon[0] : 0;
    const bottom = (at ? !menu && !row.spare : menu) ? row.height : ribbon[1];
    const pitch = row.width / row.windows.length;
    const most = Math.ceil(Math.round(row.windows.length / row.share) / cuts);
    const scale = WIDTH / (most * pitch);
    return range(Math.ceil(row.windows.length / most)).map((cut) => {
      const spots = row.windows.slice(cut * most, (cut + 1) * most);
      const box = { y, width: spots.length * pitch * scale, height: (bottom - top) * scale, rx: 3 };
      const paper = { x: -cut * WIDTH, y: y - top * scale, width: row.width * scale, height: row.height * scale };
      y += box.height + GAP;
      return { row, spots, box, paper, scale };
    });
  });
  const { clientWidth, clientHeight } = byId("strip");
  return { cuts, pieces, height: y - GAP, zoom: cuts * Math.min(clientWidth / WIDTH, clientHeight / y) };
}

function fit() {
  const [whole, halved] = [arrange(1), arrange(2)];
  const { cuts, pieces, height } = !menu && halved.zoom > WORTH_HALVING * whole.zoom ? halved : whole;
  shine(leds);
  if (cuts === laid) return;
  laid = cuts;
  windows = [];
  const drawn = pieces.map(({ row, spots, box, paper, scale }, at) => {
    for (const [led, x, y] of spots) {
      windows[led] = { x: paper.x + x * scale, y: paper.y + y * scale, radius: row.radius * scale };
    }
    return svg(
      "g",
      {},
      svg("clipPath", { id: `row-${at}` }, svg("rect", box)),
      svg("image", { ...paper, href: drawingUrl(row.svg), "clip-path": `url(#row-${at})` }),
      svg("rect", { ...box, class: "edge" }),
    );
  });
  overlay.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
  overlay.replaceChildren(...drawn);
}

export function lay(newScene, inMenu) {
  [scene, menu, laid] = [newScene, inMenu, null];
  fit();
}

export function shine(hex) {
  leds = hex;
  if (!due) requestAnimationFrame(draw);
  due = true;
}

// An LED is linear and a screen is not, so both its hue and its level go through a gamma curve.
function appearance(led) {
  const channels = [0, 2, 4].map((at) => parseInt(leds.substr(6 * led + at, 2), 16) || 0);
  const most = Math.max(...channels);
  const hue = channels.map((value) => Math.round(255 * (value / (most || 1)) ** 0.55));
  return { hue: hue.join(" "), level: (most / FULL) ** 0.45 };
}

function draw() {
  due = false;
  const frame = canvas.getBoundingClientRect();
  const ratio = devicePixelRatio;
  canvas.width = frame.width * ratio;
  canvas.height = frame.height * ratio;
  const pen = canvas.getContext("2d");
  pen.setTransform(ratio, 0, 0, ratio, -frame.x * ratio, -frame.y * ratio);
  const { a, b, c, d, e, f } = overlay.getScreenCTM();
  pen.transform(a, b, c, d, e, f);
  const disc = ({ x, y }, radius, ...stops) => {
    pen.fillStyle = pen.createRadialGradient(x, y, 0, x, y, radius);
    for (const stop of stops) pen.fillStyle.addColorStop(...stop);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  for (const spot of windows) disc(spot, spot.radius * 1.08, [0, "#1d1f42"], [1, "#0e0f26"]);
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

new ResizeObserver(() => scene && fit()).observe(canvas);
