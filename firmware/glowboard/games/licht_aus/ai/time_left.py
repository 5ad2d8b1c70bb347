"""How much play is left before the caretaker ends his round, and the chance of winning in it.

Progress is in the unit of a position's cost, sixteenths of a step, so the two can be compared.
"""

from glowboard.games.licht_aus import FLASHLIGHT
from glowboard.games.licht_aus.ai.evaluation import WON_COST
from glowboard.games.licht_aus.rules import TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glowboard.games.licht_aus.rules import State

_ONE = 16  # turns, steps and odds are counted in sixteenths

# How far a position's cost falls, in sixteenths of a step
_PROGRESS_PER_TURN = 19  # by the turn's dice
_PROGRESS_PER_CARD_STEP = 51  # more than a step, since the players use it where it gains most

# The caretaker's pace, in 256ths of a step per turn. His cards add their share of the deck.
_PACE_ONE = 256
_FLASHLIGHT_PACE = 128  # times the flashlights' share of the white die
_BASE_PACE = 5  # also keeps the pace above zero

# Corrections to the number of turns that his pace suggests
_LAST_STEP_MARGIN = 11  # sixteenths of a step of his: the game ends as soon as he takes the last
_EXTRA_TURNS_PER_CARD = 6  # sixteenths of a turn: in the last row his cards can be left for last

# The logistic curve of `win_chance`. A lead of one scale multiplies the odds by e.
_CERTAIN = 1 << 22  # a chance of 100%
_MIN_SCALE = 32  # sixteenths of a step
_SCALE_DIVISOR = 20  # the scale grows by one for each 20 of cost and progress together
_DOUBLINGS_PER_SCALE = 23  # of the odds, in sixteenths: 16 / ln 2
_MAX_DOUBLINGS = 17 * _ONE  # so that the odds stay a small integer on a Pico


class TimeLeft:
    def __init__(self, state: "State") -> None:
        self._box = state.box
        # The kind of each card still in the row, or None if it has never been turned.
        self.row = [state.kinds[card] for card in state.row if card != TAKEN]
        # The same cards, in any order but all named: in the first row they are the unseen ones.
        self._cards: Sequence[str | None] = state.unseen_cards() if None in self.row else self.row
        self.caretaker_steps_in_row = _caretaker_steps(self._cards)
        self.caretaker_steps_left = state.end - state.caretaker + state.dawdles

    def expected_progress(self, caretaker_steps: int) -> int:
        """How far the cost can be expected to fall before he has taken that many more steps."""
        cards, deck, die = self._cards, self._box.events, self._box.white_die
        card_steps = _ONE * _animal_steps(cards)
        if caretaker_steps <= self.caretaker_steps_in_row:
            # The game ends in this row. The players take all other cards first, and then his.
            harmless = len(cards) - cards.count("caretaker-1") - cards.count("caretaker-2")
            turns = _ONE * (harmless + caretaker_steps - 1)
        else:
            pace = _PACE_ONE * _caretaker_steps(deck) // len(deck)
            pace += _FLASHLIGHT_PACE * die.count(FLASHLIGHT) // len(die) + _BASE_PACE
            steps_after_row = _ONE * (caretaker_steps - self.caretaker_steps_in_row)
            turns_after_row = _PACE_ONE * (steps_after_row - _LAST_STEP_MARGIN) // pace
            turns_after_row += _EXTRA_TURNS_PER_CARD * len(deck)
            turns = _ONE * len(cards) + turns_after_row
            card_steps += turns_after_row * _animal_steps(deck) // len(deck)
        return (_PROGRESS_PER_TURN * turns + _PROGRESS_PER_CARD_STEP * card_steps) // _ONE


def win_chance(cost: int, progress: int) -> int:
    """The estimated chance, from 0 to _CERTAIN, of winning with that much progress to come.

    It is a logistic curve of `progress - cost`. The more play is left, the more luck matters and
    the flatter the curve.
    """
    if cost == WON_COST or not progress:
        return _CERTAIN * (cost == WON_COST)
    scale = _MIN_SCALE + max(0, progress + cost) // _SCALE_DIVISOR
    doublings = min(_MAX_DOUBLINGS, _DOUBLINGS_PER_SCALE * abs(progress - cost) // scale)
    # 2 to the power of `doublings`, with a straight line between whole powers.
    odds = (_ONE + doublings % _ONE) << doublings // _ONE
    less_likely = _ONE * _CERTAIN // (_ONE + odds)
    return _CERTAIN - less_likely if progress > cost else less_likely


def _caretaker_steps(cards: "Sequence[str | None]") -> int:
    return cards.count("caretaker-1") + 2 * cards.count("caretaker-2")


def _animal_steps(cards: "Sequence[str | None]") -> int:
    return cards.count("advance-1") + 2 * cards.count("advance-2")
