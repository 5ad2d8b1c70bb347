import random

import pytest

from glowboard.engine.state import CHANCE
from glowboard.games import boxes
from glowboard.games.rainy_day import CENTRE, COLOURS
from host_sim.odds import KINDS, measure
from tests.support.boxes import random_play
from tests.support.players import choice

BOX = boxes.stand_in("rainy-day")  # each room is .mpmcm.m, with its door first


def game_at(space, phase, mice=(), **fields):
    """Beige's decision. `mice` gives each known mouse's space its colour."""
    game = boxes.new_state(BOX, "referee", {"players": ["beige", "blue"]})
    game.cats[0] = BOX.space(space)
    game.phase = phase
    game.paws_used = [game.cats[0]] if phase == "paws" else []
    for circle, colour in dict(mice).items():
        mouse = BOX.circles.index(BOX.space(circle))
        game.mice[mouse], game.seen[mouse] = colour, 0b11
    vars(game).update(fields)
    return game


def test_best_beats_random_nine_times_in_ten_and_child_lies_between():
    rate = measure(BOX, 300, seed=1, players=2, rivals="random")["win_rate"]
    assert rate["best"] >= 0.9
    assert rate["random"] + 0.2 < rate["child"] < rate["best"]


@pytest.mark.parametrize("kind", KINDS)
def test_no_choice_depends_on_a_rivals_look_through_the_keyhole(kind):
    compared = 0
    for seed in range(12):
        game = boxes.new_state(BOX, "referee", {})
        for _ in random_play(game, random.Random(seed), 300):
            if game.current_player() in (CHANCE, None):
                continue
            for mouse, seen in enumerate(game.seen):
                if seen and not seen >> game.decider() & 1:
                    twin = game.copy()
                    twin.mice[mouse] = COLOURS[COLOURS.index(game.mice[mouse]) - 1]
                    assert choice(kind, twin, compared) == choice(kind, game, compared)
                    compared += 1
    assert compared > 300


def test_best_uses_its_own_look_through_the_keyhole_but_not_a_rivals():
    game = game_at("s2", "flip", {"s2": "blue"})
    game.seen[0] = 0b01
    assert choice("best", game) == "leave"
    game.seen[0] = 0b10
    assert choice("best", game) == "flip"


def test_best_flips_its_own_mouse_and_leaves_any_other_once_it_knows_all_four():
    own = dict.fromkeys(["s4", "s6", "s8", "s10"], "beige")
    assert choice("best", game_at("s4", "flip", own)) == "flip"
    assert choice("best", game_at("s2", "flip", own)) == "leave"


def test_best_takes_the_paws_and_the_door_that_lead_to_its_mouse():
    assert choice("best", game_at("s3", "paws", {"s6": "beige"})) == "go s6"
    assert choice("best", game_at("centre", "go", {"s20": "beige"}, spin=4)) == "go s20"


@pytest.mark.parametrize("look", ["peek", "show"])
def test_best_looks_at_the_next_mouse_that_it_does_not_know(look):
    assert choice("best", game_at("s1", look, {"s2": "blue", "s4": "beige"})) == f"{look} s6"
    assert (
        choice("best", game_at("s1", look, dict.fromkeys(["s2", "s4", "s6", "s8"], "beige")))
        == "pass"
    )


def test_with_four_mice_best_makes_for_the_dog():
    assert choice("best", game_at("centre", "go", spin=2, caught=[4, 0], dog=2)) == "go s17"
    assert choice("best", game_at("s3", "go", spin=3, caught=[4, 0], dog=CENTRE)) == "go centre"


def test_a_child_sometimes_forgets_a_rivals_mouse():
    game = game_at("s2", "flip", {"s2": "blue"})
    assert 30 < [choice("child", game, seed) for seed in range(100)].count("flip") < 70
