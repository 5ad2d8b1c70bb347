"""Figures as the cells and columns of a table in the terminal."""

import math
import textwrap
from collections.abc import Callable, Sequence

from host_sim.odds.figures import Figures

_WIDTH = 79


def length(found: Figures, kind: str) -> list[str]:
    turns = found["turns"][kind]
    return [str(turns["median"]), f"{turns['p10']} to {turns['p90']}"]


def won(found: Figures, kind: str) -> str:
    return rate(found["win_rate"][kind], found["interval"][kind])


def rate(share: float, interval: list[float]) -> str:
    low, high = (round(100 * end, 2) for end in interval)
    return f"{percent(share)} " + f"({math.floor(low)}-{math.ceil(high)})".ljust(8)


def percent(share: float) -> str:
    """Never "0%" for what did happen, nor "100%" for what did not always."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def columns(rows: Sequence[Sequence[str]], align: Callable[[str, int], str] = str.rjust) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [[row[0].ljust(widths[0]), *map(align, row[1:], widths[1:])] for row in rows]
    return "\n".join("  " + "   ".join(line).rstrip() for line in lines)


def wrap(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
