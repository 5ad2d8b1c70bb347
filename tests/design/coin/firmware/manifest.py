from glowboard.games.manifest import COMPANION, Mode, Option

TAILS = Option("tails", 1, (1, 0))  # how many sides show tails
MODES = (Mode(COMPANION, rules="rules", screen="screen", options=(TAILS,), menu=(TAILS,)),)
