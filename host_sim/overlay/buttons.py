"""The buttons as labels, the card and the page show them."""

from glowboard.engine.box import BaseBox
from glowboard.games.manifest import REFEREE
from glowboard.ui.buttons import BACK, BLUE, MENU, MORE, NAMES
from host_sim import phrases
from host_sim.overlay import design, pen, pictures
from host_sim.overlay.art import device, parts
from host_sim.overlay.controls import Controls

BUTTONS = tuple(f"{name}-button" for name in NAMES)  # the names of their pictures
CAP = 86  # a button's size, of 100, when the picture of its job hangs over its edge

# In the menu and in referee mode, the buttons go through choices.
CHOOSING = {
    "blue-button": device.PICTURES["next"],
    "step-button": device.PICTURES["previous"],
    "roll-button": parts.TICK,
}


def job(button: str, box: BaseBox, mode: str) -> str | None:
    """The picture of what it does in play, if its own does not say so."""
    if mode == REFEREE:
        return CHOOSING.get(button)
    own = design.of(box.game)
    name = None if button in own.unused_buttons(box) else own.BUTTON_JOBS.get(button)
    return pictures.of(box.game)[name] if name else None


def picture(button: str, box: BaseBox, mode: str) -> str:
    cap, does = pictures.of()[button], job(button, box, mode)
    return pen.place(cap, CAP / 2, CAP / 2, CAP) + pen.place(does, 75, 75, 52) if does else cap


def phrase(kind: str, button: str, box: BaseBox, mode: str, language: str) -> str:
    """Its "label", or its longer "button" phrase on the card. `back` is alike in all modes."""
    say = phrases.load("paper", language, box.game)
    if button == "back-button":
        return say[f"{kind}-{button}"]
    used = button not in design.of(box.game).unused_buttons(box)
    return (used and say.get(f"{kind}-{mode}-{button}")) or say[f"{kind}-unused-{button}"]


def results(controls: Controls, box: BaseBox, mode: str) -> dict[str, str]:
    """For each press that stands in for a missing button, the picture of what it does.

    Holding `blue` is left to the lessons that need it, since it means nothing at most times.
    """
    return {press: _result(press, box, mode) for press in controls.soft if press != MORE}


def _result(press: str, box: BaseBox, mode: str) -> str:
    art, button = pictures.of(), f"{press}-button"
    if press in (BACK, MENU):
        return parts.undo(parts.RED) if press == BACK else art["menu"]
    if button in design.of(box.game).unused_buttons(box):
        return CHOOSING[button]
    return job(button, box, mode) or (art["blue-die"] if press == BLUE else parts.FOOTPRINTS)


def soft_label(press: str, box: BaseBox, mode: str, language: str) -> str:
    """What such a press does, in a few words."""
    own = phrases.load("paper", language, box.game).get(f"label-soft-{press}")
    return own or phrase("label", f"{press}-button", box, mode, language)
