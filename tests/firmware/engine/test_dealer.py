from collections import Counter
from itertools import permutations, product

import pytest

from glowboard.engine.dealer import Dealer, Draws, mix, new_seed
from glowboard.games import boxes
from tests.support.rig import Rig

LICHT_AUS = boxes.stand_in("licht-aus")
RAINY_DAY = boxes.stand_in("rainy-day")
# Each with its purpose for the dealer.
DICE = {
    "white": (0, LICHT_AUS.white_die),
    "blue": (1, LICHT_AUS.blue_die),
    "numbers": (2, RAINY_DAY.spinner_numbers),
    "colours": (3, RAINY_DAY.spinner_colours),
    "first": (4, "abcd"),
}
ROLLS = 12000


def fair(outcomes, possible):
    """Chi-square at the 0.1% level, by Wilson and Hilferty's approximation."""
    counts, possible = Counter(outcomes), list(possible)
    expected = counts.total() / len(possible)
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in possible)
    freedom = len(possible) - 1
    return statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3


def rolls(name, seed=7, start=0, step=1):
    purpose, faces = DICE[name]
    return [Dealer(seed).die(purpose, start + turn * step, faces) for turn in range(ROLLS)]


def test_the_chi_square_test_finds_a_die_that_is_slightly_loaded():
    loaded = ["fox" if turn % 40 == 0 else face for turn, face in enumerate(rolls("white"))]
    assert not fair(loaded, LICHT_AUS.white_die)


@pytest.mark.parametrize("name", DICE)
def test_each_die_is_fair_singly_and_from_turn_to_turn(name):
    faces = DICE[name][1]
    assert fair(rolls(name), faces)
    pairs = zip(rolls(name, step=2), rolls(name, start=1, step=2), strict=True)
    assert fair(pairs, product(faces, faces))


@pytest.mark.parametrize(("one", "other"), [("white", "blue"), ("numbers", "colours")])
def test_the_two_dice_of_a_turn_are_independent(one, other):
    pairs = zip(rolls(one), rolls(other), strict=True)
    assert fair(pairs, product(DICE[one][1], DICE[other][1]))


@pytest.mark.parametrize("name", DICE)
def test_the_first_roll_is_fair_over_presses_a_microsecond_apart(name):
    purpose, faces = DICE[name]
    first = [Dealer(new_seed(bytes(4), us)).die(purpose, 1, faces) for us in range(ROLLS)]
    assert fair(first, faces)
    assert fair(zip(first[::2], first[1::2], strict=True), product(faces, faces))


def test_the_device_s_own_rolls_are_fair_in_pairs():
    rig = Rig("rainy-day")
    pairs = []
    for _ in range(900):
        rig.rush("roll", "blue")
        pairs.append((rig.state.spin, rig.state.dog))
    assert fair(pairs, product(RAINY_DAY.spinner_numbers, RAINY_DAY.spinner_colours))


def test_every_order_of_a_shuffle_is_as_likely():
    orders = [
        tuple(Dealer(seed).card(7, 0, "abcd", place) for place in range(4)) for seed in range(4800)
    ]
    assert set(orders) == set(permutations("abcd"))
    assert fair(orders, permutations("abcd"))


def test_there_is_no_modulo_bias_even_where_it_would_be_gross():
    count = 3 << 30  # taken modulo, the lowest third would come up twice as often
    draws = Draws(1, 0, 0)
    assert fair([draws.below(count) >> 30 for _ in range(3000)], range(3))


def test_the_numbers_never_change_since_saved_games_depend_on_them():
    assert mix(1) == 0x514E28B7  # MurmurHash3's published finaliser gives this
    assert [Dealer(2026).die(0, turn, range(6)) for turn in range(12)] == [
        5,
        3,
        3,
        1,
        4,
        1,
        3,
        5,
        5,
        3,
        0,
        3,
    ]


def test_cold_boots_with_constant_entropy_differ_by_the_microsecond_of_the_first_press():
    games = set()
    for microsecond in range(200):
        rig = Rig("rainy-day")
        rig.entropy = lambda: bytes(4)
        rig.press_microsecond = lambda microsecond=microsecond: 3_000_000 + microsecond
        rig.rush(*["roll"] * 10)
        games.add(tuple(rig.app.store.actions(rig.match)))
    assert len(games) == 200


def test_the_entropy_counts_too():
    assert len({new_seed(bytes([byte, 0, 0, 0]), 5) for byte in range(256)}) == 256
