"""The paint for each of the firmware's lights, so that a picture has the colour of its LED."""

from glowboard.ui.lights import colours
from host_sim.overlay.art import parts

_PAINTS = {
    colours.RED: parts.RED,
    colours.ORANGE: parts.ORANGE,
    colours.YELLOW: parts.YELLOW,
    colours.GREEN: parts.GREEN,
    colours.TEAL: parts.TEAL,
    colours.BLUE: parts.BLUE,
    colours.PURPLE: parts.PURPLE,
    colours.PINK: parts.PINK,
    colours.BEIGE: parts.BEIGE,
    colours.WHITE: parts.GREY,
}


def of_light(light: int) -> str:
    return _PAINTS.get(light, f"#{light:06x}")


def rainbow(at: int) -> str:
    """Of the light at that place in a row, such as a menu item's."""
    return of_light(colours.rainbow(at))
