"""What stays the same through a game: the buttons and the board."""

from typing import Any

from glowboard.app.view import MatchView
from glowboard.config.settings import Settings
from glowboard.config.user_files import UserFiles
from glowboard.games import boxes
from glowboard.ports import Storage
from glowboard.ui.buttons import SWITCHES, hold_ms
from host_sim.files import box_forms
from host_sim.overlay import buttons, pen
from host_sim.overlay.art import leds, parts
from host_sim.overlay.controls import Controls
from host_sim.session import walk_board
from host_sim.session.simulator import switches

_AND_MORE = "".join(pen.disc(x, 50, 11, parts.INK) for x in (20, 50, 80))


def of(match: MatchView, settings: Settings) -> dict[str, Any]:
    box = match.box
    forms = box_forms.of(box)
    board = walk_board.of(box, match.mode, match.options, settings)
    return {
        "game": box.game,
        "mode": match.mode,
        "buttons": settings.buttons(),
        "soft": _soft(Controls(settings), match),
        "switches": switches(settings),
        "hold_ms": {name: hold_ms(at) for at, name in enumerate(SWITCHES)},
        "box": forms.tidy(),
        "drawing_aids": forms.drawing_aids(),
        "walk": board and board.for_page(),
        "stand_in": box_forms.is_stand_in(box),
    }


def has_newer_box(match: MatchView, storage: Storage) -> bool:
    """A game under way keeps the box with which it began."""
    own = boxes.own(UserFiles(storage), match.game) or boxes.stand_in(match.game)
    return box_forms.of(own).tidy() != box_forms.of(match.box).tidy()


def _soft(controls: Controls, match: MatchView) -> list[dict[str, str]]:
    """The presses that a hold of `roll` gives, each with the panel's colour for it."""
    results = buttons.results(controls, match.box, match.mode)
    return [
        {
            "press": press,
            "paint": leds.paint_of(press),
            "picture": pen.document(results.get(press, _AND_MORE), 100, 100, unit=""),
        }
        for press in controls.soft
    ]
