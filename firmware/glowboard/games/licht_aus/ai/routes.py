"""How far it is to home from each space, for an animal whose child is behind certain doors."""

from glowboard.engine.waits import NEXT_TICK
from glowboard.games.licht_aus import CHILDREN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.games.licht_aus.box import Box
    from glowboard.games.licht_aus.rules import State

    Doors = tuple[int, ...]
    Routes = dict[Doors, list[int]]

STEP = 16  # distances are in sixteenths of a step, so that averages stay whole numbers
_SLICE = 16  # spaces between two pauses


def ways(game: "State") -> "Generator[None, None, list[list[int]]]":
    """For each animal the distance from every space, going by the children seen so far."""
    box = game.box
    # Kept on the box, so that they are worked out once and go when it goes.
    routes: Routes | None = getattr(box, "routes", None)
    if not routes:
        routes = box.routes = yield from _to_each_door(box)  # type: ignore[attr-defined]
    children = game.children
    unseen = tuple([box.doors[door] for door in range(4) if not children[door]])
    if unseen and unseen not in routes:
        routes[unseen] = yield from _searching(routes, unseen)
    each = []
    for animal, child in enumerate(CHILDREN):
        if game.found[animal]:  # it goes home from anywhere, even after being caught
            each.append([STEP] * len(box.ahead))
        else:
            each.append(
                routes[(box.doors[children.index(child)],) if child in children else unseen]
            )
    return each


def _to_each_door(box: "Box") -> "Generator[None, None, Routes]":
    behind: dict[int, list[int]] = {}
    for space, ahead in enumerate(box.ahead):
        for end in ahead:
            behind[end] = behind.get(end, []) + [space]
        if not space % _SLICE:
            yield NEXT_TICK
    routes: Routes = {}
    for door in box.doors:
        way = routes[door,] = [0] * len(box.ahead)
        way[door] = STEP
        met = [door]
        for count, space in enumerate(met):
            for start in behind.get(space, ()):
                if not way[start]:
                    way[start] = way[space] + STEP
                    met.append(start)
            if not count % _SLICE:
                yield NEXT_TICK
    return routes


def _searching(routes: "Routes", doors: "Doors") -> "Generator[None, None, list[int]]":
    """On average, when trying these doors in the best order."""
    way = [1 << 29] * len(routes[doors[0],])
    for door in doors:
        further = _further(routes, door, doors)
        for space, distance in enumerate(routes[door,]):
            if distance + further < way[space]:
                way[space] = distance + further
            if not space % (2 * _SLICE):
                yield NEXT_TICK
    return way


def _further(routes: "Routes", tried: int, doors: "Doors") -> int:
    """What it adds, on average, that `tried` may be the wrong one of `doors`."""
    if len(doors) == 1:
        return 0
    rest = tuple([door for door in doors if door != tried])
    onward = min([routes[door,][tried] + _further(routes, door, rest) for door in rest])
    return (onward - STEP) * len(rest) // len(doors)
