"""Rainy Day: cats hunt mice round a house, and the dog chases the cats."""

COLOURS = ("beige", "blue", "yellow", "pink")
LUCK_CARDS = (
    "forward-1",
    "forward-2",
    "forward-1-or-2",
    "back-1",
    "back-2",
    "back-1-or-2",
    "nap",
    "keyhole",
    "mice-run",
    "dog",
)
CENTRE = -1  # as a space and as a room
MICE_EACH = 4

# The dealer's purposes for the spinner's two rings. Saved games depend on them.
NUMBER_SPINNER, COLOUR_SPINNER = 2, 3
