"""How many presses a turn takes in referee mode, in the simulator."""

from collections.abc import Iterator

from bench import scenes
from tests.support.players import presses_a_turn
from tests.support.rig import REFEREED

PLAYED = 100


def presses() -> Iterator[str]:
    yield from scenes.each(
        _presses, [(game, kind) for game in REFEREED for kind in ("best", "child")]
    )


def _presses(which: tuple[str, str]) -> str:
    return f"presses a turn, {' '.join(which)}: {presses_a_turn(*which, PLAYED):.2f}"
