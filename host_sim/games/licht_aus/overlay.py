"""The overlay of Licht aus!: the dice, the cards, the stairs and the corridors."""

from collections import Counter
from functools import cached_property
from itertools import chain, cycle
from typing import Any, ClassVar, NamedTuple

from glowboard.games.licht_aus import ANIMALS
from glowboard.games.licht_aus.box import Box
from glowboard.games.licht_aus.dice_and_caretaker import walk
from glowboard.games.manifest import COMPANION, REFEREE
from host_sim.games.licht_aus import lessons
from host_sim.games.licht_aus.art import card
from host_sim.games.licht_aus.box import corridor_lengths
from host_sim.overlay import design, pen
from host_sim.overlay.art import parts
from host_sim.overlay.controls import Controls
from host_sim.overlay.design import Cell, Field
from host_sim.overlay.lessons import Lesson

_FIELDS = {
    "white": ("white-die", parts.GREY),
    "blue": ("blue-die", parts.BLUE),
    "slot": ("card", parts.PURPLE),
    "card": ("card", parts.ORANGE),
    "home": ("home", parts.RED),
    "stairs": ("stairs", parts.SLATE),
}
_SINGLES = {"keep": parts.GREEN, "pass": parts.PINK}
# A corridor's numbers have a paint and an outline, so that nobody has to tell colours apart.
_MIDDLE_LOOK = (parts.YELLOW, "M6 50A44 44 0 0 1 94 50A44 44 0 0 1 6 50Z")
_SIDE_LOOKS = (
    (parts.BLUE, "M10 10H90V90H10Z"),
    (parts.PINK, "M50 -2L102 50L50 102L-2 50Z"),
    (parts.GREEN, "M26 8H74L98 50L74 92H26L2 50Z"),
    (parts.PURPLE, "M10 10H90V56Q90 84 50 98Q10 84 10 56Z"),
    (parts.TEAL, "M50 0L92 30V90H8V30Z"),
)
_SIGNS = 3  # that fit under a space
_NEAR_THE_END = 3


class _Space(NamedTuple):
    corridor: str
    number: int
    last: int
    paint: str
    outline: str
    shown: int  # `number`, but a corridor that looks like an earlier one counts on from it


class Design(design.Design):
    CARD_LIGHTS: ClassVar = {
        COMPANION: ("caretaker", "caught", "home", "end", "we-won"),
        REFEREE: ("card", "keep", "corridor", "caretaker", "door", "home-cat", "pass"),
    }
    MASCOTS = PIECES = ANIMALS
    PIECE_JOBS = ("caught", "home")
    BUTTON_JOBS: ClassVar = {"step-button": "caretaker"}
    MENU_JOBS: ClassVar = {
        "count": {"blue-button": "stairs", "step-button": "corridor", "roll-button": "sure-yes"}
    }

    box: Box

    @classmethod
    def lessons(cls, box: Box, mode: str, controls: Controls) -> list[Lesson]:
        return lessons.companion(controls) if mode == COMPANION else lessons.referee(controls)

    def cell(self, zone: str, label: Any) -> Cell:
        if zone in _SINGLES:
            return self.single(zone, _SINGLES[zone])
        at = self.layout.labels[zone].index(label)
        if zone == "space":
            return self._space(at)
        field = self.field(zone, *_FIELDS[zone])
        if zone == "stairs":
            return self._stair(field, at)
        if zone == "slot":
            return Cell(field, card(parts.NIGHT) + parts.numeral(label, 50, 50, 42, parts.BEAM))
        if zone == "home":
            return Cell(field, self.art[f"home-{label}"], self.words[label], design.winks(at))
        return Cell(field, self.art[label], self.words[label])

    def _stair(self, field: Field, at: int) -> Cell:
        """An LED's label is the lowest stair that it shows."""
        lowest: Any = self.layout.labels["stairs"]
        stair, following = [*lowest, walk(self.box, self.options)[0] + 1][at : at + 2]
        y = 70 - 66 * at / max(len(lowest) - 1, 2)
        art = "" if at or self.on_screen else pen.place(self.art["caretaker"], 50, 35, 74)
        art += pen.rect(0, y, 100, 104 - y, pen.tint(parts.SLATE, 0.45), 6, 4)
        art += parts.numeral(stair, 50, y + 17, 22)
        shared = f"{stair} + {stair + 1}" if following > stair + 1 else ""
        return Cell(field, art, shared, leads_on=True)

    @cached_property
    def _spaces(self) -> list[_Space]:
        """In track order. As a companion, Glowboard knows only the middle corridor."""
        lengths = {"m": walk(self.box, self.options)[1]}
        if self.mode == REFEREE:
            lengths = corridor_lengths(self.box)
        looks = chain([_MIDDLE_LOOK], cycle(_SIDE_LOOKS))
        used: Counter[tuple[str, str]] = Counter()
        spaces = []
        for (name, last), look in zip(lengths.items(), looks, strict=False):
            for number in range(1, last + 1):
                used[look] += 1
                spaces.append(_Space(name, number, last, *look, used[look]))
        return spaces

    def _space(self, at: int) -> Cell:
        space = self._spaces[at]
        middle, last = space.corridor == "m", space.number == space.last
        marks = ["end"] * (middle and last)
        links = []
        if self.mode == REFEREE:
            marks = ["door"] * (at in self.box.doors) + marks + ["start"] * (at == 0)
            links = [self._spaces[to] for to in self.box.ahead[at] if last or to != at + 1]
        tense = middle and space.last - space.number <= _NEAR_THE_END
        badge = pen.shape(space.outline, parts.ORANGE if tense else space.paint, 5)
        badge += parts.numeral(space.shown, 50, 50, 42)
        if marks:
            art = pen.place(self.art[marks[0]], 42, 44, 88) + pen.place(badge, 72, 72, 58)
            for row, mark in enumerate(marks[1:]):
                art += pen.place(self.art[mark], 20, 80 - 44 * row, 46)
        else:
            art = pen.place(badge, 50, 52, 88)
        title = f"{self.words['corridor']} {_capitals(space.corridor)}"
        return Cell(
            Field(title, self.art["corridor"], space.paint),
            art,
            self.words[marks[0]] if marks else "",
            _signs(links) or design.trail(space.number, space.paint),
            leads_on=not last,
        )


def _capitals(corridor: str) -> str:
    """A small L alone would read as a one."""
    return corridor.upper() if len(corridor) == 1 else corridor


def _signed(space: _Space) -> str:
    """With its corridor's name, unless the number that it shows would then name another space."""
    name = _capitals(space.corridor) + " " if space.shown == space.number else ""
    return f"{name}{space.shown}"


def _signs(links: list[_Space]) -> str:
    """A signpost for each link, in the colour of the corridor that it leads to."""
    signs = [(_signed(to), to.paint) for to in links]
    if len(signs) > _SIGNS:
        signs[_SIGNS - 1 :] = [(f"+{len(signs) - _SIGNS + 1}", pen.WHITE)]
    high = 62 / max(len(signs), 2)
    board = f"M4 2H82L97 {high / 2:.1f}L82 {high - 2:.1f}H4Z"
    drawn = ""
    for at, (words, paint) in enumerate(signs):
        sign = pen.shape(board, pen.tint(paint, 0.75), 2.5)
        sign += pen.text(words, 46, high * 0.74, high * 0.68, room=76, anchor="middle", bold=True)
        drawn += pen.move(sign, 0, at * high)
    return drawn
