"""What a game puts on its overlay and its quick-start card."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from glowboard.engine.box import BaseBox
from glowboard.ui.led_layout import LedLayout
from host_sim import phrases
from host_sim.common import game_parts
from host_sim.overlay import lessons, pen, pictures
from host_sim.overlay.art import parts
from host_sim.overlay.controls import Controls
from host_sim.overlay.lessons import Lesson

if TYPE_CHECKING:
    from glowboard.engine.state import Options


class Field(NamedTuple):
    """The coloured area behind neighbouring cells."""

    title: str
    art: str
    paint: str


class Cell(NamedTuple):
    """What the overlay shows at one LED."""

    field: Field
    art: str
    caption: str = ""
    foot: str = ""  # a picture below the window, 100 wide and 64 high
    leads_on: bool = False  # to its right-hand neighbour


class Design:
    """A game's `overlay.py` has a subclass."""

    # For each mode, the pictures that the card explains, each by its phrase `light-MODE-PICTURE`.
    CARD_LIGHTS: ClassVar[Mapping[str, Sequence[str]]] = {}
    MASCOTS: ClassVar[Sequence[str]] = ()  # up to four pictures for the card's banner
    PIECES: ClassVar[Sequence[str]] = ()  # the pictures on the piece buttons, in companion mode
    PIECE_JOBS: ClassVar[Sequence[str]] = ()  # what holding one reports, and what a tap does
    # In companion mode, the picture of what a button does, for a child who cannot read.
    BUTTON_JOBS: ClassVar[Mapping[str, str]] = {}
    # The same for a menu flow in which the buttons count. Its choice has their totals in turn.
    MENU_JOBS: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    ORNAMENT: ClassVar[str] = parts.star(pen.tint(parts.YELLOW, 0.5), 0)  # at an unused LED

    on_screen = False  # where the page draws the pieces, so that a cell must picture none

    def __init__(
        self, box: BaseBox, mode: str, options: "Options", layout: LedLayout, language: str
    ) -> None:
        self.box = box
        self.mode = mode
        self.options = options
        self.layout = layout
        self.words = phrases.load("words", language, box.game)
        self.art = pictures.of(box.game)

    @classmethod
    def unused_buttons(cls, box: Any) -> Sequence[str]:
        """Those that have a phrase of the game's, but nothing to do with this box."""
        return ()

    @classmethod
    def card_lights(cls, box: Any, mode: str) -> Sequence[str]:
        return cls.CARD_LIGHTS.get(mode, ())

    @classmethod
    def lessons(cls, box: Any, mode: str, controls: Controls) -> list[Lesson]:
        """How to play, for the card."""
        return [Lesson("turn", [[lessons.your_turn(pictures.of(box.game))]])]

    def cells(self) -> dict[int, Cell]:
        return {
            led: self.single(zone, parts.ORANGE) if zone == "warning" else self.cell(zone, label)
            for led, zone, label in self.layout.labelled_leds()
        }

    def places(self) -> dict[int, Cell]:
        """The players' LEDs. One may be the warning's too, which is seldom lit."""
        field = Field(self.words["places"], "", parts.GREEN)
        found = {}
        for number, led in enumerate(self.layout.places, 1):
            art = self.art[f"player-{number}"]
            if led == self.layout.first["warning"]:
                art = pen.place(art, 46, 50, 94) + pen.place(self.art["warning"], 86, 84, 34)
            found[led] = Cell(field, art, self.words[f"player-{number}"])
        return found

    def cell(self, zone: str, label: object) -> Cell:
        """For one of the layout's LEDs."""
        raise NotImplementedError

    def single(self, picture: str, paint: str) -> Cell:
        """A cell with a field to itself."""
        return Cell(Field("", "", paint), self.art[picture], self.words[picture])

    def field(self, zone: str, picture: str, paint: str) -> Field:
        """Its title is the word `zone-ZONE`."""
        return Field(self.words[f"zone-{zone}"], self.art[picture], paint)


def of(game: str) -> type[Design]:
    return game_parts.subclass(game, "overlay", Design)


def winks(count: int) -> str:
    """A cell's foot that tells a light without its colour: a dot for each wink, or a line."""
    dots = "".join(pen.disc(61 + 22 * at - 11 * count, 26, 7) for at in range(count))
    return dots or pen.line("M24 26H76", 12)


def trail(step: int, paint: str) -> str:
    """A cell's foot with a footprint, left and right in turn."""
    return pen.place(parts.footprint(pen.tint(paint, 0.7)), 50, 22 + step % 2 * 20, 36)
