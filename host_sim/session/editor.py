"""What the box editor asks. The firmware's own code judges each box."""

import json
from collections.abc import Mapping

from glowboard import games
from glowboard.config.errors import InputError
from glowboard.config.settings import FILE, MOST_PLAYERS, Settings
from glowboard.config.user_files import UserFiles
from glowboard.engine.box import MOST_FACES, MOST_SPACES, BaseBox
from glowboard.games import boxes
from glowboard.games.manifest import COMPANION
from host_sim.files import box_forms
from host_sim.overlay.strip import Overlay
from host_sim.phrases.errors import cause, explain
from host_sim.session import typed_settings, walk_board
from host_sim.session.session import Session

ODDS_GAMES = 300


def kits() -> dict[str, dict[str, object]]:
    """For each game, what its box can be made of."""
    found = {}
    for game in games.GAMES:
        stand_in = box_forms.of(boxes.stand_in(game))
        found[game] = {
            "stand_in": stand_in.tidy(),
            "modes": games.modes(game),
            "most_spaces": MOST_SPACES,
            "most_faces": MOST_FACES,
            **stand_in.editor_kit(),
        }
    return found


def starting_point(session: Session) -> dict[str, object]:
    """The game, the family's boxes and the settings that the simulator has."""
    own, match = session.view.settings, session.view.match()
    files = UserFiles(session.simulator.storage)
    given = filter(None, (boxes.own(files, game) for game in games.GAMES))
    return {
        "game": match and match.game,
        "given": {box.game: box_forms.of(box).tidy() for box in given},
        "leds": own.length,
        "table": {"players": own.players, "most_players": MOST_PLAYERS, "track": own.track},
    }


def mistake(error: InputError, language: str) -> dict[str, object]:
    """As a sentence, and in the parts by which the page finds its field and its spaces."""
    return {
        "problem": explain(error, language),
        "place": error.place,
        "cause": cause(error, language),
        "details": [str(detail).strip('"') for detail in error.details],
    }


def check(
    box: BaseBox, own: Settings, typed: Mapping[str, str], language: str
) -> dict[str, object]:
    """With the files to download. There are no settings if all is as on a new Pico."""
    misfit: dict[str, object] = {"problem": None}
    unprintable = None
    try:
        settings = typed_settings.with_fit(own, typed, box)
    except InputError as bad_fit:  # the box is good all the same, and can be saved
        settings = typed_settings.without_fit(own, typed)
        misfit = mistake(bad_fit, language)
    try:
        typed_settings.leds_per_metre(settings, typed)
    except InputError as bad_density:
        unprintable = mistake(bad_density, language)
    board = walk_board.of(box, COMPANION, {}, settings)
    forms = box_forms.of(box)
    modes = {}
    for mode in games.modes(box.game):
        layout = boxes.led_layout(box, mode, {}, settings.usable, settings.track)
        error = layout.fit_error(mode, settings.usable)
        modes[mode] = {
            "needs": layout.leds_needed(),
            "fit_error": error and explain(error, language),
        }
    return {
        "box": forms.tidy(),
        "drawing_aids": forms.drawing_aids(),
        "file": {"name": boxes.file_name(box.game), "text": forms.text()},
        "settings": {"name": FILE, "text": settings_text(settings)} if settings.data else None,
        "stand_in": box_forms.is_stand_in(box),
        "usable": settings.usable,
        "modes": modes,
        "fit": {"track": settings.track, "board": board and board.for_page(), **misfit},
        "unprintable": unprintable,
        "warnings": [doubt._asdict() for doubt in forms.warnings(language)],
    }


def trial_files(box: BaseBox, mode: str, settings: Settings) -> dict[str, bytes]:
    """The flash of a Glowboard that would play this box."""
    if error := boxes.fit_error(box, mode, {}, settings.usable):
        raise error
    texts = {boxes.file_name(box.game): box_forms.of(box).text(), FILE: settings_text(settings)}
    return {name: text.encode() for name, text in texts.items()}


def overlays(
    box: BaseBox, settings: Settings, language: str, typed: Mapping[str, str]
) -> list[Overlay]:
    """For each mode that fits. If none does, the first one's error is raised."""
    modes = games.modes(box.game)
    fitting = [mode for mode in modes if not boxes.fit_error(box, mode, {}, settings.usable)]
    ring, fitted = typed_settings.ring(settings, typed), "fitted" in typed
    per_metre = typed_settings.leds_per_metre(settings, {} if ring else typed)
    found = [
        Overlay(box, mode, {}, settings, language, per_metre, fitted=fitted, ring=ring)
        for mode in fitting or modes
    ]
    if ring and any(overlay.fitted for overlay in found):
        raise InputError("ring", "a ring cannot lie along your board")
    return found


def settings_text(settings: Settings) -> str:
    return json.dumps(settings.data, indent=2) + "\n"
