"""The case, the strip and the dice card, at their own sizes."""

from docs.drawing.moment import Moment
from docs.drawing.view import PITCH, block, cylinder, faded, flat, led_x, seen_at, shadow
from glowboard.config.settings import PANEL_LEDS
from glowboard.games import boxes
from glowboard.games.licht_aus import ANIMALS
from glowboard.games.manifest import COMPANION
from hardware.generate.case import measurements
from host_sim.overlay import pen, pictures
from host_sim.overlay.art import parts
from host_sim.overlay.strip import Overlay

_BOX = boxes.stand_in("licht-aus")
_CASE_LEFT, _CASE_FRONT = -62, -88
_PLASTIC = "#33303f"
_STRIP_WIDTH = 10
_FULL = 110  # the value of a channel that looks fully lit, as on the simulator's page


def case() -> str:
    sizes = measurements()
    wall = sizes["wall"]
    width, depth = (inner + 2 * wall for inner in sizes["inner"][:2])
    height = sizes["animals_height"] + sizes["top"] + sizes["floor"]

    def on_top(at: list[float]) -> tuple[float, float]:
        return _CASE_LEFT + wall + at[0], _CASE_FRONT - wall - at[1]

    drawn = _usb_cable(on_top(sizes["pico_at"])[1])
    drawn += _lead(_CASE_LEFT + width, on_top([0, sizes["lead_y"]])[1])
    drawn += block(_CASE_LEFT, _CASE_FRONT - depth, (width, depth, height), "#f7d48c", "#d9a75a")
    x, y = on_top(sizes["piezo_at"])
    holes = "".join(pen.turn(pen.disc(50, 5, 11), 60 * at) for at in range(6))
    drawn += flat(pen.place(holes, x, y, 11), height)
    for animal, at in zip(ANIMALS, sizes["animals_at"], strict=True):
        cap = pen.disc(50, 50, 46, pen.WHITE, 4) + pen.place(
            pictures.of(_BOX.game)[animal], 50, 50, 70
        )
        drawn += _button(*on_top(at), height, sizes["small_rim"], cap)
    for name in ("back", "step", "blue", "roll"):
        rim = sizes["big_rim" if name == "roll" else "small_rim"]
        cap = pictures.of()[f"{name}-button"]
        drawn += _button(*on_top(sizes[f"{name}_at"]), height, rim, cap)
    return drawn


def strip(moment: Moment) -> str:
    """Under the dice card, and then on over the board."""
    length = PITCH * len(moment.leds)
    tape = pen.rect(0, -_STRIP_WIDTH / 2, length, _STRIP_WIDTH, "#24222e")
    for led in range(1, len(moment.leds) + 1):
        x = led_x(led)
        tape += "".join(pen.oval(x + PITCH / 2, y, 1.6, 0.7, "#6b5140") for y in (-3, 0, 3))
        tape += pen.rect(x - 2.5, -2.5, 5, 5, "#9a9aa8", 0.5) + pen.disc(x, 0, 1.9, "#5d5a6b")
    return flat(tape + _dice_card(moment), 2)


def lights(moment: Moment) -> str:
    lit = [(led, colour) for led, colour in enumerate(moment.leds, 1) if any(colour)]
    return "".join(_glow(led, colour) for led, colour in lit)


def _dice_card(moment: Moment) -> str:
    row = Overlay(_BOX, COMPANION, {}, moment.settings, "en").row(range(PANEL_LEDS))
    top = -row.windows[0][2]
    drawing = row.svg[row.svg.index(">") + 1 : -len("</svg>")]
    holes = "".join(pen.disc(x, y, row.radius, "#1d1f42") for _, x, y in row.windows)
    edge = pen.rect(0, 0, row.width, row.height, "none", 0, 0.5)
    under = faded(pen.rect(2, 3, row.width, row.height, pen.INK), 0.25)
    return pen.move(under + drawing + holes + edge, 0, top)


def _glow(led: int, colour: list[int]) -> str:
    """An LED is linear and a screen is not, so its hue and its level go through a gamma curve."""
    most = max(colour)
    hue = "#" + bytes(round(255 * (channel / most) ** 0.55) for channel in colour).hex()
    level = min(1, (most / _FULL) ** 0.45)
    stops = ((0.15, level), (0.45, 0.45 * level), (1, 0))
    gradient = "".join(
        f'<stop offset="{at}" stop-color="{hue}" stop-opacity="{opacity:.2f}"/>'
        for at, opacity in stops
    )
    x, y = seen_at(led_x(led), 0, 2)
    reach = 12 if led <= PANEL_LEDS else 34  # the card lets only a little of the light out
    return (
        f'<radialGradient id="led-{led}">{gradient}</radialGradient>'
        + pen.disc(x, y, 3 + reach * level**1.5, f"url(#led-{led})")
        + faded(pen.disc(x, y, 2.8, hue), min(1, 1.5 * level))
        + faded(pen.disc(x, y, 2, pen.WHITE), level**4)
    )


def _button(x: float, y: float, z: float, rim: float, cap: str) -> str:
    drawn = cylinder(x, y, rim / 2, z, rim / 8, _PLASTIC)
    return drawn + flat(pen.place(cap, x, y, 0.92 * rim), z + rim / 5)


def _lead(x: float, y: float) -> str:
    """From the case's right wall round to the strip, with the plug halfway."""
    way = f"M{x - 5} {y}C{x + 50} {y} {x + 40} -66 {x - 10} -66H0C-40 -66 -40 0 0 0"
    wires = pen.line(way, 6) + pen.line(way, 4.8, parts.RED) + pen.line(way, 1.6, pen.WHITE)
    return shadow(pen.line(way, 3)) + flat(wires) + block(40, -71, (26, 10, 6), _PLASTIC, pen.INK)


def _usb_cable(y: float) -> str:
    way = f"M{_CASE_LEFT + 5} {y}C{_CASE_LEFT - 30} {y} {_CASE_LEFT - 10} {y - 90} -160 {y - 110}"
    return shadow(pen.line(way, 4)) + flat(pen.line(way, 5) + pen.line(way, 3.6, pen.WHITE))
