"""What holds for every player of both games."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowboard.engine.dealer import Dealer
from glowboard.engine.state import CHANCE, PLAYERS
from glowboard.games import GAMES, boxes
from host_sim.odds import KINDS
from host_sim.odds.playing import QuickDealer, decide
from tests.micropython.choose_actions import actions
from tests.support.boxes import new_games, random_play
from tests.support.players import choice, player
from tests.support.reading import run_script


def decisions(game, seed, most):
    for _ in random_play(game, random.Random(seed), most):
        if game.current_player() not in (CHANCE, None):
            yield game


@settings(max_examples=60)
@given(game=new_games(mode="referee"), seed=st.integers())
def test_every_choice_on_any_box_is_possible_and_leaves_the_game_alone(game, seed):
    for _ in decisions(game, seed, 200):
        before = json.dumps(game.snapshot())
        for kind in KINDS:
            assert choice(kind, game, seed) in game.legal_actions()
            if game.current_player() == PLAYERS:  # the odds give a team the game itself
                decide(player(game.box.game, kind)(game, QuickDealer(str(seed))))
        assert json.dumps(game.snapshot()) == before


@pytest.mark.parametrize("name", GAMES)
def test_best_needs_no_draws_and_no_memory_of_its_own(name):
    game = boxes.new_state(boxes.stand_in(name), "referee", {})
    for _ in decisions(game, 1, 150):
        resumed = boxes.new_state(boxes.stand_in(name), "referee", {})
        resumed.restore(json.loads(json.dumps(game.snapshot())))
        thinking = player(name, "best")(resumed.seen_by(game.current_player()), None)
        assert decide(thinking) == choice("best", game)


@pytest.mark.parametrize("name", GAMES)
def test_thinking_that_was_broken_off_changes_no_later_choice(name):
    """Undo or the menu may drop a player at any pause, even while it builds its tables."""
    game = boxes.new_state(boxes.stand_in(name), "referee", {})
    while not list(
        player(name, "best")(next(decisions(game, 2, 99)).seen_by(game.current_player()), None)
    ):
        pass
    for slices in range(40):
        fresh = boxes.new_state(boxes.stand_in(name), "referee", {})
        fresh.restore(game.snapshot())
        list(
            zip(
                range(slices),
                player(name, "best")(fresh.seen_by(game.current_player()), None),
                strict=False,
            )
        )
        assert choice("best", fresh) == choice("best", game)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", GAMES)
def test_no_choice_depends_on_a_card_child_or_mouse_that_nobody_has_seen(name, kind):
    """Two games with the same dice but other shuffles go alike until something else is turned."""

    class Reshuffled(Dealer):
        def card(self, purpose, shuffle, cards, place):
            return super().card(purpose, shuffle + 1000, cards, place)

    compared = 0
    for seed in range(40):
        one, other = (boxes.new_state(boxes.stand_in(name), "referee", {}) for _ in range(2))
        while one.current_player():
            if one.current_player() == CHANCE:
                played = one.draw_outcome(Dealer(seed)), other.draw_outcome(Reshuffled(seed))
                if played[0] != played[1]:
                    break
            else:
                played = choice(kind, one, seed), choice(kind, other, seed)
                assert played[0] == played[1]
                compared += 1
            one.apply(played[0])
            other.apply(played[1])
    assert compared > 60


def assert_same_on_micropython(data, options, seed, micropython, tmp_path):
    jobs = [[data, options, kind, seed] for kind in KINDS]
    lines = [json.dumps(job, ensure_ascii=False) for job in jobs]
    played = run_script(micropython, "choose_actions.py", lines, tmp_path)
    assert played == [actions(*job) for job in jobs]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_both_interpreters_choose_alike_on_the_stand_ins(name, seed, micropython, tmp_path):
    assert_same_on_micropython(boxes.stand_in(name).data, {}, seed, micropython, tmp_path)


@settings(max_examples=20)
@given(game=new_games(mode="referee"), seed=st.integers(0, 1 << 30))
def test_both_interpreters_choose_alike_on_any_box(game, seed, micropython, tmp_path):
    assert_same_on_micropython(game.box.data, game.options, seed, micropython, tmp_path)
