import random
from functools import partial

import pytest

from glowboard.engine.state import CHANCE
from glowboard.games import boxes
from glowboard.games.licht_aus import CHILDREN
from glowboard.games.licht_aus.ai import routes
from glowboard.games.licht_aus.rules import CAUGHT, HOME
from host_sim.odds import KINDS
from tests.support.baselines import other_box, remembering
from tests.support.boxes import random_play
from tests.support.players import choice, player, win_rate
from tests.support.solver import SMALL_BOXES, Solver

BOX = boxes.stand_in("licht-aus")
BEST = player("licht-aus", "best")


def game_with(animals, box=BOX, **fields):
    """Every child is known: the fox's is behind the first door, and so on."""
    game = boxes.new_state(box, "referee", {})
    game.animals = [box.spaces.index(at) if isinstance(at, str) else at for at in animals]
    game.found = [int(at == HOME) for at in animals]
    game.children = list(CHILDREN)
    vars(game).update(fields)
    return game


def picking(animals, row, **fields):
    return game_with(animals, phase="pick", kinds=row, row=list(range(len(row))), **fields)


def test_best_wins_85_in_100_on_the_stand_in():
    assert win_rate(BOX, BEST, 300) >= 0.85


def test_best_is_ahead_of_both_simple_players_on_boxes_that_it_was_not_tuned_on():
    best, always_blue, never_blue = (
        sum(win_rate(other_box(seed), chooser, 30) for seed in range(10)) / 10
        for chooser in (BEST, partial(remembering, True), partial(remembering, False))
    )
    assert best > max(always_blue, never_blue) + 0.05


@pytest.mark.parametrize("blue", [True, False])
def test_the_simple_players_are_no_straw_men(blue):
    assert win_rate(BOX, partial(remembering, blue), 200) >= 0.82


@pytest.fixture(scope="module")
def solver():
    return Solver(SMALL_BOXES["A"])


def test_best_is_within_three_points_of_perfect_play_on_a_small_box(solver):
    perfect = solver.value(boxes.new_state(solver.box, "referee", {}))
    assert 0 < perfect - win_rate(solver.box, BEST, 2500) <= 0.03


def test_the_solver_agrees_with_the_firmwares_rules(solver):
    """Each of its values is what the real rules make of its values one stage later."""

    def ahead(game):
        values = {}
        for action in game.legal_actions():
            after = game.copy()
            after.apply(action)
            if after.result:
                values[action] = float(after.result == "won")
            else:
                solved = after.phase in ("pick", "white")
                values[action] = solver.value(after) if solved else ahead(after)
        if game.current_player() != CHANCE:
            return max(values.values())
        odds = game.chance_outcomes()
        return sum(odds[action] * values[action] for action in odds) / sum(odds.values())

    checked = []
    for seed in range(6):
        game = boxes.new_state(solver.box, "referee", {})
        for _ in random_play(game, random.Random(seed), 200):
            if not game.result and game.phase in ("pick", "white"):
                assert solver.value(game) == pytest.approx(ahead(game))
                checked += game.animals
    assert {CAUGHT, HOME} <= set(checked)


@pytest.mark.parametrize("kind", KINDS)
def test_nobody_can_tell_unseen_cards_apart_by_where_they_were_dealt(kind):
    for seed in range(30):
        game = picking(["m1"] * 4, [None] * 8)
        twin = game.copy()
        random.Random(seed).shuffle(twin.row)
        assert choice(kind, twin, seed) == choice(kind, game, seed)


def test_a_search_is_as_long_as_the_doors_are_far_on_average():
    game = boxes.new_state(BOX, "referee", {})
    game.children[1] = "ida"
    thinking = routes.distances(game)
    with pytest.raises(StopIteration) as done:
        while True:
            next(thinking)
    fox, tortoise, _, _ = (way[BOX.spaces.index("m12")] for way in done.value.value)
    assert fox == (4 + 1) * routes.STEP
    # By r2, r4 and l2, which are 2, 4 and 6 steps away.
    assert tortoise == pytest.approx((4 + 1) * routes.STEP, abs=1)


def test_best_orders_two_steps_so_that_one_hops_the_other():
    game = game_with(["m5", "m6", HOME, HOME], phase="move", white="tortoise", blue="fox")
    game.steps = ["tortoise", "fox"]
    assert choice("best", game) == "move fox m7"


def test_best_passes_rather_than_hop_its_own_door():
    game = game_with(["l1", "l2", HOME, HOME], phase="move", white="fox", steps=["fox"])
    assert choice("best", game) == "pass"


def test_best_frees_with_a_card_and_leaves_the_card_that_loses():
    row = ["caretaker-1", "nothing", "free"]
    assert choice("best", picking([CAUGHT, "l1", "r1", HOME], row, caretaker=15)) == "pick 3"
    assert choice("best", picking(["l1", "r1", HOME, HOME], row[:2], caretaker=15)) == "pick 2"


def test_best_risks_the_blue_die_on_the_last_step_only_if_the_next_card_loses():
    def at_the_end(row):
        game = picking(["l2", "l4", HOME, HOME], row, caretaker=15, found=[1] * 4)
        game.play("white fox")
        return choice("best", game)

    assert at_the_end(["caretaker-1"]) == "roll-blue"
    assert at_the_end(["advance-1", "caretaker-1"]) == "keep"


def test_a_child_sometimes_forgets_where_the_good_card_lies():
    game = picking(["m1"] * 4, ["caretaker-1", "advance-2"])
    assert 60 < [choice("child", game, seed) for seed in range(100)].count("pick 2") < 85
