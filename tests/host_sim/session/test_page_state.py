"""What the page is told, tick by tick in virtual time."""

import random
from itertools import groupby
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from glowboard.config.settings import Settings
from glowboard.engine.dealer import Dealer
from glowboard.games import boxes, modes
from glowboard.games.manifest import MODES
from glowboard.ui.buttons import HOLD_MS, NAMES
from host_sim.files import box_forms
from host_sim.phrases import LANGUAGES
from host_sim.session import page_state, scene, strip_cells, walk_board
from tests.support.boxes import any_box
from tests.support.rig import REFEREED, WAYS
from tests.support.session import cells, new_session, settle, tap


def loop(session):
    """Behind the view, where the secrets are."""
    return session.simulator._device.app.play_loop


def test_clicks_that_take_no_time_are_each_a_press(tmp_path):
    session = new_session(tmp_path, settings={"buttons": {"debounce_ms": 200}})
    tap(session, "back", HOLD_MS + 100)
    for _ in range(2):
        session.buttons.down("blue", "finger")
        session.buttons.up("blue", "finger")
    assert [step["name"] for step in settle(session)[-1]["menu"]] == ["menu", "game"]


def test_hammering_leaves_no_backlog_and_no_button_down(tmp_path):
    session = new_session(tmp_path)
    for _ in range(1000):
        session.buttons.down("back", "finger")
        session.buttons.up("back", "finger")
    for _ in range(200):
        session.tick()
    assert not session.buttons.busy() and not session.view.buttons_down


def test_a_button_is_down_until_the_last_page_lets_go(tmp_path):
    session = new_session(tmp_path)
    session.buttons.down("step", "one")
    session.buttons.down("step", "other")
    for holder, down in (("one", True), ("other", False)):
        session.buttons.release(holder)
        settle(session)
        assert bool(session.view.buttons_down) == down


@pytest.mark.parametrize("mode", MODES)
def test_the_page_does_not_spoil_a_roll(tmp_path, mode):
    session = new_session(tmp_path, mode=mode)
    session.buttons.down("roll", "finger")
    session.buttons.up("roll", "finger")
    while not loop(session).match.state.white:
        session.tick()
    rolled_ms = session.simulator.ms
    while not (now := page_state.of(session, "en"))["told"] and not now["public"]["white"]:
        session.tick()
    assert session.simulator.ms - rolled_ms > 500  # of virtual time, in which the light runs


@pytest.mark.parametrize("game", REFEREED)
def test_games_that_differ_only_face_down_give_the_same_page_data(tmp_path, game):
    """Each card or mouse that is known but face-down again is swapped for another."""
    sessions = [new_session(tmp_path / name, game, "referee", seed=3) for name in "ab"]

    def hidden(state):
        if game == "licht-aus":
            return state.kinds, [card for card in state.row if card >= 0 and state.kinds[card]]
        return state.mice, [
            at for at, mouse in enumerate(state.mice) if mouse and not state.lying[at]
        ]

    def kinds_hidden():
        things, places = hidden(loop(sessions[0]).shown)
        return len({things[at] for at in places})

    while kinds_hidden() < 2:
        for session in sessions:
            tap(session, "roll")
    table = loop(sessions[1])
    for state in (table.match.state, table.shown):
        things, places = hidden(state)
        for at, thing in zip(places, [things[at] for at in places[1:] + places[:1]], strict=True):
            things[at] = thing
    data = []
    for session in sessions:
        session.tones.clear()
        views = settle(session)
        if loop(session).choices[1:]:
            views += tap(session, "blue")
        data.append(
            (
                views,
                session.leds(),
                session.tones,
                scene.of(session.view.match(), session.view.settings),
                cells(session),
            )
        )
    assert loop(sessions[0]).shown.snapshot() != loop(sessions[1]).shown.snapshot()
    assert data[0] == data[1]


