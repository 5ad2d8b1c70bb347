"""The board, dice and cards of Licht aus!. A space is its place in `spaces`."""

from glowboard.engine.box import BaseBox

MOST_STAIRS = 200
HOUSE_RULES = ("two_jokers_free", "home_needs_colour")


class Box(BaseBox):
    stairs: int
    middle: int  # the length of the middle corridor, which comes first
    spaces: list[str]
    ahead: list[list[int]]  # for each space, those that it leads to
    doors: list[int]
    white_die: list[str]
    blue_die: list[str]
    events: list[str]
    two_jokers_free: bool
    home_needs_colour: bool
