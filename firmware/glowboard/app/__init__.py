"""The device as a whole: its tick, the play loop, the menu, and the view that a computer reads."""