def test_a_keyhole_s_answer_is_only_on_the_board_and_only_while_the_lights_show_it(
    tmp_path, monkeypatch
):
    box = boxes.stand_in("rainy-day").data | {"luck_cards": {"keyhole": 9}}
    deal = Dealer.card
    played = []
    for colour in ("pink", "blue"):

        def card(self, purpose, shuffle, cards, place, colour=colour):
            return colour if colour in cards else deal(self, purpose, shuffle, cards, place)

        monkeypatch.setattr(Dealer, "card", card)
        session = new_session(tmp_path / colour, "rainy-day", "referee", **{"rainy-day": box})
        views = []
        while not any(loop(session).shown.mice):
            if loop(session).choices[:1] == ["flip"]:
                views += tap(session, "blue")
            views += tap(session, "roll")
        assert colour in loop(session).shown.mice
        played.append(views)
    assert "secret look" in " ".join(played[0][-1]["told"])
    for views, colour in zip(played, ("pink", "blue"), strict=True):
        shown = [view.pop("face_up", None) for view in views]
        looks = [look["picture"] for look in shown if look and look["secret"]]
        assert [picture for picture, _ in groupby(looks)] == [
            "keyhole",
            f"mouse-{colour}",
            "keyhole",
        ]
        assert shown[-1] is None
    assert played[0] == played[1]


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_whatever_is_pressed_the_caption_has_something_to_say(tmp_path, game, mode):
    session = new_session(tmp_path, game, mode)
    rng = random.Random(1)
    for turn in range(80):
        press = ("back", HOLD_MS + 100) if turn % 20 == 10 else (rng.choice(NAMES + NAMES[:2]), 30)
        last = tap(session, *press, rng.choice(LANGUAGES))[-1]
        assert last["ask"] and sorted(last["jobs"]) == sorted([*NAMES, "menu", "more"])
    assert not session.simulator._device.crashes


def test_the_caption_names_the_cat_that_the_menu_asks_about(tmp_path):
    session = new_session(tmp_path, "rainy-day", "referee")
    tap(session, "back", HOLD_MS + 100)
    for button in ("blue", "blue", "blue", "blue", "roll", "roll", "blue"):
        last = tap(session, button)[-1]
    assert [step["name"] for step in last["menu"]] == ["menu", "players", "blue cat", "easy robot"]


def test_the_lights_lie_under_their_windows_however_the_strip_is_wired(tmp_path):
    wiring = {"strip": {"length": 62}, "layout": {"skip": 2, "reversed": True, "fold": 20}}
    plain, wired = new_session(tmp_path / "a"), new_session(tmp_path / "b", settings=wiring)
    for session in (plain, wired):
        tap(session, "roll")
    assert plain.simulator.leds() != wired.simulator.leds()[:60]
    assert plain.leds() == wired.leds()


@settings(max_examples=15)
@given(any_box())
def test_any_box_gets_a_window_for_each_led_and_a_file_that_means_the_same(box):
    for length in (16, 30, 60, 300):
        for mode in modes(box.game):
            strip = Settings({"strip": {"length": length}})
            board = walk_board.of(box, mode, {}, strip)
            for track in [[], [space.led + 1 for space in board.spaces]] if board else [[]]:
                layout = boxes.led_layout(box, mode, {}, length, track)
                assert layout.fitted == bool(track)
                match = SimpleNamespace(
                    game=box.game, box=box, mode=mode, options={}, layout=layout
                )
                laid = strip_cells.of(
                    match, strip_cells.Showing(0, None, False, track), strip, "es"
                )
                leds = [cell["led"] for cell in laid["cells"]] + laid["spare"]
                assert sorted(leds + list(board.leds if track else [])) == list(range(length))
                assert leds == sorted(leds)
                drawn = [cell["picture"] for cell in laid["cells"] if "picture" in cell]
                assert drawn and all(len(ElementTree.fromstring(svg)) for svg in drawn)
                assert not any("<text" in svg for svg in drawn)
    again = boxes.from_bytes(box_forms.of(box).text().encode())
    as_typed = dict.fromkeys(["data", "other_data", "corridors", "links"])
    assert vars(again) | as_typed == vars(box) | as_typed
