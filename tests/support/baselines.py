"""Simple Licht aus! players who remember every card, for `best` to be measured against."""

import random

from glowboard.games import boxes
from glowboard.games.licht_aus import FACES
from glowboard.games.licht_aus.ai import routes
from glowboard.games.licht_aus.rules import CAUGHT, HOME, TAKEN


def remembering(adds_blue, state, draws):
    """Frees whom it can, takes the step that gains most, and takes caretaker cards last."""
    if state.phase == "keep":
        return "roll-blue" if adds_blue else "keep"
    if state.phase == "pick":
        order = ["advance-2", "advance-1", None, "nothing", "free", "caretaker-1", "caretaker-2"]
        if CAUGHT in state.animals:
            order.insert(0, "free")
        ranks = [order.index(state.kinds[card]) for card in state.row if card != TAKEN]
        return state.legal_actions()[ranks.index(min(ranks))]
    distances = yield from routes.distances(state)

    def gain(move):
        space, animal = move
        at, distance = state.animals[animal], distances[animal]
        if at == CAUGHT:
            return 1 << 20, -distance[space]
        if space == HOME:
            return routes.STEP, 0
        here = routes.STEP + min(distance[end] for end in state.box.ahead[at])
        return here - distance[space], here  # a tie goes to the animal furthest from home

    move = max(state.moves(), key=gain)
    # It will not hop past its door, unless everybody has been waiting for a long time.
    return state.action(move[1], move[0]) if gain(move)[0] > 0 or state.turn > 100 else "pass"


def other_box(seed):
    """A plausible box that is unlike the stand-in, and always the same for a seed."""
    pick = random.Random(seed).random

    def between(low, high):
        return low + int(pick() * (high - low + 1))

    middle, left, right = between(7, 14), between(3, 6), between(3, 6)
    back = f"m{middle - between(0, 4)}"
    returns = [("r1", "l1"), (back, back), ("r1", back)][between(0, 2)]
    wings = [f"l{at + 1}" for at in range(left)] + [f"r{at + 1}" for at in range(right)]
    return boxes.from_data(
        {
            "game": "licht-aus",
            "stairs": between(3, 7),
            "corridors": {"m": middle, "l": left, "r": right},
            "links": [
                f"m{middle} l1",
                f"m{middle} r1",
                f"l{left} {returns[0]}",
                f"r{right} {returns[1]}",
            ],
            "doors": sorted(wings, key=lambda _: pick())[:4],
            "white_die": [*FACES, *["joker"] * between(0, 1)],
            "blue_die": [*FACES, *["flashlight"] * between(0, 1)],
            "events": {
                "caretaker-1": between(1, 3),
                "caretaker-2": between(0, 1),
                "advance-1": between(1, 3),
                "advance-2": between(1, 2),
                "free": between(0, 2),
                "nothing": between(0, 1),
            },
            "house_rules": {"two_jokers_free": pick() < 0.25, "home_needs_colour": pick() < 0.25},
        }
    )
