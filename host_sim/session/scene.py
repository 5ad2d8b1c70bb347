"""What stays the same through a game: the overlay's rows, the buttons' pictures and the board."""

import copy
import math
from typing import Any

from glowboard.app.view import MatchView
from glowboard.config.settings import PANEL_LEDS, Settings
from glowboard.games import boxes
from glowboard.ui.buttons import NAMES
from host_sim.files import box_forms
from host_sim.overlay import buttons, pen, strip

_LONGEST_ROW = 22  # beyond this the pictures get too small, unless there would be too many rows
_MOST_ROWS = 4
_SPARE_ROW = 44


def of(match: MatchView, settings: Settings, language: str) -> dict[str, Any]:
    box = match.box
    forms = box_forms.of(box)
    return {
        "game": box.game,
        "mode": match.mode,
        "rows": _rows(match, settings, language),
        "ribbon": [2 * strip.WINDOW_Y - strip.MENU_Y, strip.MENU_Y],
        "buttons": {name: _button(f"{name}-button", match) for name in NAMES},
        "box": forms.tidy(),
        "drawing_aids": forms.drawing_aids(),
        "stand_in": box_forms.is_stand_in(box),
    }


def _rows(match: MatchView, settings: Settings, language: str) -> list[dict[str, Any]]:
    """The panel, the track in rows of equal length, then the LEDs that only decorate."""
    needs = boxes.led_layout(match.box, match.mode, match.options, settings.usable).leds_needed()
    # A saved game may be too long for the strip. It is played as far as there are LEDs.
    roomy = copy.copy(settings)
    roomy.usable = max(needs, settings.usable)
    overlay = strip.Overlay(match.box, match.mode, match.options, roomy, language)
    track = range(PANEL_LEDS, settings.usable)
    used = min(needs - PANEL_LEDS, len(track))
    count = min(math.ceil(used / _LONGEST_ROW), _MOST_ROWS)
    if len(track) <= count * _LONGEST_ROW:
        used = len(track)
    per_row = max(PANEL_LEDS, math.ceil(used / max(count, 1)))
    spare = track[count * per_row :]
    per_spare = max(_LONGEST_ROW, math.ceil(len(spare) / (1 + len(spare) // (2 * _SPARE_ROW))))
    parts = [(range(PANEL_LEDS), PANEL_LEDS)]
    for leds, most in ((track[: count * per_row], per_row), (spare, per_spare)):
        parts += [(leds[at : at + most], most) for at in range(0, len(leds), most)]
    return [vars(overlay.row(leds)) | {"share": len(leds) / most} for leds, most in parts]


def _button(name: str, match: MatchView) -> str:
    """The cap fills the top left 100 of 120, whether or not a picture of its job hangs over."""
    art = buttons.picture(name, match.box, match.mode)
    scale = 100 / buttons.CAP if buttons.job(name, match.box, match.mode) else 1
    return pen.document(pen.move(art, 0, 0, scale), 120, 120, unit="")
