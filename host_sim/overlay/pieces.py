"""What there is to cut out: the overlay in pieces, the menu's cards and the button labels."""

import math
from dataclasses import dataclass

from glowboard.config.settings import GROUP_LEDS
from host_sim.overlay import labels, pen
from host_sim.overlay.art import parts
from host_sim.overlay.ring import Ring
from host_sim.overlay.strip import JOINT, WINDOW_Y, Overlay, split

SCISSORS = "#8a8aa0"

_POINTERS = 3  # mm above a menu card's pictures
_NUMBERS = 5  # the same, where they have numbers and no pointers


@dataclass(frozen=True)
class Piece:
    """Nothing of `svg` may show beyond its size."""

    caption: str
    svg: str
    width: float
    height: float
    marks: str = ""
    outline: str = ""  # the path to cut along, if that is not the rectangle


class Cutter:
    def __init__(self, overlay: Overlay, room: float, depth: float = math.inf) -> None:
        """`room` is the widest that a piece may be, and `depth` the highest."""
        self.overlay, self.room, self.depth = overlay, room, depth
        self.say = overlay.say

    def pieces(self) -> list[Piece]:
        """First what every family needs, and then the track."""
        overlay = self.overlay
        first, track = (self._arcs(), []) if overlay.spacing.ring else self._card_and_track()
        pages = range(1, len(overlay.menu_pages) + 1)
        return [
            *first,
            *self._menu_card(pages[0]),
            *self._labels("labels", labels.of_buttons(overlay)),
            *self._holding(),
            *(piece for page in pages[1:] for piece in self._menu_card(page)),
            *self._labels("piece-labels", labels.of_pieces(overlay)),
            *track,
        ]

    def _arcs(self) -> list[Piece]:
        ring = Ring(self.overlay)
        arcs, pieces = ring.arcs(self.room, self.depth), []
        for number, arc in enumerate(arcs, 1):
            names = (number - 1 or len(arcs), number)
            marks = "".join(
                pen.swing(_joint(str(name), 0, -ring.joints, inwards), angle)
                for name, inwards, angle in zip(names, (1, -1), arc.ends, strict=True)
            )
            marks = pen.move(marks, *arc.centre) if len(arcs) > 1 else ""
            caption = self.say["piece"].format(number, arc.leds.start + 1, arc.leds.stop)
            caption += ", " + self.say["clockwise"]
            pieces.append(Piece(caption, arc.svg, arc.width, arc.height, marks, arc.outline))
        return pieces

    def _card_and_track(self) -> tuple[list[Piece], list[Piece]]:
        overlay = self.overlay
        card = self._runs(overlay.dice_card)
        rest = [] if overlay.fitted else self._runs(overlay.leds[len(overlay.dice_card) :])
        tiles = self._tiles(card + rest)
        return tiles[: len(card)], self._places_beyond_the_walk() + tiles[len(card) :]

    def _runs(self, leds: range) -> list[range]:
        """Cut halfway between two LEDs, so that no window and no picture is split."""
        folds = self.overlay.folds
        shares = (range(max(leds.start, fold.start), min(leds.stop, fold.stop)) for fold in folds)
        return [run for share in shares if share for run in self._split(share, self.overlay.pitch)]

    def _split(self, leds: range, pitch: float) -> list[range]:
        most = int(self.room / pitch)
        if leds.start == 0 and GROUP_LEDS < most < len(leds):  # keep each die in one piece
            return [leds[:GROUP_LEDS], *split(leds[GROUP_LEDS:], most)]
        return split(leds, most)

    def _tiles(self, runs: list[range]) -> list[Piece]:
        ends = {0, runs[-1].stop, *(fold.stop for fold in self.overlay.folds)}
        tiles, y = [], JOINT if self.overlay.spacing.narrow else WINDOW_Y
        for number, leds in enumerate(runs, 1):
            row = self.overlay.row(leds)
            marks = "" if leds.start in ends else _joint(str(number - 1), 0, y, 1)
            marks += "" if leds.stop in ends else _joint(str(number), row.width, y, -1)
            tiles.append(Piece(self._caption(number, leds), row.svg, row.width, row.height, marks))
        return tiles

    def _caption(self, number: int, leds: range) -> str:
        overlay, say = self.overlay, self.say
        caption = say["piece"].format(number, leds.start + 1, leds.stop)
        if len(overlay.folds) > 1:
            caption += ", " + say["row"].format(leds.start // len(overlay.folds[0]) + 1)
        if leds.start in overlay.dice_card:
            return f"{caption} ({say['dice-card']})" if overlay.layout.walk else caption
        if leds.start > max(overlay.pictured):
            return f"{caption} ({say['spare']})"
        return f"{caption} ({say['paper-track']})" if overlay.layout.walk else caption

    def _places_beyond_the_walk(self) -> list[Piece]:
        """Large dice leave the players no room on the dice card."""
        overlay = self.overlay
        leds = [led for led in overlay.layout.places if led not in overlay.dice_card]
        if not (leds and overlay.layout.walk):
            return []
        runs = self._split(range(leds[0], leds[-1] + 1), overlay.pitch)
        rows = (overlay.row(run) for run in runs)
        return [Piece(self.say["far-places"], row.svg, row.width, row.height) for row in rows]

    def _menu_card(self, page: int) -> list[Piece]:
        """It has no windows, but a pointer or a number for each of the menu's LEDs."""
        menu, numbered = self.overlay.menu(page), self.overlay.spacing.numbered
        top, mark = (_NUMBERS, _number) if numbered else (_POINTERS, _pointer)
        pitch, how = menu.pitch, self.say["read-menu" if numbered else "lay-menu"]
        drawn = "".join(mark(led, (led + 0.5) * pitch) for led in menu.lit())
        drawn += pen.move(menu.draw(), 0, top)
        height, runs = top + menu.height, self._split(menu.leds, pitch)
        pieces = []
        for at, leds in enumerate(runs):
            width = len(leds) * pitch
            svg = pen.document(pen.move(drawn, -leds.start * pitch, 0), width, height)
            before, after = "ABC"[at - 1] + str(page), "ABC"[at] + str(page)
            marks = _joint(before, 0, JOINT, 1) if at else ""
            marks += _joint(after, width, JOINT, -1) if leds.stop < menu.leds.stop else ""
            caption = self.say[f"menu-card-{page}"] + ("" if at else ": " + how)
            pieces.append(Piece(caption, svg, width, height, marks))
        return pieces

    def _labels(self, caption: str, drawn: list[str]) -> list[Piece]:
        return [_side_by_side(self.say[caption], drawn)] if drawn else []

    def _holding(self) -> list[Piece]:
        if not self.overlay.controls.soft:
            return []
        drawn, width = labels.of_holding(self.overlay)
        svg = pen.document(drawn, width, labels.HOLD_HEIGHT)
        return [Piece(self.say["holding"], svg, width, labels.HOLD_HEIGHT)]


def _pointer(_: int, x: float) -> str:
    return pen.shape(f"M{x:.2f} 0.4l2.4 2.8h-4.8Z", parts.SLATE, 0)


def _number(led: int, x: float) -> str:
    return pen.text(str(led + 1), x, 4.6, 4.4, anchor="middle", bold=True)


def _joint(name: str, x: float, y: float, inwards: int) -> str:
    """Half a moon, which the next piece makes whole."""
    half = f"M{x:.3f} {y - JOINT}a{JOINT} {JOINT} 0 0 {int(inwards > 0)} 0 {2 * JOINT}Z"
    return pen.shape(half, parts.YELLOW, 0) + pen.text(
        name, x + 1.6 * inwards, y + 1.1, 3.2, room=2.6, anchor="middle", bold=True
    )


def _side_by_side(caption: str, row: list[str]) -> Piece:
    width, height = labels.WIDTH, labels.HEIGHT
    drawn = "".join(pen.move(label, at * width, 0) for at, label in enumerate(row))
    cuts = "".join(f"M{at * width} 0V{height}" for at in range(1, len(row)))
    width *= len(row)
    svg = pen.document(drawn, width, height)
    return Piece(caption, svg, width, height, pen.line(cuts, 0.2, SCISSORS) if cuts else "")
