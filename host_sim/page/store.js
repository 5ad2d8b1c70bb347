// What the browser keeps for the pages. It is read afresh each time, since another tab may have written.

const PREFIX = "glowboard.";

const refused = new Map(); // what the browser would not take lasts until the page is left

export const keepsAll = () => refused.size === 0;

export function read(key) {
  try {
    return JSON.parse(refused.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

// Each entry as its text, for a backup.
export function everything() {
  try {
    const own = Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX));
    return Object.fromEntries(own.map(([name, text]) => [name.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

export function replaceEverything(entries) {
  for (const key of Object.keys(everything())) localStorage.removeItem(PREFIX + key);
  for (const [key, text] of Object.entries(entries)) write(key, JSON.parse(text));
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// A page that the back button brings out of the cache has missed the events.
export function onOtherTab(work) {
  addEventListener("storage", work);
  addEventListener("pageshow", ({ persisted }) => persisted && work());
}
