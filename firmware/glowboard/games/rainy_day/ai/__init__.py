"""The players that the device and the odds use. `players.choose` is the way in."""
