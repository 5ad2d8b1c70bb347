"""Undo: one press at a time, at least twenty times over, and never a re-roll."""

import random

import pytest

from glowboard.engine.state import CHANCE
from glowboard.games import boxes
from tests.support.rig import WAYS, Rig, apply


def play(rig, presses, draw):
    """That many presses that change the game. Gives the state before each."""
    states = []
    while len(states) < presses and not rig.state.result:
        state, writes = rig.state.report(), len(rig.storage.writes)
        rig.rush(draw.choice(["roll", "roll", "blue"]))
        if len(rig.storage.writes) > writes:
            states.append(state)
    return states


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("presses", [20, 33, 47])
def test_undo_takes_back_one_press_at_least_twenty_times_over_even_after_a_cut(way, presses):
    rig = Rig(*way, seed=presses)
    states = play(rig, presses, random.Random(presses))
    assert len(states) >= 20
    for at, state in enumerate(states[:-21:-1]):
        if at % 7 == 0:
            rig.cut()
        rig.rush("back")
        assert rig.state.report() == state == rig.play_loop.shown.report()


@pytest.mark.parametrize("way", WAYS)
def test_with_nothing_to_undo_nothing_changes(way):
    rig = Rig(*way)
    before = rig.state.report()
    rig.press("back")
    assert (rig.state.report(), rig.storage.writes) == (before, [])


@pytest.mark.parametrize("way", WAYS)
def test_even_the_first_roll_is_the_same_again_after_undo_and_a_cut(way):
    for seed in range(8):
        rig = Rig(*way, seed=seed)
        rig.rush("roll")
        first = rig.state.report()
        rig.rush("back")
        rig.cut()
        rig.wait(137)
        rig.rush("roll")
        assert rig.state.report() == first


def chances(rig):
    """Each chance outcome of the game so far, under the name of the die or card in question."""
    match = rig.match
    game, found, drawn = boxes.new_state(match.box, match.mode, match.options), {}, 0
    for action in rig.app.store.actions(match):
        verb = action.split()[0]
        if game.current_player() == CHANCE:
            if verb == "card" and match.box.game == "licht-aus":
                which = game.second_row[-1]
            elif verb == "card":
                which = drawn = drawn + 1
            elif verb == "child":
                which = game.animals[game.mover]
            elif verb == "mouse":
                which = game.looked[-1]
            elif match.box.game != "licht-aus" and match.mode == "companion":
                which = sum(name == verb for name, _ in found)
            else:
                which = game.turn
            found[verb, which] = action
        apply(game, action)
    return found


@pytest.mark.parametrize("way", WAYS)
def test_undo_and_then_other_choices_change_no_die_and_move_no_card(way):
    compared = differing = 0
    for seed in range(12):
        rig = Rig(*way, seed=seed)
        draw = random.Random(seed)
        states = play(rig, 22, draw)
        first, actions = chances(rig), rig.app.store.actions(rig.match)
        rig.rush(*["back"] * len(states))
        play(rig, 22, draw)
        second = chances(rig)
        for which in first.keys() & second.keys():
            assert first[which] == second[which], which
            compared += 1
        differing += actions != rig.app.store.actions(rig.match)
    assert compared > 100 and differing == 12


def test_a_slip_that_loses_the_game_can_be_taken_back_from_the_menu():
    rig = Rig()
    rig.rush(*["step"] * 16)
    assert rig.app.menu
    rig.press("back")
    assert (rig.app.menu, rig.state.caretaker, rig.state.result) == (None, 15, None)
