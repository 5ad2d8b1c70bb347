"""Things that several of the welcome page's pictures show."""

from host_sim.overlay import pen
from host_sim.overlay.art import parts

CARDBOARD, CARDBOARD_SIDE = "#f7d48c", "#e0ad5e"
TAPE = "#24222e"


def light(x: float, y: float, radius: float, hue: str | None, reach: float = 2.6) -> str:
    """An LED, which is dark if it has no hue. Its glow reaches so many times its radius."""
    if not hue:
        return pen.disc(x, y, radius * 0.8, parts.SLATE)
    name = f"glow-{x:.0f}-{y:.0f}"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{hue}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0.2, 0.95), (0.5, 0.4), (1, 0))
    )
    return (
        f'<radialGradient id="{name}">{stops}</radialGradient>'
        + pen.disc(x, y, radius * reach, f"url(#{name})")
        + pen.disc(x, y, radius, hue)
        + pen.disc(x, y, radius * 0.55, pen.tint(hue, 0.2))
    )


def hand() -> str:
    """It points up, with its fingertip at (0, 0), and its arm reaches out of the picture."""
    outline = (
        "M-8 8C-8 -3 8 -3 8 8V32C10 25 22 26 22 35C25 29 35 31 35 40C39 35 47 38 47 46"
        "V64C47 76 42 80 40 90H0C-4 78 -18 68 -25 54C-29 45 -19 40 -14 47L-8 55Z"
    )
    return (
        pen.shape(outline, parts.SKIN, 3)
        + pen.line("M8 32V44M22 35V46M35 40V49", 2.4)
        + pen.rect(-4, 87, 48, 160, parts.TEAL, 5, 3)
    )


def box() -> str:
    """The starter: 120 wide, with the middle of its front's lower edge at (0, 0)."""
    cap = pen.place(pen.turn(parts.die(parts.WHITE, parts.INK), 12), 0, 0, 44)
    return (
        pen.shape("M-60 -42L-50 -88H50L60 -42Z", CARDBOARD, 3)
        + pen.rect(-60, -42, 120, 42, CARDBOARD_SIDE, 3, 3)
        + pen.place(parts.star(parts.YELLOW, 7), -32, -21, 25)
        + pen.place(parts.HEART, 0, -20, 23)
        + pen.place(parts.star(parts.SKY, 7), 32, -21, 25)
        + pen.oval(0, -66, 36, 19, parts.INK)
        + pen.shape("M-30 -78V-69A30 16 0 0 0 30 -69V-78Z", parts.GREY, 3)
        + pen.oval(0, -78, 30, 17, parts.WHITE, 3)
        + f'<g transform="translate(0 -78) scale(1 0.58)">{cap}</g>'
    )
