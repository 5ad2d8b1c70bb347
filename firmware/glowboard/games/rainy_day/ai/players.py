"""The three kinds of player: `random`, `child` and `best`.

They keep no memory between choices, and they use every mouse that the state names. So the caller
must pass `state.seen_by(cat)`, which leaves out the mice that this cat has not seen.
"""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.rainy_day import CENTRE, MICE_EACH
from glowboard.games.rainy_day.ai import evaluation
from glowboard.games.rainy_day.ai.evaluation import CERTAIN
from glowboard.games.rainy_day.rules import DOWN, PAWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.engine.dealer import Draws
    from glowboard.games.rainy_day.rules import State

_ACTS_AT_RANDOM_ONE_IN = 12  # how often `child` does, except when it chooses a mouse to look at
_CHILD_PASS_SCORE = -1  # below every chance of a mouse, so `child` would always rather move
_LONGEST_PAWS_MOVE = PAWS[-1]  # in spaces


def choose(kind: str, state: "State", draws: "Draws") -> "Generator[None, None, str]":
    """The action of that kind of player. `draws` gives it its random numbers.

    It yields between slices of work, so that the lights keep moving. It may change `state`.
    """
    # Listing an action for every face-down mouse takes long enough to stall a Pico's lights. Only
    # `random` needs that list, and it never plays on the device.
    looking = kind != "random" and state.phase in ("peek", "show")
    actions = [] if looking else state.legal_actions()
    if len(actions) == 1:
        return actions[0]
    yield NEXT_TICK
    if kind == "random" or (
        kind == "child" and not looking and draws.below(_ACTS_AT_RANDOM_ONE_IN) == 0
    ):
        return actions[draws.below(len(actions))]
    if kind == "child":
        _forget_mice(state, draws)
        yield NEXT_TICK
    seat = state.decider()
    chances = evaluation.own_mouse_chances(state, seat)
    if state.phase == "flip":
        return "flip" if state.cats[seat] in chances else "leave"
    yield NEXT_TICK
    if looking:
        return _choose_mouse_to_look_at(state, chances)

    # Every other decision is about where to go.
    has_all_mice = state.caught[seat] == MICE_EACH
    if kind == "best" and not has_all_mice:
        landing_values, resting_values = yield from evaluation.space_values(state, chances)
    scores = []
    for action in actions:
        yield NEXT_TICK
        stays = action == "pass"
        space = state.cats[seat] if stays else state.box.space(action.split()[1])
        if has_all_mice:
            scores.append(-_steps_to_dog(state, space))
        elif kind == "child":
            scores.append(_CHILD_PASS_SCORE if stays else chances.get(space, 0))
        elif stays or state.phase == "flee" or space in state.paws_used:
            scores.append(resting_values[space])  # the space itself will do nothing
        else:
            scores.append(landing_values[space])
    return actions[scores.index(max(scores))]


def _forget_mice(state: "State", draws: "Draws") -> None:
    """Each face-down mouse is forgotten one time in two: one draw gives a bit for each."""
    forgotten = draws.below(1 << len(state.mice))
    for mouse, lying in enumerate(state.lying):
        if lying == DOWN and forgotten >> mouse & 1:
            state.mice[mouse] = None


def _choose_mouse_to_look_at(state: "State", chances: dict[int, int]) -> str:
    """The nearest unknown mouse ahead that may be the cat's own, or else "pass".

    Showing any other mouse could only help a rival.
    """
    box = state.box
    size = len(box.ring)
    next_space = state.cats[state.active] + 1
    distances = [
        (space - next_space) % size
        for mouse, space in enumerate(box.circles)
        if 0 < chances.get(space, 0) < CERTAIN and mouse not in state.looked
    ]
    if not distances:
        return "pass"
    return state.phase + " " + box.name((next_space + min(distances)) % size)


def _steps_to_dog(state: "State", space: int) -> int:
    """Roughly how far it is from this space to the dog's room, where a cat with four mice wins."""
    box = state.box
    size = len(box.ring)
    if box.room_of[space] == state.dog:
        return -size - _LONGEST_PAWS_MOVE  # a win, so lower than any other space can get
    if state.dog == CENTRE:  # to the nearest door in either direction, and one step through it
        steps = 1 + min([min((door - space) % size, (space - door) % size) for door in box.doors])
    else:
        steps = (box.room_of.index(state.dog) - space) % size
    if box.ring[space] == evaluation.PAWS_MARK and space not in state.paws_used:
        steps -= _LONGEST_PAWS_MOVE
    return steps
