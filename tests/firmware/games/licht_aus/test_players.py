import random
from functools import partial

import pytest

from glowboard.engine.state import CHANCE
from glowboard.games import boxes
from glowboard.games.licht_aus import CHILDREN
from glowboard.games.licht_aus.ai import routes
from glowboard.games.licht_aus.rules import CAUGHT, HOME, TAKEN
from host_sim.odds import KINDS
from tests.support.baselines import other_box, remembering
from tests.support.boxes import random_play
from tests.support.players import (
    CALLERS,
    changed_choices,
    choice,
    install_cheat,
    player,
    stand_in_decisions,
    win_rate,
)
from tests.support.rig import apply
from tests.support.solver import SMALL_BOXES, Solver, perfect_win_rate

BOX = boxes.stand_in("licht-aus")
BEST = player("licht-aus", "best")

STAND_IN_GAMES = 1000
STAND_IN_GOAL = 0.95  # `best` wins 97.6% of those games, and the simple players 89.3% and 89.7%

# By how many percentage points `best` wins less often than perfect play. The games are seeded, so
# they never vary. The benchmark plays more games, so its figures differ by the sampling error.
SMALL_BOX_GAMES = 2500
GAPS = {"A": 2.8, "B": 5.5, "C": 6.2, "D": 1.2, "E": 3.6, "F": 8.8, "G": 3.2, "H": 8.7, "I": 2.5}


def state_with(animals, box=BOX, **fields):
    """Every child is known: the fox's is behind the first door, and so on."""
    state = boxes.new_state(box, "referee", {})
    state.animals = [box.spaces.index(at) if isinstance(at, str) else at for at in animals]
    state.found = [int(at == HOME) for at in animals]
    state.children = list(CHILDREN)
    vars(state).update(fields)
    return state


def picking(animals, row, **fields):
    return state_with(animals, phase="pick", kinds=row, row=list(range(len(row))), **fields)


def test_best_wins_95_in_100_on_the_stand_in():
    assert win_rate(BOX, BEST, STAND_IN_GAMES) >= STAND_IN_GOAL


@pytest.mark.parametrize("adds_blue", [True, False])
def test_the_simple_players_play_well_but_miss_that_goal(adds_blue):
    assert 0.85 <= win_rate(BOX, partial(remembering, adds_blue), STAND_IN_GAMES) < STAND_IN_GOAL


def test_best_is_ahead_of_both_simple_players_on_other_boxes():
    best, always_blue, never_blue = (
        sum(win_rate(other_box(seed), chooser, 30) for seed in range(10)) / 10
        for chooser in (BEST, partial(remembering, True), partial(remembering, False))
    )
    assert best > max(always_blue, never_blue) + 0.05


@pytest.mark.parametrize("name", SMALL_BOXES)
def test_best_keeps_its_measured_gap_to_perfect_play(name):
    """A smaller gap fails too: record it here and in docs/odds.md."""
    box = SMALL_BOXES[name]
    gap = 100 * (perfect_win_rate(box) - win_rate(box, BEST, SMALL_BOX_GAMES))
    assert gap == pytest.approx(GAPS[name], abs=0.1)


def test_the_solver_agrees_with_the_firmwares_rules():
    """Each of its values is what the real rules make of its values one stage later."""
    solver = Solver(SMALL_BOXES["A"])

    def ahead(state):
        values = {}
        for action in state.legal_actions():
            after = state.copy()
            apply(after, action)
            if after.result:
                values[action] = float(after.result == "won")
            else:
                solved = after.phase in ("pick", "white")
                values[action] = solver.value(after) if solved else ahead(after)
        if state.current_player() != CHANCE:
            return max(values.values())
        odds = state.chance_outcomes()
        return sum(odds[action] * values[action] for action in odds) / sum(odds.values())

    checked = []
    for seed in range(6):
        state = boxes.new_state(solver.box, "referee", {})
        for _ in random_play(state, random.Random(seed), 200):
            if not state.result and state.phase in ("pick", "white"):
                assert solver.value(state) == pytest.approx(ahead(state))
                checked += state.animals
    assert {CAUGHT, HOME} <= set(checked)


@pytest.fixture(scope="module")
def renumbered():
    """Pairs of states that differ only in which of the unseen cards lies in which slot.

    A card's number is its place in the dealer's shuffle, so it must tell a player nothing.
    """
    pairs = []
    for state in stand_in_decisions("licht-aus", 20, 60):
        unseen = [card for card in state.row if card != TAKEN and not state.kinds[card]]
        if len(unseen) > 1:
            rotated = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
            twin = state.copy()
            twin.row = [rotated.get(card, card) for card in state.row]
            pairs.append((state, twin))
    assert len(pairs) > 200
    assert {state.phase for state, _ in pairs} == {"pick", "keep", "move"}
    return pairs


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("caller", CALLERS)
def test_no_choice_depends_on_which_unseen_card_lies_where(caller, kind, renumbered):
    assert changed_choices(caller("licht-aus"), kind, renumbered) == 0


@pytest.mark.parametrize("caller", CALLERS)
def test_a_player_who_follows_a_marked_card_is_found_out(caller, renumbered, monkeypatch):
    def cheat(state, draws):
        if state.phase == "pick":
            return f"pick {state.row.index(max(state.row)) + 1}"
        return state.legal_actions()[0]

    install_cheat(monkeypatch, "licht-aus", cheat)
    picks = sum(state.phase == "pick" for state, _ in renumbered)
    assert changed_choices(caller("licht-aus"), "best", renumbered) == picks > 0


def test_a_search_is_as_long_as_the_doors_are_far_on_average():
    state = boxes.new_state(BOX, "referee", {})
    state.children[1] = "ida"
    thinking = routes.distances(state)
    with pytest.raises(StopIteration) as done:
        while True:
            next(thinking)
    fox, tortoise, _, _ = (way[BOX.spaces.index("m12")] for way in done.value.value)
    assert fox == (4 + 1) * routes.STEP
    # By r2, r4 and l2, which are 2, 4 and 6 steps away.
    assert tortoise == pytest.approx((4 + 1) * routes.STEP, abs=1)


def test_best_orders_two_steps_so_that_one_hops_the_other():
    state = state_with(["m5", "m6", HOME, HOME], phase="move", white="tortoise", blue="fox")
    state.steps = ["tortoise", "fox"]
    assert choice("best", state) == "move fox m7"


def test_best_passes_rather_than_hop_its_own_door():
    state = state_with(["l1", "l2", HOME, HOME], phase="move", white="fox", steps=["fox"])
    assert choice("best", state) == "pass"


def test_best_frees_with_a_card_and_leaves_the_card_that_loses():
    row = ["caretaker-1", "nothing", "free"]
    assert choice("best", picking([CAUGHT, "l1", "r1", HOME], row, caretaker=15)) == "pick 3"
    assert choice("best", picking(["l1", "r1", HOME, HOME], row[:2], caretaker=15)) == "pick 2"


def test_best_risks_the_blue_die_on_the_last_step_only_if_the_next_card_loses():
    def at_the_end(row):
        state = picking(["l2", "l4", HOME, HOME], row, caretaker=15, found=[1] * 4)
        state.play("white fox")
        return choice("best", state)

    assert at_the_end(["caretaker-1"]) == "roll-blue"
    assert at_the_end(["advance-1", "caretaker-1"]) == "keep"


def test_a_child_sometimes_forgets_where_the_good_card_lies():
    state = picking(["m1"] * 4, ["caretaker-1", "advance-2"])
    assert 60 < [choice("child", state, seed) for seed in range(100)].count("pick 2") < 85
