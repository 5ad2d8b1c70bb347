"""What the page is told of the fit, turns and reports, in virtual time."""

import random

import pytest

from glowboard.ui.buttons import HOLD_MS, NAMES, SHORT_HOLD_MS, SWITCHES
from host_sim.overlay.pictures import of as of_game
from host_sim.phrases import LANGUAGES
from host_sim.session import guide, page_state, scene
from tests.support.one_button import ONE_BUTTON
from tests.support.session import cells, new_session, settle, tap, touch

HELD = SHORT_HOLD_MS + 100
FIT = list(range(50, 19, -2))


def lead(session, item):
    return touch(session, f"item {item}")[-1]


def last(session, *buttons):
    return [tap(session, button)[-1] for button in buttons][-1]


def trail(view):
    return [step["picture"] for step in view["menu"]]


def pictures(view, group):
    return [badge["picture"] for badge in view.get(group, [])]


def board(session):
    return scene.of(session.view.match(), session.view.settings)["walk"]


def on_paper(session):
    strip = cells(session)
    return [led + 1 for led in [cell["led"] for cell in strip["cells"]] + strip["spare"]]


def test_a_fit_is_guided_stage_by_stage_and_takes_the_track_off_the_paper(tmp_path):
    session = new_session(tmp_path)
    drawn = board(session)
    assert on_paper(session) == list(range(1, 61)) and not cells(session)["along_board"]
    view = lead(session, "fit")
    assert cells(session)["along_board"] and "first stair" in view["ask"]
    stages = [view, last(session, "blue", "blue", "roll"), last(session, "roll")]
    stages.append(last(session, "blue"))
    assert [view["fit_stage"] for view in stages] == ["first", "last", "even", "uneven"]
    assert len({view["ask"] for view in stages}) == 4
    assert [view["jobs"]["roll"]["words"] for view in stages[1:3]] == ["it is there", "it fits"]
    assert "menu" not in last(session, "step", "roll")
    assert session.view.match().track == [space["led"] + 1 for space in drawn["spaces"]]
    assert on_paper(session) == list(range(1, 17)) and board(session) == drawn
    lead(session, "no-fit")
    assert trail(last(session, "blue")) == ["menu", "no-fit", "sure-yes"]
    last(session, "roll", "back", "back")
    assert on_paper(session) == list(range(1, 61))


def test_the_drawn_board_has_the_spaces_of_the_settings_fit(tmp_path):
    session = new_session(tmp_path, settings={"layout": {"track": FIT}})
    spaces = board(session)["spaces"]
    assert [space["led"] + 1 for space in spaces] == FIT
    assert [space["label"] for space in spaces[2:6]] == [3, 4, "m1", "m2"]


def test_a_fit_that_does_not_match_is_named_and_the_paper_track_stays(tmp_path):
    session = new_session(tmp_path, settings={"layout": {"track": FIT[1:]}})
    assert "the fit has 15 LEDs, but the walk has 16 steps" in settle(session)[-1]["problems"][0]
    assert not cells(session)["along_board"]


def test_the_strip_pictures_no_caretaker_since_he_is_its_light(tmp_path):
    drawn = [cell.get("picture", "") for cell in cells(new_session(tmp_path))["cells"]]
    assert len(drawn) == 32 and of_game("licht-aus")["caretaker"] not in "".join(drawn)


def test_the_panel_shows_the_game_or_the_open_page_of_the_menu(tmp_path):
    session = new_session(tmp_path)
    panels = [cells(session)["cells"]]
    for button, ms in (("back", HOLD_MS + 100), ("blue", HELD)):
        tap(session, button, ms)
        panels.append(cells(session)["cells"])
    art = of_game("licht-aus")
    for panel, name in zip(panels, ("tortoise", "we-won", "fit"), strict=True):
        assert art[name] in panel[1]["picture"]


