"""The breadboard as the builder sees it, hole by hole."""

import schemdraw
from schemdraw import elements
from schemdraw.pictorial import pictorial
from schemdraw.segments import Segment, SegmentCircle, SegmentText
from schemdraw.util import Point as XY

from hardware.generate.circuit import (
    BREADBOARD,
    BYPASS,
    CHIP,
    DATA_RESISTOR,
    INKS,
    OHMS,
    PICO,
    PIEZO,
    PIEZO_RESISTOR,
    RESERVOIR,
    Circuit,
    Wire,
    spot_name,
)

_RAILS = {"left +": "L1", "left -": "L2", "right +": "R1", "right -": "R2"}
_MARGINS = {"left": -0.9, "right": 7.6}


class _Picture:
    def __init__(self) -> None:
        self.drawing = schemdraw.Drawing(canvas="svg", show=False, inches_per_unit=0.7, margin=0.4)
        self.drawing.config(bgcolor="white")
        self.board = self.drawing.add(pictorial.Breadboard().right())
        # Each hole's three-cornered shadow would double the file.
        self.board.segments = [
            segment for segment in self.board.segments if len(getattr(segment, "verts", ())) != 3
        ]
        self.marks = elements.Element()

    def at(self, spot: str) -> XY:
        if " " not in spot:
            return XY(self.board.absanchors[spot.upper()])
        rail, row = spot.rsplit(" ", 1)
        return XY(self.board.absanchors[f"{_RAILS[rail]}_{int(row) - 1}"])

    def line(self, start: XY, end: XY, ink: str, width: float) -> None:
        self.marks.segments.append(Segment([start, end], color=ink, lw=width, zorder=3))

    def disc(self, centre: XY, radius: float, ink: str) -> None:
        self.marks.segments.append(SegmentCircle(centre, radius, color=ink, fill=ink, zorder=4))

    def text(self, centre: XY, text: str, ink: str = "white") -> None:
        self.marks.segments.append(
            SegmentText(centre, text, color=ink, fontsize=11, align=("center", "center"), zorder=5)
        )

    def note(self, side: str, y: float, text: str) -> XY:
        """Writes in a margin, and gives the place where a line to the note ends."""
        place = XY((_MARGINS[side], y))
        gap = XY((-0.1 if side == "left" else 0.1, 0))
        self.marks.segments.append(
            SegmentText(
                place + gap,
                text,
                fontsize=13,
                align=("right" if side == "left" else "left", "center"),
            )
        )
        return place


def draw(circuit: Circuit) -> str:
    picture = _Picture()
    _parts(picture, circuit)
    for wire in circuit.wires:
        if BREADBOARD in (wire.start.part, wire.end.part):
            _wire(picture, wire)
    picture.drawing.add(picture.marks.at((0, 0)).right())
    return picture.drawing.get_imagedata("svg").decode()


def _parts(picture: _Picture, circuit: Circuit) -> None:
    legs = {
        name: {leg: picture.at(spot) for leg, spot in part.legs.items()}
        for name, part in circuit.parts.items()
    }

    def middle(name: str) -> XY:
        one, other = legs[name].values()
        return XY((one + other) / 2)

    def explain(name: str, target: XY, y: float, more: str = "") -> None:
        text = f"{name}, {circuit.parts[name].value}{more}"
        picture.line(target, picture.note("right", y, text), "#9bd", 0.7)

    chip = pictorial.DIP(npins=len(legs[CHIP])).at(legs[CHIP]["1"])
    picture.drawing.add(chip)
    notch = (legs[CHIP]["1"] + legs[CHIP]["14"]) / 2
    explain(CHIP, notch + XY((0, 0.1)), notch.y + 1.4, "\nnotch towards row 1")
    for name in (DATA_RESISTOR, PIEZO_RESISTOR):
        picture.drawing.add(pictorial.Resistor(OHMS).endpoints(*legs[name].values()))
    explain(DATA_RESISTOR, middle(DATA_RESISTOR) - XY((0, 0.4)), picture.at("a17").y)
    explain(PIEZO_RESISTOR, middle(PIEZO_RESISTOR), picture.at("a18").y - 0.15)
    for place in (*legs[DATA_RESISTOR].values(), *legs[PIEZO_RESISTOR].values()):
        picture.disc(place, 0.06, "#333")
    for name, radius, ink in (
        (BYPASS, 0.2, "#e2800b"),
        (PIEZO, 0.6, "#999"),
        (RESERVOIR, 0.55, "#9fb0e8"),
    ):
        picture.disc(middle(name), radius, ink)
        one, other = legs[name].values()
        picture.line(one, other, "#777", 3)
        for place in legs[name].values():
            picture.disc(place, 0.13 if name == RESERVOIR else 0.06, "#333")
    for sign, place in legs[RESERVOIR].items():
        picture.text(place, sign)
    explain(BYPASS, middle(BYPASS), middle(BYPASS).y + 1.1)
    explain(PIEZO, middle(PIEZO), middle(PIEZO).y - 0.7)
    explain(RESERVOIR, middle(RESERVOIR), middle(RESERVOIR).y, "\nstriped side in the blue rail")


def _wire(picture: _Picture, wire: Wire) -> None:
    near, far = sorted((wire.start, wire.end), key=lambda end: end.part != BREADBOARD)
    start = picture.at(near.spot)
    if far.part == BREADBOARD:
        end = picture.at(far.spot)
        picture.disc(end, 0.09, INKS[wire.colour])
    else:
        side = "right" if near.spot.startswith("right") else "left"
        name = f"{PICO} {spot_name(far)}" if far.part == PICO else far.part
        end = picture.note(side, start.y, f"to {name}")
    picture.line(start, end, INKS[wire.colour], 4)
    picture.disc(start, 0.09, INKS[wire.colour])
    # A link's number stands on its rail, where it cannot be taken for a row's.
    badge = end if far.part == BREADBOARD else end + (start - end) * 0.2
    picture.disc(badge, 0.15, INKS[wire.colour])
    picture.text(badge, str(wire.number), "black" if wire.colour == "yellow" else "white")
