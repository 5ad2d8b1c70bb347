"""The menu's flow that asks who plays each cat."""

from glowboard.games.rainy_day import COLOURS
from glowboard.games.rainy_day.base_screen import CATS
from glowboard.games.rainy_day.manifest import CATS_IN_PLAY, ROBOT_SEATS, ROBOTS, SEAT_CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowboard.engine.state import Options
    from glowboard.engine.waits import Wait
    from glowboard.ui.menu_panel import MenuPanel


def run(
    panel: "MenuPanel", remembered: "Options", load_box: object
) -> "Generator[Wait, str | None, Options | None]":
    seats: list[str] = []
    for at, cat in enumerate(COLOURS):
        row = [None] * len(COLOURS) + [
            seat if _playable(seats + [seat]) else None for seat in SEAT_CHOICES
        ]
        playing = cat in CATS_IN_PLAY.value(remembered)
        current = ROBOT_SEATS.value(remembered).get(cat, "person") if playing else "nobody"
        seat = yield from panel.pick(
            "players",
            row,
            current if current in row else "person",
            subject=("cat-" + cat, at, CATS[at]),
        )
        if seat is None:
            return None
        seats.append(seat)
    return {
        CATS_IN_PLAY.name: [cat for cat, seat in zip(COLOURS, seats) if seat != "nobody"],
        ROBOT_SEATS.name: {cat: seat for cat, seat in zip(COLOURS, seats) if seat in ROBOTS},
    }


def _playable(seats: list[str]) -> bool:
    """Whether the cats still to come can make it two cats or more, with a person to press."""
    seats = seats + ["person"] * (len(COLOURS) - len(seats))
    return "person" in seats and len(seats) - seats.count("nobody") >= 2
