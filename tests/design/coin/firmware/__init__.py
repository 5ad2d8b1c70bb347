"""A game as small as one can be, which the tests add to a copy of the source."""

SIDES = ("heads", "tails")
