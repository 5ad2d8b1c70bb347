from glowboard.games.manifest import COMPANION, Mode, Option

MINT = Option("mint", "fair", ("fair", "loaded"))
MODES = (Mode(COMPANION, rules="rules", screen="screen", options=(MINT,), menu=(MINT,)),)
