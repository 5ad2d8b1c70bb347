"""Dice for any board game: one or two with the family's own faces, and perhaps a chaser.

It is the smallest game, and the one to copy for a new one.
"""

# Each die is named by the colour of its button. These are also its zone and its event.
WHITE, BLUE = "white", "blue"
