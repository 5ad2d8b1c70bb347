"""The map of the house: the ring runs clockwise round a square, with the centre in its middle."""

import math
from itertools import groupby, pairwise

from glowboard.games.rainy_day import CENTRE
from glowboard.games.rainy_day.box import Box
from host_sim.overlay import board_map, pen
from host_sim.overlay.art import parts
from host_sim.overlay.board_map import Board, Point, Space, arrowhead, path, towards
from host_sim.overlay.design import Cell

_PITCH = 100
_SPACE = 87
_WALL = 52  # from the middle of the outermost spaces
_HEAD = 9.5
_LARGEST_CENTRE = 210
_MOST_ACROSS = 17  # spaces, beyond which their marks would be too small to read
_CROWDED = 0.375  # a side's share of the ring, as in `page/house.js`


class BoardMap(board_map.BoardMap):
    box: Box

    def example(self) -> Cell:
        return self._cell(self.box.circles[0])

    def legend(self) -> dict[str, str]:
        names = {".": "luck", "m": "mouse", "p": "paws", "c": "corner"}
        shown = [name for mark, name in names.items() if mark in self.box.ring]
        return {name: self.art[name] for name in ("centre", "doorway", *shown)}

    def board(self) -> Board:
        stops = _stops(self.box)
        longest = max(end - start for start, end in pairwise(stops))
        lanes = 1
        while math.ceil(longest / lanes) + lanes > _MOST_ACROSS:
            lanes += 2  # an odd number, so that a side ends where the next begins
        across = math.ceil(longest / lanes) + lanes
        half = _PITCH * (across - 1) / 2
        ring = _ring(stops, lanes, half)
        wall = half + _WALL
        floor = self._rooms(ring, half) + self._ways_in(ring, half) if lanes == 1 else ""
        arrows = ""
        for space, (here, after) in enumerate(pairwise([*ring, ring[0]])):
            carpet = path([_gap_before(ring, space), here, _gap_before(ring, space + 1)])
            floor += pen.line(carpet, 30, pen.tint(self._paint(space), 0.7))
            tip = towards(here, after, (math.dist(here, after) + _HEAD) / 2)
            arrows += arrowhead(here, tip, _HEAD)
        floor += pen.rect(-wall, -wall, 2 * wall, 2 * wall, "none", 2, 4)
        spaces = [Space(self._cell(space), *point, _SPACE) for space, point in enumerate(ring)]
        centre = min(_LARGEST_CENTRE, _PITCH * (across - 2 * lanes) / 2)
        spaces.append(Space(self._cell(CENTRE), 0, 0, centre))
        return Board(spaces, floor, arrows, (-wall - 2, -wall - 2), (wall + 2, wall + 2))

    def _cell(self, space: int) -> Cell:
        return self.cells["space", self.box.name(space)]

    def _paint(self, space: int) -> str:
        return self._cell(space).field.paint

    def _rooms(self, ring: list[Point], half: float) -> str:
        """Each is a slice of the house, whose edges pass between two spaces."""
        drawn = ""
        for _, group in groupby(range(len(ring)), self.box.room_of.__getitem__):
            room = list(group)
            first, last = (_gap_before(ring, space) for space in (room[0], room[-1] + 1))
            along = [_at_wall(point, half) for point in (first, *(ring[at] for at in room), last)]
            outline = [(0.0, 0.0), _inside(first, half), first, *along, last, _inside(last, half)]
            drawn += pen.shape(
                path(outline) + "Z", pen.tint(self._paint(room[0]), 0.42), 3, pen.WHITE
            )
        return drawn

    def _ways_in(self, ring: list[Point], half: float) -> str:
        ways = "".join(path([ring[at], _inside(ring[at], half), (0, 0)]) for at in self.box.doors)
        return pen.line(ways, 22, parts.BROWN) + pen.line(ways, 16, pen.WHITE)


def _stops(box: Box) -> list[int]:
    """The space at which each side begins, and the first of them once more, a round later.

    The coloured corners lie in the house's corners, unless that would crowd one side.
    """
    size, first = len(box.ring), box.corners[0]
    stops = [*box.corners, first + size]
    if max(end - start for start, end in pairwise(stops)) > min(_CROWDED * size, _MOST_ACROSS - 1):
        return [first + (side * size + 2) // 4 for side in range(5)]
    return stops


def _ring(stops: list[int], lanes: int, half: float) -> list[Point]:
    """Each space's middle, from `s1` on. The first corner is at the top left."""
    points: list[Point] = []
    for quarter, (start, end) in enumerate(pairwise(stops)):
        side = _top_side(end - start, lanes, half)
        for _ in range(quarter):
            side = [(-y, x) for x, y in side]
        points += side
    return [points[space - stops[0]] for space in range(len(points))]


def _top_side(count: int, lanes: int, half: float) -> list[Point]:
    """From the left. With several lanes, it winds to and fro from the innermost to the wall."""
    points: list[Point] = []
    length = 2 * half - _PITCH * lanes
    for lane in range(lanes):
        spaces = (count + lane) // lanes
        # The last lane leads on to the next side, and shares out the gap to that too.
        pitch = (length + _PITCH) / spaces if lane == lanes - 1 else length / (spaces - 1)
        xs = [pitch * at - half for at in range(spaces)]
        y = _PITCH * (lanes - 1 - lane) - half
        points += [(x, y) for x in (xs[::-1] if lane % 2 else xs)]
    return points


def _gap_before(ring: list[Point], space: int) -> Point:
    before, here = ring[space - 1], ring[space % len(ring)]
    return towards(before, here, math.dist(before, here) / 2)


def _at_wall(point: Point, half: float) -> Point:
    x, y = (math.copysign(half + _WALL, c) if math.isclose(abs(c), half) else c for c in point)
    return x, y


def _inside(point: Point, half: float) -> Point:
    """The nearest point that is clear of the ring."""
    x, y = (math.copysign(min(abs(c), half - 0.7 * _PITCH), c) for c in point)
    return x, y
