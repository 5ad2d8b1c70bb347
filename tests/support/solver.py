"""The exact chance of winning a small Licht aus! box with perfect play.

It has a lean copy of the rules, as the firmware's would be far too slow here. A test holds
the two together. A position is (animals, unseen doors), with an animal as (space, goal); a clock
is (caretaker, the cards in the row, whether they have been seen).
"""

import gc
from collections import Counter
from functools import cache
from operator import itemgetter
from statistics import fmean

from glowboard.games import boxes
from glowboard.games.licht_aus import ANIMALS, CHILDREN, FACES
from glowboard.games.licht_aus.rules import CAUGHT, HOME, TAKEN

UNKNOWN, FOUND = -1, -2  # the goals that are not a door
JOKER, FLASHLIGHT = 4, 5
ALL = range(4)
_NO_STEP = (0.0,) * 5  # the values for each animal and the joker, if no step can be taken
_CACHED = ("_turn", "_roll", "_options", "_one_step", "_caught")  # methods of Solver


def small_box(stairs, middle, wings, events):
    """A corridor and four doors: in wings that lead back to its end."""
    corridors = dict.fromkeys("abcd"[:wings], 4 // wings)
    return boxes.from_data(
        {
            "game": "licht-aus",
            "stairs": stairs,
            "corridors": {"m": middle, **corridors},
            "links": [f"m{middle} {wing}1" for wing in corridors]
            + [f"{wing}{length} m{middle}" for wing, length in corridors.items()],
            "doors": [f"{wing}{at + 1}" for wing in corridors for at in range(corridors[wing])],
            "white_die": list(FACES),
            "blue_die": list(FACES),
            "events": dict(Counter(events)),
        }
    )


SMALL_BOXES = {
    "A": small_box(3, 2, 1, ["caretaker-1", "advance-1", "advance-2"]),
    "B": small_box(5, 2, 1, ["caretaker-1", "advance-2"]),
    "C": small_box(4, 3, 2, ["caretaker-1", "advance-2"]),
    "D": small_box(4, 2, 2, ["caretaker-1", "advance-1", "advance-2"]),
    "E": small_box(6, 2, 1, ["caretaker-1", "advance-1"]),
    "F": small_box(3, 3, 1, ["caretaker-1", "advance-2", "free"]),
    "G": small_box(6, 2, 2, ["caretaker-2", "advance-2", "advance-1"]),
    "H": small_box(4, 2, 1, ["caretaker-1", "caretaker-1", "advance-2", "advance-1"]),
    "I": small_box(2, 2, 2, ["caretaker-1", "advance-2", "advance-2", "advance-1"]),
}


def perfect_win_rate(box):
    """The solver's value for a new game. It frees its caches, which take over 100 MB."""
    solver = Solver(box)
    gc.disable()  # the caches only grow, so scanning them for garbage is wasted time
    try:
        return solver.value(boxes.new_state(box, "referee", {}))
    finally:
        for name in _CACHED:
            getattr(solver, name).cache_clear()
        gc.enable()


class _Shared(tuple):
    """A tuple that exists only once, so that the caches can hash its address, which is quicker."""

    __slots__ = ()
    __hash__ = object.__hash__


_shared = cache(_Shared)


def _sorted(position):
    """The dice favour no animal, so it does not matter which is which."""
    return _shared((tuple(sorted(position[0])), position[1]))


class Solver:
    def __init__(self, box):
        assert box.white_die == box.blue_die == list(FACES)
        assert not box.two_jokers_free and not box.home_needs_colour
        assert {"caretaker-1", "caretaker-2"} & set(box.events), "else play could go in circles"
        self.box = box
        self.deck = tuple(sorted(box.events))
        for name in _CACHED:
            setattr(self, name, cache(getattr(self, name)))

    def value(self, state):
        """The chance of winning from a state that is about to pick a card or to roll white."""
        goals = dict(zip(state.children, self.box.doors, strict=True))
        animals = tuple(
            (at, FOUND if found else goals.get(child, UNKNOWN))
            for at, found, child in zip(state.animals, state.found, CHILDREN, strict=True)
        )
        unseen = tuple(d for d, c in zip(self.box.doors, state.children, strict=True) if not c)
        known = [state.kinds[card] for card in state.row if card != TAKEN]
        clock = state.caretaker, tuple(sorted(state.unseen_cards() or known)), all(known)
        stage = {"pick": self._turn, "white": self._roll}[state.phase]
        return stage(_sorted((animals, unseen)), clock)

    def _turn(self, position, clock):
        if position[0][-1][0] == HOME:
            return 1.0
        caretaker, row, seen = clock
        values = []
        for at, kind in enumerate(row):
            rest = row[:at] + row[at + 1 :]
            later = (caretaker, rest, seen) if rest else (caretaker, self.deck, True)
            values.append(self._card(kind, position, later))
        return max(values) if seen else fmean(values)

    def _card(self, kind, position, clock):
        if kind.startswith("caretaker"):
            return self._shine(int(kind[-1]), self._roll, position, clock)
        values = [self._roll(position, clock)]
        if kind == "advance-1":
            values += self._one_step(self._roll, position, clock)
        if kind == "advance-2":
            values += [self._two_steps(self._roll, position, clock, a)[a] for a in ALL]
        if kind in ("advance-2", "free"):
            values += [self._free(self._roll, position, clock, animal) for animal in ALL]
        return max(values)

    def _roll(self, position, clock):
        if position[0][-1][0] == HOME:
            return 1.0
        stay = self._turn(position, clock)
        shone = self._shine(1, self._turn, position, clock)
        two = [self._two_steps(self._turn, position, clock, animal) for animal in ALL]
        both = [[max(stay, two[a][b], two[b][a]) for b in ALL] for a in ALL]
        for a in ALL:
            free = self._free(self._turn, position, clock, a)
            both[a][a] = max(both[a][a], free)
            both[a].append(max(stay, free, two[a][JOKER], *[two[b][a] for b in ALL]))
        both.append([*[both[a][JOKER] for a in ALL], max(stay, *[two[a][JOKER] for a in ALL])])
        one = self._one_step(self._turn, position, clock)
        moves = [
            position[0][a][0] != CAUGHT and bool(self._options(position, clock[0], a)) for a in ALL
        ]
        total = (5 * shone + stay) / 6
        for white, may_keep in enumerate([*moves, any(moves)]):
            total += max((sum(both[white]) + shone) / 6, one[white] if may_keep else 0)
        return total / 6

    def _shine(self, times, then, position, clock):
        caretaker = clock[0] + times
        if caretaker >= self.box.stairs + self.box.middle:
            return 0.0
        return then(self._caught(position, clock[0], caretaker), (caretaker, *clock[1:]))

    def _caught(self, position, start, end):
        """The position after the caretaker has walked from `start` to `end`."""
        passed = range(max(0, start - self.box.stairs), end - self.box.stairs)
        animals = [(CAUGHT if at in passed else at, goal) for at, goal in position[0]]
        return _sorted((animals, position[1]))

    def _best(self, then, position, clock, animal):
        best = 0.0
        for outcomes in self._options(position, clock[0], animal):
            total = 0.0
            for end, _ in outcomes:
                total += then(end, clock)
            best = max(best, total / len(outcomes))
        return best

    def _free(self, then, position, clock, animal):
        return self._best(then, position, clock, animal) if position[0][animal][0] == CAUGHT else 0

    def _one_step(self, then, position, clock):
        """The value with a step to spend on each animal, and with a joker."""
        stay = then(position, clock)
        values = [
            stay if at == CAUGHT else max(stay, self._best(then, position, clock, animal))
            for animal, (at, _) in enumerate(position[0])
        ]
        return [*values, max(values)]

    def _two_steps(self, then, position, clock, first):
        """The same, after a step that `first` must take."""
        best = _NO_STEP
        if position[0][first][0] != CAUGHT:
            for outcomes in self._options(position, clock[0], first):
                rows = []
                for end, reorder in outcomes:
                    rows.append(reorder(self._one_step(then, end, clock)))
                means = rows[0] if len(rows) == 1 else list(map(fmean, zip(*rows, strict=True)))
                best = means if best is _NO_STEP else list(map(max, best, means))
        return best

    def _options(self, position, caretaker, animal):
        """For each end of a step or a freeing, the equally likely positions that follow."""
        at, goal = position[0][animal]
        taken = {space for space, _ in position[0]} | {caretaker - self.box.stairs - 1}
        if at == HOME:
            ends = []
        elif at == CAUGHT:
            ahead = range(caretaker - self.box.stairs + 1, self.box.middle)
            ends = [s for s in ahead if s not in taken][:1] or self._reach(ahead.stop - 1, taken)
        else:
            ends = [HOME] if goal == FOUND else self._reach(at, taken)
        return [list(self._arrivals(position, animal, end)) for end in ends]

    def _reach(self, start, taken):
        met = [start]
        for space in met:
            if space == start or space in taken:
                met += [end for end in self.box.ahead[space] if end not in met]
        return [space for space in met[1:] if space not in taken]

    def _arrivals(self, position, mover, end):
        """Each sorted position, and a function that puts its values back in the animals' order."""
        animals, unseen = position
        owners = [a for a in ALL if animals[a][1] == UNKNOWN] if end in unseen else [None]
        for owner in owners:
            after = [(at, end if a == owner else goal) for a, (at, goal) in enumerate(animals)]
            goal = after[mover][1]
            after[mover] = end, FOUND if goal == end else goal
            order = sorted(ALL, key=after.__getitem__)
            reorder = itemgetter(*map(order.index, range(len(ANIMALS))), JOKER)
            yield _sorted((after, tuple(door for door in unseen if door != end))), reorder
