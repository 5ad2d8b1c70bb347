"""What a position costs: about the steps still to go, less the hops that lie ready.

The weights here, in clock.py and in best.py were fitted by simulated play on hundreds of boxes.
"""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.licht_aus import ANIMALS, CHILDREN
from glowboard.games.licht_aus.ai.routes import STEP
from glowboard.games.licht_aus.rules import CAUGHT, HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from glowboard.games.licht_aus.rules import State

WON = -34
LOST = 1 << 20

# In sixteenths of a step
_OUT = 38  # an animal that has yet to meet its child
_FOUND = 6  # one that has met it but is not home
_LOOK = 10  # less for a door tried, for each animal that still searches
_CAUGHT = 46
_RESCUE = 16  # less, while a card that frees lies in the row
# In sixteenths of what they weigh
_HOP = 13
_LONGEST_HOP = 7
_STRAGGLER = 34  # the longer ways count more, since all four must arrive


class Outlook:
    """Tries moves on a game and takes them back."""

    def __init__(self, game: "State", ways: list[list[int]], rescue: bool) -> None:
        """`rescue` says whether a card that frees lies in the row."""
        self.state = game
        self.ways = ways
        self.caught = _CAUGHT - _RESCUE * rescue
        box = game.box
        self.unseen = [box.doors[door] for door in range(4) if not game.children[door]]
        self.searching = len(self.unseen) if len(self.unseen) > 1 else 0
        self.left = []  # each animal's way from where it stands
        for animal, at in enumerate(game.animals):
            way = ways[animal]
            if at in box.doors and not game.found[animal]:
                # Even an animal that begins on its own door must come round to it.
                self.left.append(STEP + min([way[space] for space in box.ahead[at]]))
            else:
                self.left.append(way[at])
        # Of the position last costed:
        self.work = 0  # the four ways together
        self.steps: dict[int, int] = {}  # the best step of each animal that has one

    def cost(self) -> int:
        game = self.state
        animals = game.animals
        ahead = game.box.ahead
        last = game.box.middle - 1
        beam = game.caretaker - game.stairs - 1
        steps = self.steps = {}
        work = squares = cost = hops = longest = 0
        for animal in (0, 1, 2, 3):
            at = animals[animal]
            if at == HOME:
                continue
            cost += _OUT
            way = self.ways[animal]
            left = self.left[animal]
            if at == CAUGHT:
                left = way[min(beam + 2, last)] + self.caught
            else:
                looking = self.searching and at and at in self.unseen
                if looking:
                    cost -= _LOOK * self.searching
                if left == STEP:
                    steps[animal] = HOME
                    cost += _FOUND - _OUT
                elif not looking or CHILDREN[animal] in game.children:
                    ends = ahead[at]
                    for end in ends:
                        if end in animals or end == beam:
                            ends = game.reach(at)
                            break
                    nearest = LOST
                    for end in ends:
                        if way[end] < nearest:
                            nearest = way[end]
                            steps[animal] = end
                    hop = left - nearest - STEP
                    if hop > 0:
                        hops += hop
                        if hop > longest:
                            longest = hop
            work += left
            squares += left * left
        self.work = work
        if not work:
            return WON
        spread = squares // (work + 2 * STEP)
        cost += work + (_STRAGGLER * spread - _HOP * hops - _LONGEST_HOP * longest) // 16
        return cost if cost > WON else WON + 1

    def after(
        self, animal: int, space: int, then: "Sequence[int]" = ()
    ) -> "Generator[None, None, list[int]]":
        """The cost after this move, and after it and the best step of each of `then`."""
        animals = self.state.animals
        before = animals[animal], self.left[animal]
        animals[animal] = space
        self.left[animal] = self.ways[animal][space]
        yield NEXT_TICK
        costs = [self.cost()]
        steps = self.steps
        for second in then:
            cost = costs[0]
            if second in steps and self.allows(second, steps[second]):
                cost = min(cost, (yield from self.after(second, steps[second]))[0])
            costs.append(cost)
        animals[animal], self.left[animal] = before
        return costs

    def allows(self, animal: int, space: int) -> bool:
        """Whether a joker or a card can pay for this step."""
        game = self.state
        if space != HOME or not game.box.home_needs_colour:
            return True
        return ANIMALS[animal] in game.steps

    def shone(self, times: int) -> int:
        """The cost after the caretaker has advanced so often."""
        game = self.state
        before = game.caretaker, game.animals
        game.caretaker += max(0, times - game.dawdles)
        passed = range(max(0, before[0] - game.stairs), game.caretaker - game.stairs)
        game.animals = [CAUGHT if at in passed else at for at in game.animals]
        cost = self.cost() if game.caretaker < game.end else LOST
        game.caretaker, game.animals = before
        return cost
