"""The dice have one mode, and no options."""

from glowboard.games.manifest import COMPANION, Mode

MODES = (Mode(COMPANION, rules="rules", screen="screen"),)
