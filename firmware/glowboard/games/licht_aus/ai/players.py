"""Players who know only what the table has seen, and keep no memory of their own."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.licht_aus import CHILDREN
from glowboard.games.licht_aus.ai import best, routes
from glowboard.games.licht_aus.rules import CAUGHT, HOME, TAKEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.engine.dealer import Draws
    from glowboard.games.licht_aus.rules import State

# A child's failings, each as one time in so many.
_MISJUDGES = 12
_FORGETS_EVENT = 2
_FORGETS_DOOR = 8

_EAGER = 1 << 20  # freeing a friend or going home comes before any step


def choose(kind: str, game: "State", draws: "Draws") -> "Generator[None, None, str]":
    """Yields between slices of thinking, and returns an action. `game` is then as it was."""
    if kind == "best":
        return (yield from best.choose(game))
    if kind == "random" or not draws.below(_MISJUDGES):
        actions = game.legal_actions()
        return actions[draws.below(len(actions))]
    if game.phase == "keep":
        return "roll-blue" if draws.below(2) else "keep"
    if game.phase == "pick":
        return (yield from _child_picks(game, draws))
    return (yield from _child_moves(game, draws))


def _child_picks(game: "State", draws: "Draws") -> "Generator[None, None, str]":
    """A card that helps if it remembers one, and his only when no other is left."""
    likes = {"advance-2": 3, "advance-1": 2, None: 1, "caretaker-1": -1, "caretaker-2": -2}
    if CAUGHT in game.animals:
        likes["free"] = 4
    row = []
    for card in game.row:
        if card != TAKEN:
            kind = game.kinds[card]
            row.append(likes.get(kind if kind and draws.below(_FORGETS_EVENT) else None, 0))
            yield NEXT_TICK
    return game.legal_actions()[row.index(max(row))]


def _child_moves(game: "State", draws: "Draws") -> "Generator[None, None, str]":
    """The step that brings an animal on furthest, with no thought for the next."""
    seen, game.children = game.children, game.children[:]
    for door in range(4):
        child = game.children[door]
        if child and not game.found[CHILDREN.index(child)] and not draws.below(_FORGETS_DOOR):
            game.children[door] = None
        yield NEXT_TICK
    ways = yield from routes.ways(game)
    game.children = seen
    yield NEXT_TICK
    moves = game.moves()
    gains = []
    for space, animal in moves:
        at = game.animals[animal]
        if at == CAUGHT or space == HOME:
            gains.append(_EAGER - ways[animal][space])
        else:
            gains.append(ways[animal][at] - ways[animal][space])
    space, animal = moves[gains.index(max(gains))]
    return game.action(animal, space)
