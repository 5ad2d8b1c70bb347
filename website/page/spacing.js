// How far apart the LEDs are. Only the overlay depends on it, so it is not in the Pico's settings.

import { read } from "./store.js";

export const FIRST = { shape: "strip", density: "60", ring: "" }; // by their keys in the store

export const kept = (key) => String(read(key) ?? FIRST[key]);

// As host_sim/session/typed_settings.py takes it.
export const query = () => (kept("shape") === "ring" ? { ring: kept("ring") } : { "leds-per-metre": kept("density") });
