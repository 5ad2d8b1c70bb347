"""Where the LEDs in use lie, in millimetres: along a strip, or round a ring."""

import math
from dataclasses import dataclass

from glowboard.config.errors import InputError
from glowboard.config.settings import PANEL_LEDS, Settings

SPARSEST, USUAL, DENSEST = 10, 60, 160  # LEDs a metre
RINGS = (30, 2000)  # the least and the greatest diameter
PITCH = 1000 / USUAL  # what the pictures are drawn for
NARROW = 13.3  # a picture with less room than this has none for its word below it

_WIDEST = 200  # one LED's piece must fit on a sheet
_WIDEST_MENU = 34  # beyond this, a menu card as long as the panel would come in many parts


@dataclass(frozen=True)
class Spacing:
    pitch: float = PITCH  # from one LED in use to the next; on a ring, along the circle
    ring: float = 0  # the diameter of the circle through the LEDs' middles
    every: int = 1

    @property
    def narrow(self) -> bool:
        return self.pitch < NARROW

    @property
    def numbered(self) -> bool:
        """Whether the menu card names its LEDs by number, since it cannot lie along them."""
        return bool(self.ring) or not NARROW <= self.pitch <= _WIDEST_MENU

    @property
    def window(self) -> float:
        """Its radius. The largest clears a WS2812B's corners, and the smallest its lens."""
        return min(3.5, max(2.6, self.pitch / 2 - 3.9))


def along_strip(settings: Settings, leds_per_metre: float) -> Spacing:
    return _spaced(settings, 1000 / leds_per_metre)


def round_ring(settings: Settings, diameter: float) -> Spacing:
    if settings.fold:
        raise InputError("layout.fold", "a ring has no rows, so this cannot go with --ring")
    apart = math.pi * diameter / settings.length
    if not 1000 / DENSEST <= apart <= 1000 / SPARSEST:
        sizes = (f"{mm:.4g}" for mm in (diameter, round(apart, 2), 1000 / DENSEST, 1000 / SPARSEST))
        raise InputError(
            "--ring",
            "{} LEDs on a ring of {} mm would be {} mm apart, and they must be {} to {}; "
            "measure in millimetres, and give the ring's number of LEDs with `--leds`",
            settings.length,
            *sizes,
        )
    return _spaced(settings, apart, diameter)


def roomier_every(settings: Settings, spacing: Spacing, needed: int) -> int | None:
    """The least `layout.every` that widens a narrow strip enough, if it leaves the LEDs needed."""
    if spacing.ring or not spacing.narrow:
        return None
    every = math.ceil(NARROW * settings.every / spacing.pitch)
    left = len(range(settings.skip, settings.length, every))
    return every if left >= max(needed, PANEL_LEDS) else None


def _spaced(settings: Settings, apart: float, ring: float = 0) -> Spacing:
    pitch = apart * settings.every
    if pitch > _WIDEST:
        raise InputError(
            "layout.every",
            "this puts the lights {} mm apart, and an overlay allows {}",
            round(pitch),
            _WIDEST,
        )
    return Spacing(pitch, ring, settings.every)
