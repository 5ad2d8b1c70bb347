"""Overlays and cards as a PDF, by the same code as `glowboard overlay`."""

import warnings
from collections.abc import Sequence

from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.config.user_files import UserFiles
from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from glowboard.games.manifest import COMPANION
from host_sim.files.box_forms import is_stand_in
from host_sim.overlay.strip import Overlay
from host_sim.session import editor, requests
from host_sim.session.memory_flash import MemoryFlash
from website.worker import page


def about(files: page.Files, game: str) -> dict[str, object]:
    """What `document` would be made for."""
    box, settings = _kept(files, game)
    layout = boxes.led_layout(box, COMPANION, {}, settings.usable, settings.track)
    return {
        "stand_in": is_stand_in(box),
        "buttons": len(settings.buttons()),
        "leds": settings.length,
        "walks": bool(layout.walk),
        "has_fit": layout.fitted,
    }


def document(files: page.Files, game: str, query: requests.Query) -> object:
    language = requests.language(query)
    try:
        return as_pdf(editor.overlays(*_kept(files, game), language, query), query)
    except InputError as error:
        return {"refused": editor.mistake(error, language)}


def as_pdf(overlays: Sequence[Overlay], query: requests.Query) -> bytes:
    # Late, since it is in the package "paper". fpdf2 warns of Pillow, which only photographs need.
    with warnings.catch_warnings(action="ignore"):
        from host_sim.overlay import pdf

    paper = requests.choice(query, "paper", tuple(pdf.PAPERS))
    return pdf.document(overlays, paper, is_stand_in(overlays[0].box))


def _kept(files: page.Files, game: str) -> tuple[BaseBox, Settings]:
    own = UserFiles(MemoryFlash(page.decoded(files)))
    return boxes.own(own, game) or boxes.stand_in(game), own.settings
