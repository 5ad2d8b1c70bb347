"""What all games share below the lights: states, fair chance, a match with its undo, the save."""
