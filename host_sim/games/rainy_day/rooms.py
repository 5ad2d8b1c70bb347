"""A room's name and paint, alike on paper and on the page."""

from collections.abc import Mapping

from glowboard.games.rainy_day.base_screen import room_colours
from glowboard.games.rainy_day.box import Box
from host_sim.overlay import paints


def name(colour: str, words: Mapping[str, str]) -> str:
    """A colour that we do not know stays as the family wrote it."""
    return words.get("centre" if colour == "centre" else f"colour-{colour}", colour)


def paint(box: Box, colour: str) -> str:
    return paints.of_light(room_colours(box)[box.rooms.index(colour)])
