"""What the caretaker's place and the remembered cards say of the time that is left."""

from glowboard.games.licht_aus import FLASHLIGHT
from glowboard.games.licht_aus.ai.evaluation import WON
from glowboard.games.licht_aus.rules import TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glowboard.games.licht_aus.rules import State

SURE = 1 << 22

# How much of a position's cost is worked off, in sixteenths of a step
_BY_TURN = 19  # with a turn's dice
_BY_CARD = 51  # with a card's step, which is taken where it does most


class Clock:
    def __init__(self, game: "State") -> None:
        self.box = game.box
        self.row = [game.kinds[card] for card in game.row if card != TAKEN]
        # While any card is unseen, those are just the ones in the row.
        self.cards: Sequence[str | None] = game.unseen_cards() if None in self.row else self.row
        self.pending = _steps(self.cards, "caretaker-1", "caretaker-2")
        self.time = game.end - game.caretaker + game.dawdles  # in his steps

    def supply(self, time: int) -> int:
        """The cost that can be worked off before he has made `time` more steps."""
        cards, deck, die = self.cards, self.box.events, self.box.white_die
        steps = 16 * _steps(cards, "advance-1", "advance-2")
        if time <= self.pending:  # the last row, where his cards are left for last
            turns = len(cards) - cards.count("caretaker-1") - cards.count("caretaker-2")
            turns = 16 * (turns + time - 1)
        else:
            pace = 256 * _steps(deck, "caretaker-1", "caretaker-2") // len(deck)
            pace += 128 * die.count(FLASHLIGHT) // len(die) + 5
            later = 256 * (16 * (time - self.pending) - 11) // pace + 6 * len(deck)
            turns = 16 * len(cards) + later
            steps += later * _steps(deck, "advance-1", "advance-2") // len(deck)
        return (_BY_TURN * turns + _BY_CARD * steps) // 16


def chance(cost: int, supply: int) -> int:
    """Of winning, up to SURE: a logistic curve, flatter the more play there is to come."""
    if cost == WON or not supply:
        return SURE * (cost == WON)
    # The odds double for each 16 of this.
    lead = min(272, 23 * abs(supply - cost) // (32 + max(0, supply + cost) // 20))
    upset = 16 * SURE // (16 + ((16 + lead % 16) << lead // 16))
    return SURE - upset if supply > cost else upset


def _steps(cards: "Sequence[str | None]", one: str, two: str) -> int:
    return cards.count(one) + 2 * cards.count(two)
