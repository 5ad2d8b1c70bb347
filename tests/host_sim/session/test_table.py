"""The board's data keeps step with the caption."""

import random
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.session import table
from tests.support.boxes import new_games, random_play
from tests.support.rig import WAYS
from tests.support.session import new_session, settle, touch

# What no event announces: it changes with a decision that follows, or as a roll begins.
UNANNOUNCED = {"decider", "player", "white", "blue"}


@settings(max_examples=60)
@given(st.data(), st.sampled_from(WAYS), st.integers())
def test_following_an_action_s_events_leads_to_the_state_after_it(data, way, seed):
    game, own = data.draw(new_games(*way)), table.of(way[0])
    followed = own.of(game)
    for _, events in random_play(game, random.Random(seed), 200):
        after = own.of(game)
        for event in events:
            own.follow(followed, event, after)
        differing = {key for key in after if followed[key] != after[key]}
        assert differing <= UNANNOUNCED, events
        followed = own.of(game)


def play(session, taps, seed=1):
    """Every view on the way, taking any offer but a pass."""
    rng, views = random.Random(seed), settle(session)
    while taps and "menu" not in views[-1]:
        lines = [offer["tap"] for offer in views[-1]["offers"]]
        views += touch(session, rng.choice([it for it in lines if it != "take pass"]))
        taps -= 1
    return views


def first_with(views, words):
    """Each view in which the caption has just gained a sentence with those words."""
    found = []
    for before, now in pairwise(views):
        old = len(before["told"]) if now["press_count"] == before["press_count"] else 0
        found += [now] * any(words in told for told in now["told"][old:])
    assert found, words
    return found


def test_the_school_shows_each_thing_as_the_caption_says_it(tmp_path):
    session = new_session(tmp_path, mode="referee")
    touch(session, "item coach")
    touch(session, "choose coach-on")
    views = touch(session, "leave-menu")
    while "menu" not in views[-1]:
        views += touch(session, "press roll")
    for view in first_with(views, "safely home"):
        animal = next(told for told in view["told"] if "safely home" in told).split()[1]
        assert view["public"]["animals"][animal] == "home"
    for view in first_with(views, " goes from "):
        _, animal, *_, space = view["told"][-1].rstrip(".").split()
        assert view["public"]["animals"][animal] == space.lower()
    for view in first_with(views, " at the door on "):
        assert view["face_up"]["picture"].title() in view["told"][-1]
    for view in first_with(views, "is turned over"):
        assert view["public"]["second_row"] or "last card" in " ".join(view["told"])
    assert not any(view.get("face_up") for view in views if view["ready"])


def test_the_caption_never_takes_a_sentence_back(tmp_path):
    views = play(new_session(tmp_path, "rainy-day", "referee"), 40)
    for before, now in pairwise(views):
        if now["press_count"] == before["press_count"]:
            assert now["told"][: len(before["told"])] == before["told"]


@pytest.fixture
def with_robots(tmp_path):
    session = new_session(tmp_path, "rainy-day", "referee")
    for line in ["item players", "choose players-person", *["choose players-child"] * 3]:
        touch(session, line)
    return session


def test_every_mouse_that_robots_flip_shows_on_the_board_and_is_in_the_log_at_the_child_s_turn(
    with_robots,
):
    views = play(with_robots, 12)
    assert views[-1]["public"]["robots"] == dict.fromkeys(["blue", "yellow", "pink"], "child")
    shown, most = [], 0
    for view in views:
        if view["face_up"] and view["face_up"] not in shown:
            shown.append(view["face_up"])
        if view["ready"]:
            seen = [(each["space"], each["picture"]) for each in view["seen"] if not each["secret"]]
            assert seen == [(it["space"], it["picture"]) for it in shown if not it["secret"]]
            told = re.findall(r"a (\w+) mouse on space (\d+)", " ".join(view["told"]))
            assert set(seen) == {(f"s{space}", f"mouse-{colour}") for colour, space in told}
            shown, most = [], max(most, len(seen))
    assert most >= 2


def test_the_beginner_s_game_asks_for_a_press_and_shows_no_mouse_face_down(tmp_path):
    session = new_session(tmp_path, "rainy-day", "referee")
    touch(session, "item variant")
    view = touch(session, "choose variant-beginner")[-1]
    assert view["ask"].startswith("Press") and view["jobs"]["roll"]["words"] == "lay out the mice"
    views = [view, *touch(session, "take spin")]
    assert not any("down" in view["public"]["mice"].values() for view in views)
    assert "undealt" not in views[-1]["public"]["mice"].values()