@pytest.mark.parametrize("game", ["licht-aus", "rainy-day", "dice"])
def test_the_guide_finds_the_second_page_from_anywhere_and_every_view_has_words(tmp_path, game):
    chased = {"game": "dice", "roll": [1, 2, 3], "chaser": {"face": 1, "spaces": 5}}
    session = new_session(tmp_path, game, dice=chased, settings={"players": 3})
    rng = random.Random(2)
    for turn in range(30):
        if turn % 2:
            tap(session, "back", HOLD_MS + 100)
        for _ in range(rng.randrange(9)):
            press = rng.choice(SWITCHES + NAMES[:2] * 3), rng.choice([30] * 5 + [HELD])
            assert tap(session, *press, rng.choice(LANGUAGES))[-1]["ask"]
        if session.view.match().mode == "companion":
            lead(session, "turns")
            assert (session.view.menu().page, session.view.menu().row) == (2, "turns")
    assert not session.simulator._device.crashes


@pytest.mark.parametrize("item", range(8))
def test_the_guide_leaves_each_item_of_the_first_page_and_keeps_the_game(tmp_path, item):
    session = new_session(tmp_path)
    last(session, "step")
    tap(session, "back", HOLD_MS + 100)
    if item != 1:  # "we won" would end it
        last(session, *["blue"] * item, "roll")
    view = lead(session, "turns")
    assert trail(view) == ["menu", "turns", "turns-0"] and view["public"]["caretaker"] == 1


@pytest.mark.parametrize(
    ("game", "mode", "item"),
    [
        ("licht-aus", "referee", "turns"),
        ("rainy-day", "companion", "fit"),
        ("dice", "companion", "x"),
    ],
)
def test_the_guide_presses_nothing_where_there_is_no_such_item(tmp_path, game, mode, item):
    session = new_session(tmp_path, game, mode)
    assert settle(session)[-1] == lead(session, item)


def test_badges_show_who_rolled_who_may_move_and_who_owes_a_card(tmp_path):
    session = new_session(tmp_path, settings={"players": 2})
    assert pictures(settle(session)[-1], "advice") == ["player-1"]
    seen = set()
    for turn in range(12):
        view = last(session, "roll", "blue")
        faces = {view["public"]["white"], view["public"]["blue"]}
        movers = [] if "flashlight" in faces else list(view["public"]["animals"])
        movers = [animal for animal in movers if faces & {animal, "joker"}]
        assert pictures(view, "roller") == [f"player-{turn % 2 + 1}"]
        assert pictures(view, "advice") == [*movers, f"player-{2 - turn % 2}", "card"]
        assert "event card" in view["ask"]
        assert ("no animal may move" in view["ask"].lower()) == (not movers)
        seen.add(bool(movers))
    assert seen == {True, False}


def test_each_big_moment_has_its_badges_and_holding_blue_names_the_animal(tmp_path):
    session = new_session(tmp_path)
    assert pictures(tap(session, "piece3", HELD)[-1], "badges") == ["cat", "caught"]
    assert pictures(last(session, "piece3"), "badges") == ["free", "cat"]
    assert pictures(last(session, "piece1"), "badges") == ["home-fox"]
    assert tap(session, "blue", HELD)[-1]["asked"] == "tortoise"
    assert "bat" in last(session, "blue", "blue")["ask"]
    view = last(session, "step")
    assert "asked" not in view and view["public"]["animals"]["bat"] == "caught"


def test_pulling_the_plug_ends_the_guide(tmp_path):
    session = new_session(tmp_path)
    session.tap("item fit")
    session.plug(False)
    session.tap("item fit")
    assert not session.guide and not page_state.of(session, "en")["down"]
    session.plug(True)
    assert "menu" not in settle(session)[-1]


@pytest.mark.parametrize("pins", [{}, ONE_BUTTON["pins"]])
def test_the_page_follows_the_strip_s_set_up_to_a_shorter_strip(tmp_path, pins):
    session = new_session(tmp_path, settings={"pins": pins})
    session.tap("item strip")
    asked = [settle(session)[-1]["ask"]]
    for press in ("roll", "step", "roll"):
        asked.append(tap(session, *guide.press_for(session.view.settings, press))[-1]["ask"])
        assert len(session.leds()) == 6 * 60
    for question, word in zip(
        asked, ("two green", "last light", "last light", "rainbow"), strict=True
    ):
        assert word in question
    assert "menu" not in tap(session, "roll")[-1]
    assert len(session.leds()) == 6 * 30 and cells(session)["cells"]
