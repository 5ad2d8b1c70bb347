"""What holds in every state of any game on any box."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowboard.engine.dealer import Dealer
from glowboard.engine.state import CHANCE
from glowboard.games import boxes
from glowboard.games.licht_aus.rules import TAKEN
from glowboard.games.rainy_day import COLOURS, LUCK_CARDS
from tests.support.boxes import new_games, random_play
from tests.support.rig import IllegalAction, apply

SEEDS = st.integers(0, 2**32 - 1)
few = settings(max_examples=60)


def states(game, seed, most=300):
    yield None
    for action, _ in random_play(game, random.Random(seed), most):
        yield action


@few
@given(new_games("licht-aus", "referee"), SEEDS)
def test_no_two_animals_share_a_space_except_at_the_start(game, seed):
    moved = set()
    for action in states(game, seed):
        if action and action.startswith(("move", "free")):
            moved.add(action.split()[1])
        animals = game.public_state()["animals"]
        on_board = {name: at for name, at in animals.items() if at not in ("caught", "home")}
        for name in moved & set(on_board):
            assert list(on_board.values()).count(on_board[name]) == 1
        assert f"m{game.caretaker - game.box.stairs}" not in on_board.values()


@few
@given(new_games("licht-aus", "referee"), SEEDS)
def test_no_event_card_or_child_appears_or_vanishes(game, seed):
    events = Counter(game.box.data["events"])
    for _ in states(game, seed):
        cards = [card for card in game.row if card != TAKEN] + game.second_row
        assert sorted(cards) == list(range(events.total()))
        assert Counter(filter(None, game.kinds)) + Counter(game.unseen_cards()) == events
        assert set(Counter(filter(None, game.children)).values()) <= {1}


@few
@given(new_games("rainy-day", "referee"), SEEDS)
def test_no_luck_card_or_mouse_appears_or_vanishes(game, seed):
    known = game.mice[:]
    for _ in states(game, seed, 500):
        for kind, deck, discards in zip(LUCK_CARDS, game.deck, game.discards, strict=True):
            held = sum(game.naps) if kind == "nap" else 0
            assert min(deck, discards) >= 0
            assert deck + discards + held == game.box.data["luck_cards"].get(kind, 0)
        table = game.public_state()
        names = map(game.box.name, game.box.circles)
        gone = [c for name, c in zip(names, game.mice, strict=True) if name not in table["mice"]]
        assert Counter(gone) == +Counter(table["caught"])
        assert all(game.mice.count(colour) <= 4 for colour in COLOURS)
        assert all(was in (None, now) for was, now in zip(known, game.mice, strict=True))
        known = game.mice[:]


@few
@given(new_games(), SEEDS)
def test_a_game_has_actions_exactly_while_it_is_unfinished(game, seed):
    for _ in states(game, seed):
        actions = game.legal_actions()
        assert bool(actions) == (game.result is None) == (game.current_player() is not None)
        assert len(set(actions)) == len(actions)
        assert "pass" not in actions[:-1]
        assert actions != ["pass"]
        if game.current_player() == CHANCE:
            assert sorted(game.chance_outcomes()) == actions
            assert min(game.chance_outcomes().values()) > 0


@few
@given(new_games(), SEEDS)
def test_an_illegal_action_changes_nothing(game, seed):
    # What was legal earlier in the same game is the likeliest to slip through.
    tried = {"", "pass", "go centre", "move fox home", "pick 0", "fly away"}
    choose = random.Random(seed)
    for _ in states(game, seed, 100):
        tried.update(game.legal_actions())
        before = json.dumps(game.snapshot())
        for action in choose.choices(sorted(tried - set(game.legal_actions())), k=3):
            with pytest.raises(IllegalAction):
                apply(game, action)
        assert json.dumps(game.snapshot()) == before


@few
@given(new_games(), SEEDS)
def test_a_snapshot_through_json_holds_the_whole_state(game, seed):
    twin = None
    for action in states(game, seed):
        if twin:
            apply(twin, action)
            assert vars(twin) == vars(game)
        twin = type(game)(game.box, game.options)
        twin.restore(json.loads(json.dumps(game.snapshot())))
        assert vars(twin) == vars(game)


@few
@given(new_games(), SEEDS)
def test_playing_on_a_copy_leaves_the_game_alone(game, seed):
    for _ in states(game, seed, 100):
        before = json.dumps(game.snapshot())
        for action in game.legal_actions()[:3]:
            game.copy().play(action)
        assert json.dumps(game.snapshot()) == before


@few
@given(new_games(), SEEDS)
def test_the_dealers_answer_is_always_possible(game, seed):
    dealer, choose = Dealer(seed), random.Random(seed)
    for _ in range(400):
        if game.result:
            break
        actions = [action for action in game.legal_actions() if action != "we-won"]
        action = (
            game.draw_outcome(dealer) if game.current_player() == CHANCE else choose.choice(actions)
        )
        assert action in actions
        game.play(action)


@few
@given(new_games())
def test_a_box_reads_the_same_from_the_data_that_a_save_keeps(game):
    assert vars(boxes.from_bytes(json.dumps(game.box.data).encode())) == vars(game.box)
