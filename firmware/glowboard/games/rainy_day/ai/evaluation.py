"""What each space is worth to a cat that still lacks mice, in 1024ths of a catch."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.rainy_day import MICE_EACH
from glowboard.games.rainy_day.rules import GONE, PAWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.games.rainy_day.rules import State

CERTAIN = 1024  # a chance of 100%, and so the value of one certain catch

# A catch keeps 11/16 of its value for each turn that the cat must wait for it.
_DISCOUNT_PER_TURN = 11
_DISCOUNT_ONE = 16

# The spaces by which the first six of LUCK_CARDS move a cat. "1 or 2" is counted as 1.
_CARD_MOVES = (1, 2, 1, -1, -2, -1)
PAWS_MARK, _CORNER_MARK = "p", "c"  # in a box's ring

# Limits on the work
_MAX_SPINS = 6  # a spinner with more numbers is sampled
_SECOND_PASS_SPACES = 24  # see `space_values`
_SPACES_PER_TICK = 4  # between two yields


def own_mouse_chances(state: "State", seat: int) -> dict[int, int]:
    """For each circle that may hold one of this cat's mice, the chance that it does."""
    cat = state.players[seat]
    own_unseen = MICE_EACH - state.mice.count(cat)
    chance_if_unseen = CERTAIN * own_unseen // max(1, state.mice.count(None))
    chances = {}
    for space, colour, lying in zip(state.box.circles, state.mice, state.lying):
        if colour == cat and lying != GONE:
            chances[space] = CERTAIN
        elif chance_if_unseen and not colour:
            chances[space] = chance_if_unseen
    return chances


def space_values(
    state: "State", chances: dict[int, int]
) -> "Generator[None, None, tuple[list[int], list[int]]]":
    """Two values for each space: of landing on it, and of only starting the next turn from it.

    Landing adds what the space itself offers: a mouse, a further move by paws, or a luck card.
    `chances` is from `own_mouse_chances`.
    """
    ring = state.box.ring
    size = len(ring)
    spins = sorted(state.box.spinner_numbers)
    if len(spins) > _MAX_SPINS:  # take the middle number of each of that many equal parts
        halves = 2 * _MAX_SPINS
        spins = [spins[len(spins) * half // halves] for half in range(1, halves, 2)]
    yield NEXT_TICK

    # For each space, the chance that a luck card drawn there moves the cat onto a mouse of its own.
    deck = state.deck if any(state.deck) else state.discards
    deck_size = max(1, sum(deck))
    chance_by_card: dict[int, int] = {}
    for space, chance in chances.items():
        for move, copies in zip(_CARD_MOVES, deck):
            if copies:
                start = (space - move) % size
                chance_by_card[start] = chance_by_card.get(start, 0) + chance * copies // deck_size
        yield NEXT_TICK

    # A space's value depends on the spaces ahead of it, so this goes backwards round the ring.
    # The spaces that come first have nothing ahead of them yet, and get a second pass.
    landing_values = [0] * size
    resting_values = [0] * size
    for count in range(size + min(size, _SECOND_PASS_SPACES)):
        space = size - 1 - count % size
        sum_ahead = 0
        for spin in spins:
            sum_ahead += landing_values[(space + spin) % size]
        value = sum_ahead * _DISCOUNT_PER_TURN // (_DISCOUNT_ONE * len(spins))
        resting_values[space] = value
        if ring[space] == PAWS_MARK:
            for step in PAWS:
                value = max(value, landing_values[(space + step) % size])
        elif space in chances:
            value += chances[space]
        elif ring[space] != _CORNER_MARK:
            value += chance_by_card.get(space, 0)
        landing_values[space] = value
        if not count % _SPACES_PER_TICK:
            yield NEXT_TICK
    return landing_values, resting_values
