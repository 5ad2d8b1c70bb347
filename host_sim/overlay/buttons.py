"""The four buttons as labels, the card and the page show them."""

from glowboard.games.manifest import REFEREE
from glowboard.ui.buttons import NAMES
from host_sim.overlay import design, pen, pictures
from host_sim.overlay.art import parts

BUTTONS = tuple(f"{name}-button" for name in NAMES)  # the names of their pictures
CAP = 86  # a button's size, of 100, when the picture of its job hangs over its edge

# In the menu and in referee mode, the buttons go through choices.
CHOOSING = {
    "blue-button": parts.arrow(pen.WHITE),
    "step-button": pen.mirror(parts.arrow(pen.WHITE)),
    "roll-button": parts.TICK,
}


def job(button: str, game: str, mode: str) -> str | None:
    """The picture of what it does in play, if its own does not say so."""
    if mode == REFEREE:
        return CHOOSING.get(button)
    name = design.of(game).BUTTON_JOBS.get(button)
    return pictures.of(game)[name] if name else None


def picture(button: str, game: str, mode: str) -> str:
    cap, does = pictures.of()[button], job(button, game, mode)
    return pen.place(cap, CAP / 2, CAP / 2, CAP) + pen.place(does, 75, 75, 52) if does else cap


def phrase_key(kind: str, button: str, mode: str) -> str:
    """Of its "label", or its longer "button" phrase on the card. `back` is alike in all modes."""
    return f"{kind}-{button}" if button == "back-button" else f"{kind}-{mode}-{button}"
