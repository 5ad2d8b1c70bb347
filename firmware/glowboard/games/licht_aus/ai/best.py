"""The strongest player. It remembers every card and child that has been turned.

It tries the steps that the present card or dice can pay for, and compares the costs of the
positions that result. It does not search later turns: heuristic weights stand in for those.
"""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.licht_aus import ANIMALS, FLASHLIGHT, JOKER
from glowboard.games.licht_aus.ai import routes
from glowboard.games.licht_aus.ai.evaluation import ALL_ANIMALS, LOST_COST, WON_COST, Evaluation
from glowboard.games.licht_aus.ai.time_left import TimeLeft, win_chance
from glowboard.games.licht_aus.rules import CARD, CAUGHT, HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from glowboard.games.licht_aus.rules import State

_MAX_ENDS_TRIED = 2  # of one animal's step, to limit the time on a board with many forks

# The remaining weights are costs, in sixteenths of a step.

# A move may be worse than passing by the turn's number squared, over this: a whole step at turn
# 64. Otherwise, on a box whose caretaker never comes, the player could wait for a hop for ever.
_IMPATIENCE_DIVISOR = 256

# What a helpful card is worth if it is saved for later. That fades as the animals near home.
_SAVED_CARD_VALUE = {"advance-1": 61, "advance-2": 96, "free": 53}
_HALF_VALUE_DISTANCE = 72  # the total distance at which a saved card is worth half as much

# The penalty for each step of a caretaker card that is taken now rather than later. It grows:
_SHORT_TIME_PENALTY = 136  # over the steps that he has left
_NEAR_HOME_PENALTY = 6144  # over the animals' total distance: a whole step with 24 steps to go
_LAST_ROW_PENALTY = 112  # if the cards in this row are enough to end the game
# It shrinks, because taking his card first lets the helpful ones wait for a better moment:
_TAKE_EARLY_BONUS = 48
_TAKE_EARLY_BONUS_PER_CARD = 4  # for each card in the row

# What a blue flashlight costs besides time, for each animal that is home, less one.
_FLASHLIGHT_COST = 12


def choose(state: "State") -> "Generator[None, None, str]":
    time_left = TimeLeft(state)
    row = time_left.row
    if state.phase == "pick" and row.count(row[0]) == len(row):  # all alike, or all unseen
        return state.legal_actions()[0]
    distances = yield from routes.distances(state)
    evaluation = Evaluation(state, distances, "free" in row or "advance-2" in row)
    yield NEXT_TICK
    cost_now = evaluation.cost()
    if state.phase == "move":
        return (yield from _choose_move(evaluation, cost_now))
    if state.phase == "keep":
        roll_blue = yield from _should_roll_blue(evaluation, cost_now, time_left)
        return "roll-blue" if roll_blue else "keep"
    score_of_kind = yield from _card_scores(evaluation, cost_now, time_left)
    yield NEXT_TICK
    scores = [score_of_kind[kind] for kind in row]
    return state.legal_actions()[scores.index(max(scores))]


def _choose_move(evaluation: Evaluation, cost_now: int) -> "Generator[None, None, str]":
    """The move with the lowest cost, counting the second step if there is one to pay for."""
    state = evaluation.state
    cost_limit = cost_now + state.turn * state.turn // _IMPATIENCE_DIVISOR
    choice = "pass"
    for animal in ALL_ANIMALS:
        yield NEXT_TICK
        ends = state.ends(animal)
        if not ends:
            continue
        next_movers = _next_movers(state, animal)
        for space in _nearest_ends(evaluation, animal, ends):
            cost = min((yield from evaluation.costs_after_move(animal, space, next_movers)))
            if cost <= cost_limit:
                cost_limit = cost - 1  # a later move must be strictly better
                choice = state.action(animal, space)
    return choice


def _next_movers(state: "State", animal: int) -> "Sequence[int]":
    """The animals that could take a second step after this one has moved."""
    steps = state.steps
    if len(steps) != 2 or state.animals[animal] == CAUGHT:  # freeing uses up both steps
        return ()
    spent = ANIMALS[animal] if ANIMALS[animal] in steps else JOKER
    unspent = steps[1] if steps[0] == spent else steps[0]
    if unspent == JOKER:
        return ALL_ANIMALS
    return (animal if unspent == CARD else ANIMALS.index(unspent),)


def _nearest_ends(evaluation: Evaluation, animal: int, ends: list[int]) -> list[int]:
    """The few of `ends` that are nearest to home."""
    if len(ends) > _MAX_ENDS_TRIED:
        ends.sort(key=lambda space: (evaluation.distances[animal][space], space))
    return ends[:_MAX_ENDS_TRIED]


