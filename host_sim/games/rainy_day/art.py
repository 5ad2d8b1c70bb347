"""The pictures of Rainy Day."""

from glowboard.games.rainy_day import COLOURS
from host_sim.overlay import pen
from host_sim.overlay.art import device, parts
from host_sim.overlay.art.parts import (
    BEAM,
    BEIGE,
    BLUE,
    BROWN,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    cat,
    eyes,
    smile,
)
from host_sim.overlay.pen import both, disc, line, oval, place, rect, shape, tint, tube, turn

PAINTS = dict(zip(COLOURS, (BEIGE, BLUE, YELLOW, PINK), strict=True))

# Each player's object, which tells the cats apart without their colours.
_OBJECTS = {
    "beige": line("M70 36C102 30 100 70 66 68", 10)
    + shape("M10 22H74V56C74 94 10 94 10 56Z", BEIGE, 8),
    "blue": rect(6, 22, 88, 60, BLUE, 6, 8) + rect(32, 43, 36, 15, WHITE, 7, 6),
    "yellow": shape("M6 84V50L72 14Q92 28 94 50V84Z", YELLOW, 8)
    + line("M6 50H94", 6)
    + disc(32, 67, 7)
    + disc(68, 68, 7),
    "pink": rect(14, 36, 72, 54, PINK, 4, 8)
    + rect(6, 18, 88, 22, PINK, 4, 8)
    + line("M50 18V90", 8),
}


def drop(fill: str, edge: float = 4) -> str:
    return shape("M50 8C60 30 78 46 78 64A28 28 0 0 1 22 64C22 46 40 30 50 8Z", fill, edge)


def mouse(fill: str) -> str:
    return (
        both(disc(23, 29, 20, fill, 4) + disc(23, 29, 11, tint(PINK, 0.5)))
        + shape("M50 30C86 30 84 64 58 86Q50 93 42 86C16 64 14 30 50 30Z", fill)
        + eyes(39, 58, 4.5)
        + both(line("M36 75L14 72M38 81L19 88", 2.5))
        + disc(50, 84, 6, PINK, 3)
    )


DOG = (
    oval(50, 50, 33, 38, tint(BROWN, 0.6), 4)
    + oval(63, 42, 11, 13, BROWN)
    + both(shape("M30 16C8 12 -2 52 7 66C22 74 28 44 30 16Z", "#7a4a28"))
    + eyes(38, 43)
    + oval(50, 69, 21, 17, WHITE, 3)
    + shape("M42 76V87C42 99 58 99 58 87V76Z", PINK, 3)
    + both(shape("M50 64V72Q44 82 35 74", WHITE, 3))
    + oval(50, 61, 9, 6.5, INK)
)
_PAW = shape(
    "M50 46C66 46 70 60 78 70C86 90 62 90 50 86C38 90 14 90 22 70C30 60 34 46 50 46Z", INK, 0
) + both(oval(14, 44, 10, 13, INK) + oval(37, 22, 11, 15, INK))
PAWS = place(turn(_PAW, 35), 29, 69, 54) + place(turn(_PAW, 35), 71, 31, 54)
_LEAF = shape("M50 50C14 28 34 -4 50 14C66 -4 86 28 50 50Z", GREEN, 3.5)
CLOVER = line("M50 50Q50 80 60 94", 5) + "".join(turn(_LEAF, 45 + 90 * at) for at in range(4))
CENTRE = (
    shape("M14 92V48H4L50 8L96 48H86V92Z", WHITE)
    + disc(50, 60, 23, WHITE, 4)
    + disc(50, 60, 11, INK)
)
_RUNNER = (
    line("M22 62Q4 62 6 42", 4)
    + line("M34 72L22 84M64 72L76 84", 5)
    + shape("M20 72C16 28 68 30 94 66Q90 74 20 72Z", GREY)
    + disc(62, 38, 12, tint(PINK, 0.6), 4)
    + disc(74, 58, 4)
    + disc(94, 67, 4.5)
)
MICE_RUN = (
    place(_RUNNER, 63, 24, 72) + place(_RUNNER, 52, 69, 80) + line("M6 20H20M10 32H24", 4, SLATE)
)
NAP = (
    tube("M84 78C98 92 66 96 48 91", ORANGE, 6)
    + oval(58, 68, 34, 22, ORANGE, 4)
    + shape("M9 60L8 36L24 46H36L52 36L51 60Z", ORANGE)
    + oval(30, 66, 25, 21, ORANGE, 4)
    + line("M14 64Q19 71 25 64M35 64Q41 71 46 64M27 75H33", 3.5)
    + line("M52 18H64L52 32H64M74 6H92L74 28H92", 5, BLUE)
)
KEYHOLE = (
    rect(16, 4, 68, 92, YELLOW, 24, 4)
    + disc(50, 38, 23)
    + shape("M43 52H57L65 84H35Z", INK)
    + shape("M32 38Q50 18 68 38Q50 58 32 38Z", WHITE, 0)
    + disc(50, 38, 7.5, GREEN)
    + disc(50, 38, 4)
)
RAIN = shape("M24 60C-2 60 0 28 24 30C26 2 66 0 72 26C102 22 104 60 78 60Z", SKY) + "".join(
    place(drop(BLUE, 9), x, y, 28) for x, y in ((26, 79), (50, 85), (74, 79))
)
BONE = (
    both(disc(22, 41, 11, WHITE, 5) + disc(22, 59, 11, WHITE, 5))
    + rect(26, 41, 48, 18, WHITE, 0, 5)
    + both(disc(22, 41, 8.5, WHITE) + disc(22, 59, 8.5, WHITE))
    + rect(18, 43.5, 64, 13, WHITE)
)


