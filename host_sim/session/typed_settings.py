"""The settings as the parent has changed them in the editor. What was not typed stays as it is.

`typed` may have `leds`, `leds-per-metre` or `ring`, `players`, and for the fit either `track` or
`ends`, the first and last LED of an even one. Each is text, with commas between LEDs.
"""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from glowboard.companion.layout import first_for_walk
from glowboard.config import fields
from glowboard.config.errors import InputError
from glowboard.config.settings import MOST_LEDS, MOST_PLAYERS, PANEL_LEDS, Settings
from glowboard.config.track import read_track
from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from glowboard.games.manifest import COMPANION
from host_sim.overlay import spacing
from host_sim.session import walk_board


def without_fit(own: Settings, typed: Mapping[str, str]) -> Settings:
    length = fields.number(
        typed.get("leds", str(own.length)).strip(), "leds", PANEL_LEDS, MOST_LEDS
    )
    players = fields.number(typed.get("players", own.players), "players", 0, MOST_PLAYERS)
    data = _with(_with_track(own.data, []), "players", players)
    if length != own.length:
        data["strip"] = data.get("strip", {}) | {"length": length}
    return Settings(data)


def with_fit(own: Settings, typed: Mapping[str, str], box: BaseBox) -> Settings:
    """Refuses a fit that does not match the box's walk. A box without one leaves it to another."""
    settings = without_fit(own, typed)
    usable = settings.usable
    paper = boxes.led_layout(box, COMPANION, {}, usable)
    track: list[Any] = own.track
    if "ends" in typed and paper.walk:
        ends = _listed(typed["ends"])[: min(2, len(paper.walk))]
        leds = read_track(ends, first_for_walk(paper), usable)
        # Ends that are too close give too few LEDs, which is then named below.
        steps = min(len(paper.walk), abs(leds[-1] - leds[0]) + 1)
        track = walk_board.evenly(leds[0], leds[-1], steps)
    elif "track" in typed:
        track = _listed(typed["track"]) if typed["track"] else []
    track = track and read_track(track, PANEL_LEDS, usable)
    if error := boxes.led_layout(box, COMPANION, {}, usable, track).track_error:
        raise error
    return Settings(_with_track(settings.data, track))


def leds_per_metre(settings: Settings, typed: Mapping[str, str]) -> int:
    """Refuses a number for which no overlay can be printed."""
    place = "leds-per-metre"
    text = typed.get(place, str(spacing.USUAL)).strip()
    count = fields.number(text, place, spacing.SPARSEST, spacing.DENSEST)
    try:
        spacing.along_strip(settings, count)
    except InputError as error:
        error.place = place  # of the two that make the spacing, the editor has only this
        raise
    return count


def ring(settings: Settings, typed: Mapping[str, str]) -> int | None:
    """Its diameter in millimetres, or None for a strip."""
    if "ring" not in typed:
        return None
    diameter = fields.number(typed["ring"].strip(), "ring", *spacing.RINGS)
    try:
        spacing.round_ring(settings, diameter)
    except InputError as error:
        error.place = "ring"
        raise
    return diameter


def _listed(leds: str) -> list[str]:
    """A comma within one of them is escaped as in an address."""
    return [unquote(led).strip() for led in leds.split(",")]


def _with_track(data: Any, track: list[int]) -> dict[str, Any]:
    return _with(data, "layout", _with(data.get("layout", {}), "track", track))


def _with(data: dict[str, Any], key: str, value: object) -> dict[str, Any]:
    """An empty value is left out, as in a file that has no need of it."""
    return {name: kept for name, kept in (data | {key: value}).items() if name != key or value}
