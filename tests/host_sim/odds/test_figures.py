import math

import pytest

from host_sim.games.licht_aus.odds import catches
from host_sim.odds import figures
from host_sim.odds.playing import MOST_TURNS, Outcome


def lasting(*turns):
    return [Outcome("won", length, []) for length in turns]


@pytest.mark.parametrize("rate", [0.03, 0.5, 0.9])
def test_an_interval_holds_the_true_rate_about_nineteen_times_in_twenty(rate):
    held = 0
    for wins in range(501):
        low, high = figures.interval(wins, 500)
        if low <= rate <= high:
            held += math.comb(500, wins) * rate**wins * (1 - rate) ** (500 - wins)
    assert held == pytest.approx(0.95, abs=0.015)


def test_an_interval_claims_no_certainty_from_a_few_games():
    assert figures.interval(0, 10) == [0, 0.2775]
    assert figures.interval(10, 10) == [0.7225, 1]


def test_lengths_share_their_bars():
    found = figures.lengths({"short": lasting(*range(1, 11)), "long": lasting(21, 22)})
    assert found["short"] == {
        **{"mean": 5.5, "min": 1, "p10": 1, "median": 5, "p90": 9, "max": 10},
        "histogram": {"width": 2, "counts": [2] * 5 + [0] * 6},
    }
    assert found["long"]["histogram"] == {"width": 2, "counts": [0] * 10 + [2]}


def test_the_longest_game_fits_the_bars():
    histogram = figures.lengths({"any": lasting(MOST_TURNS)})["any"]["histogram"]
    assert histogram["counts"] == [0] * (figures.MOST_BARS - 1) + [1]


def test_catches_are_counted_by_the_game_and_by_the_animal():
    games = [Outcome("won", 9, [("caught", "fox")] * count) for count in (0, 0, 0, 6)]
    assert catches(games) == {"per_game": 1.5, "any": 0.25}
