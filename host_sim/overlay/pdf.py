"""The file to print: for each mode, the overlay's sheets and then its quick-start card."""

import io
import re
import unicodedata
from collections.abc import Sequence

from fpdf import FPDF, ViewerPreferences

from glowboard import __version__
from host_sim import phrases
from host_sim.overlay.card import card
from host_sim.overlay.helvetica import LETTERS
from host_sim.overlay.sheets import sheets
from host_sim.overlay.strip import Overlay

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

_LOOK_ALIKES = str.maketrans("łŁđĐħĦıœŒ\u2018\u2019\u2013\u2212", "lLdDhHioO''--")
_TEXT = re.compile("(?<=>)[^<>]+(?=</text>)")
_LINE = "_____"


def document(overlays: Sequence[Overlay], paper: str, stand_in: bool) -> bytes:
    game, language = overlays[0].game, overlays[0].language
    say = phrases.load("paper", language, game)
    notice = say["unofficial"] + (" " + say["stand-in"] if stand_in else "")
    if any(map(needs_handwriting, overlays)):
        notice = f"{say['by-hand']} {notice}"
    short, long = PAPERS[paper]
    pdf = FPDF(format=(short, long))
    pdf.set_auto_page_break(False)
    pdf.set_title(f"Glowboard: {phrases.load('words', language)[game]}")
    pdf.set_creator(f"Glowboard {__version__}")
    pdf.set_lang(language)
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
    for overlay in overlays:
        for sheet in sheets(overlay, notice, long, short):
            pdf.add_page("landscape")
            for piece, x, y in sheet.pieces:
                with pdf.rect_clip(x, y, piece.width, piece.height):
                    _draw(pdf, piece.svg, x, y, piece.width, piece.height)
            _draw(pdf, sheet.frame, 0, 0, long, short)
        pdf.add_page("portrait")
        _draw(pdf, card(game, overlay.mode, language, notice, short, long), 0, 0, short, long)
    return bytes(pdf.output())


def _draw(pdf: FPDF, svg: str, x: float, y: float, width: float, height: float) -> None:
    printable = _TEXT.sub(lambda text: _in_latin_1(text[0]) or _LINE, svg)
    pdf.image(io.BytesIO(printable.encode()), x, y, width, height)


def needs_handwriting(overlay: Overlay) -> bool:
    return not all(map(_in_latin_1, _TEXT.findall(overlay.row(overlay.leds).svg)))


def _in_latin_1(text: str) -> str | None:
    """A PDF's built-in font has no other letters. A word may lose accents, or else gives None."""
    letters = [
        letter if letter in LETTERS else unicodedata.normalize("NFKD", letter)[0]
        for letter in unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES)
    ]
    return "".join(letters) if set(letters) <= set(LETTERS) else None
