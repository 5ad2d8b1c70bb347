"""The first picture: a finger on the button, and the strip alight beside a made-up board."""

from host_sim.overlay import paints, pen
from host_sim.overlay.art import parts
from website.welcome import things

_WIDTH, _HEIGHT, _MARGIN = 480, 290, 12
_WOOD, _TABLE_EDGE = "#c98f56", "#9c6234"
_FIRST_X, _PITCH, _STRIP_Y = 176, 50, 203
_ROLLED = 4
_NEAR = ((196, 146), (240, 149), (284, 145), (328, 149), (372, 146), (408, 128))
_PATH = (*_NEAR, (378, 106), (338, 103), (298, 106), (258, 102))


def draw() -> str:
    table = "M52 92H428Q444 92 447 108L476 256Q479 274 460 274H20Q1 274 4 256L33 108Q36 92 52 92Z"
    body = _sky() + pen.move(pen.shape(table, _TABLE_EDGE, 3), 0, 12) + pen.shape(table, _WOOD, 3)
    body += _board() + pen.tube(f"M120 222Q140 {_STRIP_Y} 156 {_STRIP_Y}", parts.RED, 2)
    body += _strip() + pen.move(things.box(), 82, 250, 1.02)
    body += pen.move(pen.swing(things.hand(), 152), 84, 166, 0.86)
    body = pen.move(body, _MARGIN, _MARGIN)
    return pen.document(body, _WIDTH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN, unit="")


def _sky() -> str:
    stars = ((150, 34, 20), (204, 16, 12), (300, 24, 15), (452, 62, 14), (84, 18, 13), (352, 8, 9))
    moon = pen.shape("M62 8A43 43 0 1 0 92 66A36 36 0 0 1 62 8Z", parts.BEAM, 0)
    return pen.place(moon, 416, 30, 54) + "".join(
        pen.place(parts.star(parts.BEAM, 0), *star) for star in stars
    )


def _board() -> str:
    drawn = pen.shape("M186 82H424L444 172H160Z", pen.tint(parts.GREEN, 0.55), 3)
    drawn += pen.line("M" + "L".join(f"{x} {y}" for x, y in (*_PATH, (220, 104))), 7, parts.BEIGE)
    drawn += "".join(pen.oval(x, y, 15, 10, "#fffaf0", 2.4) for x, y in _PATH)
    drawn += pen.place(parts.HOUSE, 216, 84, 56)
    for at, paint in ((7, parts.YELLOW), (4, parts.BLUE), (2, parts.RED)):
        x, y = _PATH[at]
        drawn += pen.place(parts.pawn(paint), x, y - 20, 54)
    return drawn


def _strip() -> str:
    """Each light has a face of the die on the card below it, and the rolled one shines."""
    left, width = _FIRST_X - _PITCH / 2, 6 * _PITCH
    drawn = pen.rect(left, _STRIP_Y - 14, width, 72, "#fffaf0", 8, 3)
    drawn += pen.rect(left, _STRIP_Y - 14, width, 28, things.TAPE, 8, 3)
    for at in range(6):
        x, hue, rolled = _FIRST_X + at * _PITCH, paints.rainbow(at), at + 1 == _ROLLED
        face = parts.die(hue if rolled else pen.tint(hue, 0.3), parts.INK, at + 1)
        drawn += pen.place(face, x, _STRIP_Y + 36, 46 if rolled else 38)
        drawn += things.light(x, _STRIP_Y, *((12, hue, 4.2) if rolled else (5.5, hue, 2.4)))
    return drawn
