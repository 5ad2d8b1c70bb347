// The game that the page is on now, and each game's own scripts and styles.

import { html } from "./dom.js";

const parts = await (await fetch("games.json")).json();

export const GAMES = Object.keys(parts);

export let game = null;

export function useGame(name) {
  game = document.body.dataset.game = name;
}

// The module of that file name, for each game that has one.
export async function scripts(name) {
  const owners = GAMES.filter((owner) => parts[owner].files[name]);
  return Object.fromEntries(await Promise.all(owners.map(async (owner) => [owner, await import(`../${parts[owner].files[name]}`)])));
}

export const pictureUrl = (name) => `pictures/${parts[game]?.pictures.includes(name) ? `${game}/` : ""}${name}.svg`;

export const icon = (name) => html("img", { class: "icon", src: pictureUrl(name), alt: "" });

// No name hides the image.
export function showPicture(image, name) {
  image.hidden = !name;
  if (name && image.getAttribute("src") !== pictureUrl(name)) image.src = pictureUrl(name);
}

const addStyle = (href) =>
  new Promise((done) => document.head.append(html("link", { rel: "stylesheet", href, onload: done, onerror: done })));

await Promise.all(GAMES.flatMap((owner) => Object.values(parts[owner].files)).filter((address) => address.endsWith(".css")).map(addStyle));
