import pytest

from glowboard.engine.state import PLAYERS
from glowboard.games import boxes
from glowboard.games.rainy_day import CENTRE, COLOURS, MICE_EACH
from glowboard.games.rainy_day.rules import State
from host_sim.odds import KINDS, measure
from tests.support.players import CALLERS, changed_choices, choice, stand_in_decisions
from tests.support.rig import apply

BOX = boxes.stand_in("rainy-day")  # each room is .mpmcm.m, with its door first


def state_at(space, phase, mice=(), **fields):
    """Beige's decision. `mice` gives each known mouse's space its colour."""
    state = boxes.new_state(BOX, "referee", {"players": ["beige", "blue"]})
    state.cats[0] = BOX.space(space)
    state.phase = phase
    state.paws_used = [state.cats[0]] if phase == "paws" else []
    for circle, colour in dict(mice).items():
        mouse = BOX.circles.index(BOX.space(circle))
        state.mice[mouse], state.seen[mouse] = colour, 0b11
    vars(state).update(fields)
    return state


def test_best_beats_random_nine_times_in_ten_and_child_lies_between():
    rate = measure(BOX, 300, seed=1, players=2, rivals="random")["win_rate"]
    assert rate["best"] >= 0.9
    assert rate["random"] + 0.2 < rate["child"] < rate["best"]


@pytest.fixture(scope="module")
def peeked():
    """Pairs of states that differ in the colour of one mouse, which only a rival has peeked at."""
    pairs = []
    for state in stand_in_decisions("rainy-day", 12, 300):
        own = state.current_player()
        for mouse, seen in enumerate(state.seen):
            if seen and not seen >> state.decider() & 1:
                # A cat cares only whether a mouse is its own, so that is what must differ.
                for colour in COLOURS:
                    differs = (colour == own) != (state.mice[mouse] == own)
                    if differs and state.mice.count(colour) < MICE_EACH:
                        twin = state.copy()
                        twin.mice[mouse] = colour
                        pairs.append((state, twin))
    assert len(pairs) > 300
    return pairs


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("caller", CALLERS)
def test_no_choice_depends_on_a_rivals_look_through_the_keyhole(caller, kind, peeked):
    assert changed_choices(caller("rainy-day"), kind, peeked) == 0


@pytest.mark.parametrize("kind", ["child", "best"])  # `random` looks at no mouse
@pytest.mark.parametrize("caller", CALLERS)
def test_a_player_who_is_shown_a_rivals_look_is_found_out(caller, kind, peeked, monkeypatch):
    monkeypatch.setattr(State, "seen_by", lambda state, player: state.copy())
    assert changed_choices(caller("rainy-day"), kind, peeked) >= 10


@pytest.mark.parametrize("cats", [2, 3, 4])
def test_the_players_together_know_only_the_mice_that_everyone_has_seen(cats):
    state = boxes.new_state(BOX, "referee", {"players": list(COLOURS[:cats])})
    for seat, look, colour in [
        (0, "peek s2", "pink"),
        (1, "peek s4", "blue"),
        (0, "show s6", "beige"),
    ]:
        state.active, state.phase = seat, look.split()[0]
        apply(state, look)
        apply(state, f"mouse {colour}")
    unseen = [None] * (len(state.mice) - 3)
    assert state.seen_by(PLAYERS).mice == [None, None, "beige", *unseen]
    assert state.seen_by("beige").mice == ["pink", None, "beige", *unseen]
    assert state.seen_by("blue").mice == [None, "blue", "beige", *unseen]
    assert state.mice == ["pink", "blue", "beige", *unseen]


def test_best_uses_its_own_look_through_the_keyhole_but_not_a_rivals():
    state = state_at("s2", "flip", {"s2": "blue"})
    state.seen[0] = 0b01
    assert choice("best", state) == "leave"
    state.seen[0] = 0b10
    assert choice("best", state) == "flip"


def test_best_flips_its_own_mouse_and_leaves_any_other_once_it_knows_all_four():
    own = dict.fromkeys(["s4", "s6", "s8", "s10"], "beige")
    assert choice("best", state_at("s4", "flip", own)) == "flip"
    assert choice("best", state_at("s2", "flip", own)) == "leave"


def test_best_takes_the_paws_and_the_door_that_lead_to_its_mouse():
    assert choice("best", state_at("s3", "paws", {"s6": "beige"})) == "go s6"
    assert choice("best", state_at("centre", "go", {"s20": "beige"}, spin=4)) == "go s20"


@pytest.mark.parametrize("look", ["peek", "show"])
def test_best_looks_at_the_next_mouse_that_it_does_not_know(look):
    assert choice("best", state_at("s1", look, {"s2": "blue", "s4": "beige"})) == f"{look} s6"
    assert (
        choice("best", state_at("s1", look, dict.fromkeys(["s2", "s4", "s6", "s8"], "beige")))
        == "pass"
    )


def test_with_four_mice_best_makes_for_the_dog():
    assert choice("best", state_at("centre", "go", spin=2, caught=[4, 0], dog=2)) == "go s17"
    assert choice("best", state_at("s3", "go", spin=3, caught=[4, 0], dog=CENTRE)) == "go centre"


def test_a_child_sometimes_forgets_a_rivals_mouse():
    state = state_at("s2", "flip", {"s2": "blue"})
    assert 30 < [choice("child", state, seed) for seed in range(100)].count("flip") < 70
