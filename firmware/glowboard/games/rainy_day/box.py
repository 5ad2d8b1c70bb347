"""The house, spinner and cards of Rainy Day. A space is its place in the ring, or CENTRE."""

from glowboard.engine.box import BaseBox
from glowboard.games.rainy_day import CENTRE


class Box(BaseBox):
    rooms: list[str]  # their colours, and last "centre"
    ring: str  # a mark for each space
    room_of: list[int]
    circles: list[int]
    corners: list[int]
    doors: list[int]
    spinner_numbers: list[int]
    spinner_colours: list[str]
    luck_cards: list[int]  # how many of each of LUCK_CARDS

    def name(self, space: int) -> str:
        return "centre" if space == CENTRE else "s" + str(space + 1)

    def space(self, name: str) -> int:
        return CENTRE if name == "centre" else int(name[1:]) - 1
