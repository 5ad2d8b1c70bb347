"""Licht aus!: four animals must reach their children before the caretaker ends his round."""

ANIMALS = ("fox", "tortoise", "cat", "bat")
CHILDREN = ("ida", "benni", "helene", "eddie")  # in the order of their animals
JOKER = "joker"
FLASHLIGHT = "flashlight"
FACES = ANIMALS + (JOKER, FLASHLIGHT)
EVENTS = ("caretaker-1", "caretaker-2", "advance-1", "advance-2", "free", "nothing")
