import json
import multiprocessing
from collections import Counter

import pytest

from glowboard.games import boxes
from host_sim.odds import KINDS, measure
from host_sim.odds.playing import QuickDealer
from host_sim.odds.report import describe
from tests.support.rig import REFEREED


def changed(game, **keys):
    return boxes.from_data(boxes.stand_in(game).data | keys)


@pytest.mark.parametrize("game", REFEREED)
def test_a_seed_gives_the_same_figures_on_any_number_of_cores(game):
    box = boxes.stand_in(game)
    alone = measure(box, 23, seed=5)
    assert measure(box, 23, seed=5, workers=3) == alone == json.loads(json.dumps(alone))
    assert measure(box, 23, seed=6)["turns"] != alone["turns"]
    assert all(sum(alone["turns"][kind]["histogram"]["counts"]) == 23 for kind in KINDS)
    assert not multiprocessing.active_children()


def test_players_and_difficulties_are_in_order_on_the_stand_in():
    found = measure(boxes.stand_in("licht-aus"), 120)
    rate = found["win_rate"]
    assert rate["random"] + 0.3 < rate["child"] < rate["best"] - 0.2
    easy, printed, hard = (level["win_rate"] for level in found["difficulty"].values())
    assert easy["child"] > printed["child"] > hard["child"]
    assert printed == rate
    assert found["catches"]["random"]["per_game"] > found["catches"]["child"]["per_game"] > 0
    assert found["warnings"] == []


def test_a_box_that_is_lost_at_once_is_hopeless_and_its_figures_are_exact():
    box = changed("licht-aus", white_die=["flashlight"], blue_die=["fox"], events={"nothing": 1})
    found = measure(box, 5)
    assert found["warnings"] == ["hopeless"]
    assert found["turns"]["best"]["min"] == found["turns"]["best"]["max"] == 16
    assert found["catches"]["best"] == {"per_game": 4, "any": 1}


def test_a_box_without_a_caretaker_cannot_be_lost():
    found = measure(
        changed("licht-aus", white_die=["joker"], blue_die=["joker"], events={"free": 1}), 10
    )
    assert found["warnings"] == ["cannot-be-lost"]
    assert found["win_rate"] == dict.fromkeys(KINDS, 1)


@pytest.mark.parametrize(
    "box",
    [
        changed("licht-aus", white_die=["flashlight"], blue_die=["flashlight"], events={"free": 1}),
        changed("rainy-day", spinner_numbers=[32], luck_cards={}),
    ],
    ids=REFEREED,
)
def test_a_box_that_never_ends_is_given_up_early_and_said_so(box):
    found = measure(box, 100_000)
    assert found["games"] <= 20
    assert found["unfinished"] == dict.fromkeys(KINDS, 1)
    assert "never-ends" in found["warnings"]
    assert "Given up after 1,000 turns" in describe(found, "box")


def test_seats_are_counted_from_the_cat_that_starts():
    """All move one space a turn, so the starter leads the race. By colour it would be even."""
    rooms = [
        {"colour": colour, "spaces": spaces}
        for colour, spaces in zip("abcd", ["m" * 16 + "c", "c", "c", "c"], strict=True)
    ]
    box = changed(
        "rainy-day",
        rooms=rooms,
        doors=["s1"],
        spinner_numbers=[1],
        luck_cards={},
        spinner_colours=["d"],
    )
    seats = measure(box, 100, players=2, rivals="best")["seats"]
    assert seats[0]["interval"][0] > 0.6
    assert sum(seat["win_rate"] for seat in seats) == pytest.approx(1)


def test_progress_rises_to_its_total():
    told = []
    measure(boxes.stand_in("rainy-day"), 15, players=2, progress=lambda *now: told.append(now))
    assert told == sorted(set(told))
    assert len(told) > 3
    assert told[-1] == (45, 45)


def test_a_callback_that_raises_stops_the_work_and_the_workers():
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        measure(boxes.stand_in("licht-aus"), 100_000, workers=2, progress=interrupt)
    assert not multiprocessing.active_children()


def test_the_quick_dice_deal_each_card_once_and_every_order_alike():
    deals = Counter()
    for seed in range(3000):
        dice = QuickDealer(str(seed))
        deals["".join(dice.card(0, 0, list("abc"), place) for place in range(3))] += 1
    assert len(deals) == 6
    assert all(sorted(deal) == list("abc") and 420 < count < 580 for deal, count in deals.items())


@pytest.mark.parametrize("game", ["licht-aus", "rainy-day"])
def test_the_figures_so_far_are_those_of_as_many_games(game):
    box, seen = boxes.stand_in(game), []
    measure(box, 25, so_far=seen.append)
    assert [found["games"] for found in seen] == [10, 20, 25]
    assert seen[1].items() < measure(box, 20).items()
