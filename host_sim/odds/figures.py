"""From outcomes to rates, intervals and spreads."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean
from typing import Any

from host_sim.odds.playing import Outcome

Figures = dict[str, Any]

MOST_BARS = 20
_BAR_WIDTHS = (1, 2, 5, 10, 20, 25, 50, 100)
_Z = NormalDist().inv_cdf(0.975)


def share(hits: int, total: int) -> float:
    return round(hits / total, 4)


def interval(hits: int, total: int) -> list[float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    middle = hits + _Z**2 / 2
    half = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4)
    return [round(abs(end) / (total + _Z**2), 4) for end in (middle - half, middle + half)]


def rates(wins: Mapping[str, int], games: int) -> Figures:
    return {
        "win_rate": {kind: share(won, games) for kind, won in wins.items()},
        "interval": {kind: interval(won, games) for kind, won in wins.items()},
    }


def lengths(series: Mapping[str, Sequence[Outcome]]) -> Figures:
    """Each kind's spread of turns. The histograms have the same bars, to share one chart."""
    turns = {kind: sorted(game.turns for game in games) for kind, games in series.items()}
    longest = max(each[-1] for each in turns.values())
    width = next(width for width in _BAR_WIDTHS if width * MOST_BARS >= longest)
    return {kind: _spread(each, width, math.ceil(longest / width)) for kind, each in turns.items()}


def _spread(turns: list[int], width: int, bars: int) -> Figures:
    counts = [0] * bars
    for length in turns:
        counts[(length - 1) // width] += 1
    p10, median, p90 = (turns[math.ceil(len(turns) * tenths / 10) - 1] for tenths in (1, 5, 9))
    return {
        "mean": round(fmean(turns), 1),
        "min": turns[0],
        "p10": p10,
        "median": median,
        "p90": p90,
        "max": turns[-1],
        "histogram": {"width": width, "counts": counts},
    }


def count(games: Sequence[Outcome], result: str | None) -> int:
    return sum(game.result == result for game in games)


def durations(series: Mapping[str, Sequence[Outcome]]) -> Figures:
    """For each kind of player, how long its games took and how many never ended."""
    unfinished = {kind: share(count(games, None), len(games)) for kind, games in series.items()}
    return {"turns": lengths(series), "unfinished": unfinished}
