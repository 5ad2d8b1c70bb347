"""Cats who know only what they have seen, and keep no memory of their own."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.rainy_day import CENTRE, MICE_EACH
from glowboard.games.rainy_day.ai import evaluation
from glowboard.games.rainy_day.ai.evaluation import CATCH
from glowboard.games.rainy_day.rules import DOWN, PAWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.engine.dealer import Draws
    from glowboard.games.rainy_day.rules import State

_MISJUDGES = 12  # a child does, one time in so many


def choose(kind: str, game: "State", draws: "Draws") -> "Generator[None, None, str]":
    """Yields between slices of thinking, and returns an action. It may change `game`."""
    # Naming every mouse on offer would stall a Pico's lights, so the cats that play there do not.
    looking = kind != "random" and game.phase in ("peek", "show")
    actions = [] if looking else game.legal_actions()
    if len(actions) == 1:
        return actions[0]
    yield NEXT_TICK
    if kind == "random" or (kind == "child" and actions and not draws.below(_MISJUDGES)):
        return actions[draws.below(len(actions))]
    if kind == "child":
        _forget(game, draws)
        yield NEXT_TICK
    seat = game.decider()
    chances = evaluation.chances(game, seat)
    if game.phase == "flip":
        return "flip" if game.cats[seat] in chances else "leave"
    yield NEXT_TICK
    if looking:
        return _look(game, chances)
    hunting = game.caught[seat] == MICE_EACH
    if kind == "best" and not hunting:
        landing, resting = yield from evaluation.worth(game, chances)
    scores = []
    for action in actions:
        yield NEXT_TICK
        stays = action == "pass"
        space = game.cats[seat] if stays else game.box.space(action.split()[1])
        if hunting:
            scores.append(-_to_dog(game, space))
        elif kind == "child":
            scores.append(-1 if stays else chances.get(space, 0))
        elif stays or game.phase == "flee" or space in game.paws_used:
            scores.append(resting[space])
        else:
            scores.append(landing[space])
    return actions[scores.index(max(scores))]


def _forget(game: "State", draws: "Draws") -> None:
    """Each face-down mouse is forgotten one time in two."""
    forgotten = draws.below(1 << len(game.mice))
    for mouse, lying in enumerate(game.lying):
        if lying == DOWN and forgotten >> mouse & 1:
            game.mice[mouse] = None


def _look(game: "State", chances: dict[int, int]) -> str:
    """The next mouse ahead that may be one's own. Showing any other would only help a rival."""
    box = game.box
    here = game.cats[game.active]
    aways = [
        (space - here - 1) % len(box.ring)
        for mouse, space in enumerate(box.circles)
        if 0 < chances.get(space, 0) < CATCH and mouse not in game.looked
    ]
    return game.phase + " " + box.name((here + 1 + min(aways)) % len(box.ring)) if aways else "pass"


def _to_dog(game: "State", space: int) -> int:
    """For a cat with four mice: the steps from here to the win."""
    box = game.box
    size = len(box.ring)
    if box.room_of[space] == game.dog:
        return -size - PAWS[-1]
    if game.dog == CENTRE:
        steps = 1 + min([min((door - space) % size, (space - door) % size) for door in box.doors])
    else:
        steps = (box.room_of.index(game.dog) - space) % size
    if box.ring[space] == "p" and space not in game.paws_used:
        steps -= PAWS[-1]
    return steps
