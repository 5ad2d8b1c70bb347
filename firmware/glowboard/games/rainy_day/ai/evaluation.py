"""What each space promises a cat that still lacks mice."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.rainy_day import MICE_EACH
from glowboard.games.rainy_day.rules import GONE, PAWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.games.rainy_day.rules import State

CATCH = 1024  # the worth of a sure catch
_LATER = 11  # sixteenths: what a catch is worth for each turn that it is away
_MOST_SPINS = 6
_SLICE = 4  # spaces between two pauses
# Of the first LUCK_CARDS. One that leaves the distance to the player counts as its shorter move.
_CARD_MOVES = (1, 2, 1, -1, -2, -1)


def chances(game: "State", seat: int) -> dict[int, int]:
    """For each circle that may hold this cat's mouse, the chance of that, up to CATCH."""
    cat = game.players[seat]
    unknown = CATCH * (MICE_EACH - game.mice.count(cat)) // max(1, game.mice.count(None))
    found = {}
    for space, colour, lying in zip(game.box.circles, game.mice, game.lying):
        if colour == cat and lying != GONE:
            found[space] = CATCH
        elif unknown and not colour:
            found[space] = unknown
    return found


def worth(game: "State", chances: dict[int, int]) -> "Generator[None, None, tuple[list[int], ...]]":
    """For each space, the catches to expect from landing there, and from ending a turn there."""
    ring = game.box.ring
    size = len(ring)
    spins = sorted(game.box.spinner_numbers)
    if len(spins) > _MOST_SPINS:  # an even sample of a large spinner
        spins = [spins[len(spins) * at // 12] for at in range(1, 12, 2)]
    yield NEXT_TICK
    deck = game.deck if any(game.deck) else game.discards
    cards = max(1, sum(deck))
    by_card: dict[int, int] = {}
    for space, chance in chances.items():
        for move, count in zip(_CARD_MOVES, deck):
            if count:
                start = (space - move) % size
                by_card[start] = by_card.get(start, 0) + chance * count // cards
        yield NEXT_TICK
    landing = [0] * size
    resting = [0] * size
    # Backwards, so that each space builds on those ahead. Where the ring closes, twice.
    for count in range(size + min(size, 24)):
        space = -1 - count % size
        ahead = 0
        for spin in spins:
            ahead += landing[(space + spin) % size]
        here = resting[space] = ahead * _LATER // (16 * len(spins))
        space += size
        if ring[space] == "p":
            for step in PAWS:
                here = max(here, landing[(space + step) % size])
        elif space in chances:
            here += chances[space]
        elif ring[space] != "c":
            here += by_card.get(space, 0)
        landing[space] = here
        if not count % _SLICE:
            yield NEXT_TICK
    return landing, resting