def _cost_after_freeing(evaluation: Evaluation, animal: int) -> "Generator[None, None, int]":
    lowest = LOST_COST
    for space in _nearest_ends(evaluation, animal, evaluation.state.freed_to()):
        lowest = min(lowest, (yield from evaluation.costs_after_move(animal, space))[0])
    return lowest


def _card_scores(
    evaluation: Evaluation, cost_now: int, time_left: TimeLeft
) -> "Generator[None, None, dict[str | None, int]]":
    """For each kind of card, what is gained by taking it now rather than later."""
    row = time_left.row
    # Read before any move is tried, which replaces them.
    best_steps = evaluation.best_steps
    distance = evaluation.total_distance

    after_one_step = after_two_steps = after_freeing = cost_now
    for animal in ALL_ANIMALS:
        if evaluation.state.animals[animal] == CAUGHT:
            after_freeing = min(after_freeing, (yield from _cost_after_freeing(evaluation, animal)))
        elif animal in best_steps and evaluation.can_pay(animal, best_steps[animal]):
            next_movers = (animal,) if "advance-2" in row else ()
            costs = yield from evaluation.costs_after_move(animal, best_steps[animal], next_movers)
            after_one_step = min(after_one_step, costs[0])
            after_two_steps = min(after_two_steps, costs[-1])
    scores: dict[str | None, int] = {"nothing": 0}
    for kind, cost in (
        ("advance-1", after_one_step),
        ("advance-2", min(after_two_steps, after_freeing)),
        ("free", after_freeing),
    ):
        value_if_saved = _SAVED_CARD_VALUE[kind] * distance // (distance + _HALF_VALUE_DISTANCE)
        scores[kind] = cost_now - cost - value_if_saved

    steps_left = time_left.caretaker_steps_left
    penalty = _SHORT_TIME_PENALTY // steps_left + _NEAR_HOME_PENALTY // distance
    if time_left.caretaker_steps_in_row >= steps_left:
        penalty += _LAST_ROW_PENALTY
    penalty -= _TAKE_EARLY_BONUS + _TAKE_EARLY_BONUS_PER_CARD * len(row)
    for kind, steps in (("caretaker-1", 1), ("caretaker-2", 2)):
        if kind in row:
            yield NEXT_TICK
            scores[kind] = cost_now - evaluation.cost_after_caretaker(steps) - steps * penalty
    return scores


def _should_roll_blue(
    evaluation: Evaluation, cost_now: int, time_left: TimeLeft
) -> "Generator[None, None, bool]":
    """Whether the chance of winning, averaged over the blue die's faces, beats keeping white."""
    state = evaluation.state
    best_steps = evaluation.best_steps
    white_is_joker = state.white == JOKER

    # The best use of the white die alone.
    cost_if_kept = cost_now
    white_mover = None
    for animal in ALL_ANIMALS:
        may_move = white_is_joker or state.white == ANIMALS[animal]
        if may_move and animal in best_steps and evaluation.can_pay(animal, best_steps[animal]):
            cost = (yield from evaluation.costs_after_move(animal, best_steps[animal]))[0]
            if cost < cost_if_kept:
                cost_if_kept, white_mover = cost, animal
    steps_left = time_left.caretaker_steps_left
    progress = time_left.expected_progress(steps_left)
    if cost_if_kept == WON_COST or not progress:  # white wins now, or this is the last roll
        return cost_if_kept != WON_COST

    # For each animal, the cost if blue shows its colour. Meanwhile `can_pay` sees every colour.
    real_steps, state.steps = state.steps, list(ANIMALS)
    if white_mover is not None:
        space = best_steps[white_mover]
        costs = (yield from evaluation.costs_after_move(white_mover, space, ALL_ANIMALS))[1:]
    else:
        costs = [cost_now] * len(ANIMALS)
        for animal in best_steps:
            cost = (yield from evaluation.costs_after_move(animal, best_steps[animal]))[0]
            costs[animal] = min(cost_now, cost)
    state.steps = real_steps
    yield NEXT_TICK

    die = state.box.blue_die
    sum_of_chances = die.count(JOKER) * win_chance(min(costs), progress)
    if steps_left > 1:  # otherwise a flashlight loses the game, and adds no chance
        cost = max(0, cost_now + _FLASHLIGHT_COST * (state.animals.count(HOME) - 1))
        less_progress = time_left.expected_progress(steps_left - 1)
        sum_of_chances += die.count(FLASHLIGHT) * win_chance(cost, less_progress)
    for animal in ALL_ANIMALS:
        if white_is_joker and state.animals[animal] == CAUGHT:  # a joker and its colour free it
            costs[animal] = min(costs[animal], (yield from _cost_after_freeing(evaluation, animal)))
        sum_of_chances += die.count(ANIMALS[animal]) * win_chance(costs[animal], progress)
    return sum_of_chances > win_chance(cost_if_kept, progress) * len(die)
