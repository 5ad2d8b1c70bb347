"""The overlay itself, in millimetres: the pictures on both sides of the LED windows."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from glowboard.app import menu_items
from glowboard.companion.layout import first_for_walk
from glowboard.config.settings import PANEL_LEDS, Settings
from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from glowboard.games.manifest import COMPANION
from host_sim.overlay import design, faces, helvetica, pen, pictures, spacing
from host_sim.overlay.art import parts
from host_sim.overlay.controls import Controls
from host_sim.overlay.design import Cell, Field
from host_sim.overlay.menu import Menu

if TYPE_CHECKING:
    from glowboard.engine.state import Options

WINDOW_Y = 33.0
MENU_Y = 38.5
RIBBON = 2 * (MENU_Y - WINDOW_Y)
_TRACK_HEIGHT = 49.0
_CARD_HEIGHT = 62.0
JOINT = 3.6  # the radius of the marks where two pieces meet
_NAME = 2.8  # below the dice card's fields
_LEAST_TITLE, _ROOMY_TITLE = 10, 70
_FACE_Y = 27.0  # the lower edge of a picture and its word


@dataclass(frozen=True)
class Row:
    svg: str
    width: float
    height: float
    windows: list[tuple[int, float, float]]  # logical LED, x, y
    radius: float


class Overlay:
    def __init__(
        self,
        box: BaseBox,
        mode: str,
        options: "Options",
        settings: Settings,
        language: str,
        leds_per_metre: float | None = None,
        fitted: bool = False,
        ring: float | None = None,
    ) -> None:
        """`fitted` says that the family has made a fit on the device, whichever LEDs it has.

        Without `leds_per_metre` or a `ring`'s diameter, it is for a screen and lies on no strip.
        """
        self.layout = layout = boxes.led_layout(box, mode, options, settings.usable, settings.track)
        if error := layout.fit_error(mode, settings.usable):
            raise error
        self.box, self.game, self.mode, self.language = box, box.game, mode, language
        self.spacing = spacing.Spacing()
        if ring:
            self.spacing = spacing.round_ring(settings, ring)
        elif leds_per_metre:
            self.spacing = spacing.along_strip(settings, leds_per_metre)
        self.pitch = self.spacing.pitch
        self.roomier_every = spacing.roomier_every(settings, self.spacing, layout.leds_needed())
        self.controls = Controls(settings)
        self.say = self.controls.phrases(language, box.game)
        self.fitted = layout.fitted or (fitted and bool(layout.walk))
        drawing = design.of(box.game)(box, mode, options, layout, language)
        self.name = drawing.words[pictures.of_choice("way", (box.game, mode))]
        self.cells = drawing.cells()
        self.pictured: dict[int, Cell] = self.cells | drawing.places()
        self.leds = range(settings.usable)
        self.folds = split(self.leds, settings.fold or settings.usable)
        self.dice_card = range(self._dice_card_leds())
        first = menu_items.items(box.game, mode)
        second = menu_items.second_page(mode, bool(layout.walk))
        self.menu_pages = [first, second] if second else [first]

    def _dice_card_leds(self) -> int:
        """The panel, and all that a companion has before its walk."""
        if self.mode != COMPANION:
            return PANEL_LEDS
        if self.layout.walk:
            return first_for_walk(self.layout)
        return max(PANEL_LEDS, max(self.pictured) + 1)

    def menu(self, page: int) -> Menu:
        pitch = spacing.PITCH if self.spacing.numbered else self.pitch
        return Menu(
            self.game, self.mode, self.language, pitch, self.menu_pages, page, self.controls
        )

    def row(self, leds: range) -> Row:
        """These LEDs side by side. The dice card also has pictures that face the other way."""
        two_sided = self.dice_card
        width = len(leds) * self.pitch
        height = _CARD_HEIGHT if leds.start in two_sided else _TRACK_HEIGHT
        # Words that stand on end need more room, above and on the dice card's other side.
        extra = faces.height(self.pitch) - faces.height(spacing.PITCH)
        height += extra * (leds.start in two_sided)
        windows = [(led, (at + 0.5) * self.pitch, WINDOW_Y + extra) for at, led in enumerate(leds)]
        body = self._fields(leds, two_sided, extra)
        body += pen.rect(0, MENU_Y - RIBBON, width, RIBBON, parts.NIGHT)
        body += "".join(self._cell(led, x, led in two_sided) for led, x, _ in windows)
        if leds.start == 0:  # once cut out, overlays must still be told apart
            body += pen.text(self.name, 1.5, height - 0.8, 2, ink=parts.SLATE)
        if extra:
            body, height = pen.move(body, 0, extra), height + extra
        svg = pen.document(pen.rect(0, 0, width, height, pen.WHITE) + body, width, height)
        return Row(svg, width, height, windows, self.spacing.window)

    def needs_handwriting(self) -> bool:
        """Whether a PDF must leave a line for one of the family's words."""
        return not all(map(helvetica.printable, pen.TEXT.findall(self.row(self.leds).svg)))

    def number(self, led: int, x: float, y: float, ink: str) -> str:
        """That by which a menu card names one of the panel's LEDs, if it cannot point at it."""
        shown = self.spacing.numbered and led < PANEL_LEDS
        return pen.text(str(led + 1) * shown, x, y, 2.4, anchor="middle", bold=True, ink=ink)

    def field(self, led: int) -> Field | None:
        return self.pictured[led].field if led in self.pictured else None

    def _fields(self, leds: range, two_sided: range, extra: float) -> str:
        drawn = ""
        for field, group in groupby(leds, self.field):
            if field is None:
                continue
            run = list(group)
            x, width = (run[0] - leds.start) * self.pitch + 0.5, len(run) * self.pitch - 1
            bottom = MENU_Y if run[0] < PANEL_LEDS else _TRACK_HEIGHT - 0.5
            if run[0] in two_sided:
                bottom = _CARD_HEIGHT - _NAME + extra
            # A field that goes on in the next row runs off the edge, to look whole when joined.
            before, after = (4 * (self.field(led) == field) for led in (run[0] - 1, run[-1] + 1))
            paint = pen.tint(field.paint, 0.28)
            top = 0.5 - extra
            drawn += pen.rect(x - before, top, before + width + after, bottom - top, paint, 3)
            if len(run) < 3 and width < _ROOMY_TITLE and (before or after):
                continue
            if self.spacing.narrow:  # the marks to join by are up here, clear of the windows
                left, right = JOINT * (run[0] == leds.start > 0), JOINT * (run[-1] == leds[-1])
                x, width = x + left, width - left - right
            drawn += pen.move(_title(field, len(run), width), x, -extra)
        return drawn

    def _cell(self, led: int, x: float, two_sided: bool) -> str:
        window = pen.disc(x, WINDOW_Y, self.spacing.window, pen.WHITE)
        right, down = (0, 5) if self.spacing.narrow else (-7, 0.8)
        window += self.number(led, x + right, WINDOW_Y + down, parts.YELLOW)
        cell = self.pictured.get(led)
        if cell is None:
            return window + self._ornament(led, x)
        face = faces.face(cell, x, _FACE_Y, self.pitch)
        drawn = face + window
        if cell.foot:
            drawn += faces.foot(cell, x, MENU_Y + 0.6, self.pitch)
        elif two_sided:
            drawn += pen.upside_down(face, x, WINDOW_Y)
        if cell.leads_on:
            y = WINDOW_Y + 2.2 if self.spacing.narrow else WINDOW_Y - 1.4
            arrow = f"M{x + self.pitch / 2 - 2:.2f} {y}l1.4 1.4l-1.4 1.4"
            drawn += pen.line(arrow, 0.6, pen.tint(parts.NIGHT, 0.45))
        return drawn

    def _ornament(self, led: int, x: float) -> str:
        art, scale = design.of(self.game).ORNAMENT, faces.size(self.pitch) / faces.PICTURE
        large = pen.place(art, x - 3 * scale, 8 + led * 7 % 11, 6 * scale)
        return large + pen.place(art, x + 4 * scale, 22 - led * 5 % 16, 3.5 * scale)


def _title(field: Field, count: int, width: float) -> str:
    """With the field's picture, if there is room for both."""
    pictured = field.art and count > 1 and width > spacing.PITCH
    indent = 8 if pictured else 1.5
    if width - indent < _LEAST_TITLE:
        return ""
    drawn = pen.text(field.title, indent, 5.4, 3, room=width - indent - 1.5, bold=True)
    return drawn + (pen.place(field.art, 4.3, 4.3, 6) if pictured else "")


def split(leds: range, most: int) -> list[range]:
    return [range(a, b) for a, b in pairwise([*leds[::most], leds.stop])]