def corner(fill: str) -> str:
    """A room's coloured corner, where the dog stands."""
    return shape("M8 92V8C58 8 92 42 92 92Z", fill) + place(turn(BONE, 40), 43, 58, 62)


def room(fill: str) -> str:
    """The dog, in a room of this colour."""
    return shape("M8 95V40H3L50 4L97 40H92V95Z", fill) + place(DOG, 50, 61, 62)


def _go(forward: bool, *distances: int) -> str:
    arrow = parts.arrow(GREEN) if forward else pen.mirror(parts.arrow(RED))
    numbers = "".join(
        parts.numeral(distance, 50 + 52 * at - 26 * (len(distances) - 1), 22, 32)
        for at, distance in enumerate(distances)
    )
    return place(arrow, 50, 72, 72) + numbers + line("M53 6L45 38", 3.5) * (len(distances) - 1)


def _with_object(animal: str, colour: str) -> str:
    return place(animal, 46, 45, 92) + place(_OBJECTS[colour], 81, 82, 36)


def _stars(count: int) -> str:
    spots = (((50, 52),), ((27, 52), (73, 52)), ((50, 29), (26, 73), (74, 73)))[count - 1]
    return "".join(place(parts.star(YELLOW, 7), x, y, 52) for x, y in spots)


PERSON = (
    shape("M16 96C16 58 84 58 84 96Z", GREEN)
    + disc(50, 39, 30, parts.SKIN, 4)
    + shape("M20 36C18 -4 82 -4 80 36Q60 32 52 20Q40 34 20 36Z", parts.BROWN)
    + eyes(39, 43, 4)
    + smile(54, 8)
)
_CATS = {colour: _with_object(cat(paint), colour) for colour, paint in PAINTS.items()}
_PLAYERS = [_CATS[colour] for colour in ("blue", "yellow", "pink", "beige")]
_CIRCLE = disc(50, 50, 45, BEAM, 4) + place(parts.query(INK), 50, 50, 66)

PICTURES = {
    **{f"cat-{c}": picture for c, picture in _CATS.items()},
    **{f"mouse-{c}": _with_object(mouse(paint), c) for c, paint in PAINTS.items()},
    "rainy-day": RAIN,
    "mouse": mouse(GREY),
    "dog": DOG,
    "paws": PAWS,
    "corner": corner(ORANGE),
    "bone": turn(BONE, -30),
    "centre": CENTRE,
    "doorway": shape("M14 96V38C14 -8 86 -8 86 38V96Z", BROWN, 5) + place(CENTRE, 50, 54, 60),
    "house": parts.HOUSE,
    "luck": CLOVER,
    "flip": place(mouse(GREY), 50, 62, 72)
    + tube("M12 34Q44 -6 78 22", GREEN, 6)
    + shape("M70 32L88 12L94 38Z", GREEN, 3.5),
    "leave": place(_CIRCLE, 40, 40, 78) + place(CLOVER, 71, 71, 58),
    "forward-1": _go(True, 1),
    "forward-2": _go(True, 2),
    "forward-1-or-2": _go(True, 1, 2),
    "back-1": _go(False, 1),
    "back-2": _go(False, 2),
    "back-1-or-2": _go(False, 1, 2),
    "nap": NAP,
    "keyhole": KEYHOLE,
    "mice-run": MICE_RUN,
    "variant": _stars(3),
    "variant-beginner": _stars(1),
    "variant-standard": _stars(2),
    "variant-expert": _stars(3),
    "players": place(cat(BLUE), 35, 35, 68) + place(cat(PINK), 65, 66, 68),
    **{f"players-{colour}": _CATS[colour] for colour in COLOURS},
    **{f"player-{number}": picture for number, picture in enumerate(_PLAYERS, 1)},
    "turns": device.crowd(_PLAYERS),
    **{f"turns-{count}": device.crowd(_PLAYERS[:count]) for count in range(1, len(_PLAYERS) + 1)},
    "players-person": PERSON,
    "players-child": device.PICTURES["player-child"],
    "players-best": device.PICTURES["player-best"],
    "players-nobody": parts.EMPTY,
}
