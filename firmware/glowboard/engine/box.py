"""A box is what comes in a game's cardboard box: its board, dice and cards."""

MOST_SPACES = 200
MOST_CARDS = 100
MOST_FACES = 64


class BaseBox:
    """A box file that has been checked. Each game adds its own contents."""

    game: str  # set by `games/boxes.py`
    data: dict[str, object]  # the file's content, which a save keeps


def pile(kinds: tuple[str, ...], counts: list[int]) -> list[str]:
    """Each kind of card as often as its count says."""
    cards: list[str] = []
    for kind, count in zip(kinds, counts):
        cards += [kind] * count
    return cards
