"""The doctor's tests of the buttons and the strip, which need a person at the device."""

import json
from collections.abc import Sequence

from glowboard.config.errors import InputError
from glowboard.config.json import parse
from glowboard.config.settings import FILE, MOST_LEDS, PANEL_LEDS, Settings
from glowboard.ui.buttons import NAMES
from host_sim.common.terminal import say
from host_sim.usb.checkup import Findings
from host_sim.usb.link import Link

PRESS_SECONDS = 15

_EDGE_PINS = (*range(23), 26, 27, 28)
_COLOURS = ("red", "green", "blue")
_BRIGHTEST = 40  # of 255


def stuck_buttons(link: Link, settings: Settings, findings: Findings) -> list[str]:
    [down] = link.call("held", [settings.pins[name] for name in NAMES])
    stuck = [name for name in NAMES if settings.pins[name] in down]
    for name in stuck:
        findings.problem(
            f"the {name} button (GP{settings.pins[name]}) is down: if nobody is pressing it, it "
            "is stuck, its wires touch, or a wire is on its NC contact instead of NO"
        )
    if not stuck:
        findings.good("no button is stuck")
    return stuck


def buttons(link: Link, settings: Settings, names: Sequence[str], findings: Findings) -> None:
    """Every free pin is watched, so that a wire in the wrong terminal is found too."""
    free = [
        pin for pin in _EDGE_PINS if pin not in (settings.pins["strip"], settings.pins["piezo"])
    ]
    [low] = link.call("held", free)
    moved = {}
    for name in names:
        pin = settings.pins[name]
        say(f"Press the {name} button.")
        [down] = link.call("pressed", [pin for pin in free if pin not in low], PRESS_SECONDS)
        if down == [pin]:
            findings.good(f"the {name} button works, on GP{pin}")
        elif len(down) == 1:
            moved[name] = down[0]
            findings.problem(f"the {name} button is on GP{down[0]}, and belongs on GP{pin}")
        elif down:
            joined = " and ".join(f"GP{pin}" for pin in down)
            findings.problem(f"the {name} button pulls {joined} down: their wires touch")
        else:
            findings.problem(
                f"the {name} button was not seen in {PRESS_SECONDS} s: "
                f"it must join GP{pin} to ground"
            )
    if moved and _is_allowed({"pins": {**settings.pins, **moved}}):
        say(f"Move the wires, or {_advice({'pins': moved})}")


def colour_order(link: Link, settings: Settings, findings: Findings) -> None:
    try:
        order = _find_order(link, settings)
    finally:
        link.call("light", settings.pins["strip"], b"", 0, 4 * MOST_LEDS)
    if order == settings.order:
        findings.good(f"the strip's colour order is {order}")
    elif order == "dark":
        findings.problem(
            f"the strip stays dark: check its 5 V and ground, and that GP{settings.pins['strip']} "
            "leads to its DIN end, where the arrows begin"
        )
    elif order and _is_allowed({"strip": {"order": order}}):
        findings.problem(f"the strip's colour order is {order}, and not {settings.order}")
        say(f"To mend it, {_advice({'strip': {'order': order}})}")
    else:
        findings.problem(
            "the strip's colours fit no order that Glowboard knows: check the ground wire and the "
            "level shifter, and that it is a WS2812B or SK6812 strip"
        )


def _find_order(link: Link, settings: Settings) -> str | None:
    """With the wrong number of bytes for each LED, neighbours show different colours."""
    for width in (3, 4):
        first = _show(link, settings, 0, width)
        if first == "dark":
            return first
        if first != "mixed":
            second = _show(link, settings, 1, width)
            if second == first or second not in _COLOURS:
                return None
            [third] = set(_COLOURS) - {first, second}
            return (first[0] + second[0] + third[0] + "w").upper()[:width]
    return None


def _show(link: Link, settings: Settings, channel: int, width: int) -> str:
    lit = settings.skip + PANEL_LEDS
    # Should the LEDs be narrower than guessed, no more channels than these light up.
    value = min(_BRIGHTEST, (settings.max_milliamps - settings.length) * 255 // (20 * lit))
    led = bytes(value if at == channel else 0 for at in range(width))
    link.call("light", settings.pins["strip"], led, lit, 4 * (MOST_LEDS - lit))
    return _ask("What colour are the strip's first LEDs?", (*_COLOURS, "mixed", "dark"))


def _ask(question: str, answers: Sequence[str]) -> str:
    while True:
        typed = input(f"{question} ({', '.join(answers)}) ").strip().lower()
        for answer in answers:
            if typed and answer.startswith(typed):
                return answer


def _is_allowed(data: object) -> bool:
    try:
        Settings(parse(json.dumps(data).encode()))
    except InputError:
        return False
    return True


def _advice(change: object) -> str:
    return f"put {json.dumps(change)} in {FILE} and run `glowboard install --settings {FILE}`."
