"""The player who remembers all: it looks as far as the card or the dice in hand will go."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.licht_aus import ANIMALS, FLASHLIGHT, JOKER
from glowboard.games.licht_aus.ai import routes
from glowboard.games.licht_aus.ai.evaluation import LOST, WON, Outlook
from glowboard.games.licht_aus.ai.time_left import Clock, chance
from glowboard.games.licht_aus.rules import CARD, CAUGHT, HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from glowboard.games.licht_aus.rules import State

_ALL = (0, 1, 2, 3)
_MOST_TRIED = 2  # of one animal's ends, however many forks the board has

# In sixteenths of a step. What a card is worth if it is kept for a better moment:
_KEPT = {"advance-1": 61, "advance-2": 96, "free": 53}
_KEPT_FADES = 72  # it is half as much when this much is left to go
# Reasons to put off one of his cards: time is short, the end is near, or this row is the last.
_SHORT, _NEAR, _LAST_ROW = 136, 6144, 112
# Reasons not to: the good cards can then wait for their moment, the more the longer the row.
_EARLY, _EARLY_EACH = 48, 4
_SHINE = 12  # what a flashlight costs besides time, for each animal that is home but the first


def choose(game: "State") -> "Generator[None, None, str]":
    clock = Clock(game)
    row = clock.row
    if game.phase == "pick" and row.count(row[0]) == len(row):
        return game.legal_actions()[0]
    ways = yield from routes.ways(game)
    outlook = Outlook(game, ways, "free" in row or "advance-2" in row)
    yield NEXT_TICK
    now = outlook.cost()
    if game.phase == "move":
        return (yield from _move(outlook, now))
    if game.phase == "keep":
        return "roll-blue" if (yield from _blue_pays(outlook, now, clock)) else "keep"
    worth = yield from _cards(outlook, now, clock)
    yield NEXT_TICK
    worths = [worth[kind] for kind in row]
    return game.legal_actions()[worths.index(max(worths))]


def _move(outlook: Outlook, now: int) -> "Generator[None, None, str]":
    game = outlook.state
    # Waiting for a better hop must not go on for ever where the caretaker never comes.
    least = now + game.turn * game.turn // 256
    choice = "pass"
    for animal in _ALL:
        yield NEXT_TICK
        ends = game.ends(animal)
        if not ends:
            continue
        then: Sequence[int] = ()
        if len(game.steps) == 2 and game.animals[animal] != CAUGHT:
            spent = ANIMALS[animal] if ANIMALS[animal] in game.steps else JOKER
            other = game.steps[game.steps[0] == spent]
            then = _ALL if other == JOKER else (animal if other == CARD else ANIMALS.index(other),)
        for space in _nearest(outlook, animal, ends):
            cost = min((yield from outlook.after(animal, space, then)))
            if cost <= least:
                least = cost - 1
                choice = game.action(animal, space)
    return choice


def _nearest(outlook: Outlook, animal: int, ends: list[int]) -> list[int]:
    if len(ends) > _MOST_TRIED:
        ends.sort(key=lambda space: (outlook.ways[animal][space], space))
    return ends[:_MOST_TRIED]


def _freeing(outlook: Outlook, animal: int) -> "Generator[None, None, int]":
    least = LOST
    for space in _nearest(outlook, animal, outlook.state.freed_to()):
        least = min(least, (yield from outlook.after(animal, space))[0])
    return least


def _cards(
    outlook: Outlook, now: int, clock: Clock
) -> "Generator[None, None, dict[str | None, int]]":
    """What each kind of card gains by being played now rather than later."""
    kinds = clock.row
    steps = outlook.steps
    work = outlook.work
    one = two = free = now
    for animal in _ALL:
        if outlook.state.animals[animal] == CAUGHT:
            free = min(free, (yield from _freeing(outlook, animal)))
        elif animal in steps and outlook.allows(animal, steps[animal]):
            then = (animal,) if "advance-2" in kinds else ()
            costs = yield from outlook.after(animal, steps[animal], then)
            one = min(one, costs[0])
            two = min(two, costs[-1])
    worth: dict[str | None, int] = {"nothing": 0}
    for kind, cost in (("advance-1", one), ("advance-2", min(two, free)), ("free", free)):
        worth[kind] = now - cost - _KEPT[kind] * work // (work + _KEPT_FADES)
    delay = _SHORT // clock.time + _NEAR // work + _LAST_ROW * (clock.pending >= clock.time)
    delay -= _EARLY + _EARLY_EACH * len(kinds)
    for kind, times in (("caretaker-1", 1), ("caretaker-2", 2)):
        if kind in kinds:
            yield NEXT_TICK
            worth[kind] = now - outlook.shone(times) - times * delay
    return worth


def _blue_pays(outlook: Outlook, now: int, clock: Clock) -> "Generator[None, None, bool]":
    """Whether the chance of winning is greater, over all its faces, than without it."""
    game = outlook.state
    steps = outlook.steps
    joker = game.white == JOKER
    kept = now
    mover = -1
    for animal in _ALL:
        paid = joker or game.white == ANIMALS[animal]
        if paid and animal in steps and outlook.allows(animal, steps[animal]):
            cost = (yield from outlook.after(animal, steps[animal]))[0]
            if cost < kept:
                kept, mover = cost, animal
    supply = clock.supply(clock.time)
    if kept == WON or not supply:
        return kept != WON
    in_hand, game.steps = game.steps, list(ANIMALS)  # blue may show any colour
    if mover >= 0:
        costs = (yield from outlook.after(mover, steps[mover], _ALL))[1:]
    else:
        costs = [now] * 4
        for animal in steps:
            costs[animal] = min(now, (yield from outlook.after(animal, steps[animal]))[0])
    game.steps = in_hand
    yield NEXT_TICK
    die = game.box.blue_die
    total = die.count(JOKER) * chance(min(costs), supply)
    if clock.time > 1:
        shone = max(0, now + _SHINE * (game.animals.count(HOME) - 1))
        total += die.count(FLASHLIGHT) * chance(shone, clock.supply(clock.time - 1))
    for animal in _ALL:
        if joker and game.animals[animal] == CAUGHT:
            costs[animal] = min(costs[animal], (yield from _freeing(outlook, animal)))
        total += die.count(ANIMALS[animal]) * chance(costs[animal], supply)
    return total > chance(kept, supply) * len(die)
