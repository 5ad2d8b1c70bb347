"""How well and how fast the players choose."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

from bench import scenes
from glowboard.engine.state import PLAYERS
from glowboard.games import GAMES, boxes
from glowboard.games.rainy_day import COLOURS
from host_sim.odds import game_odds
from host_sim.odds.figures import interval
from host_sim.odds.playing import Chooser, QuickDealer, play
from tests.support.baselines import other_box, remembering
from tests.support.players import player, win_rate
from tests.support.solver import SMALL_BOXES, perfect_win_rate

TRIALS = 10_000
OTHER_BOXES = 20
CHOOSERS: dict[str, Chooser] = {
    "best": player("licht-aus", "best"),
    "always blue": partial(remembering, True),
    "never blue": partial(remembering, False),
}

ON_DEVICE = (("licht-aus", "best"), ("rainy-day", "best"), ("rainy-day", "child"))
WATCHED_GAMES = 100
SPREAD = 25  # positions, taken evenly from those games
HARDEST = 2  # further ones of each phase: those with the most pauses


def choices() -> Iterator[str]:
    """On the emulated Pico and the stand-ins, for each game and player that the device uses."""
    yield from scenes.each(_time_choices, ON_DEVICE)


def _time_choices(which: tuple[str, str]) -> str:
    positions = "".join(json.dumps(job) + "\n" for job in _jobs(*which)).encode()
    lines = scenes.probe("choices", {"positions": positions}, *which, "positions")
    stretches = [[int(us) / 1000 for us in line] for line in lines]
    totals = [sum(each) for each in stretches]
    return (
        f"a choice, {' '.join(which)}: median {median(totals[:SPREAD]):.0f} ms, "
        f"worst of {len(totals)} {max(totals):.0f} ms, "
        f"longest stretch without a pause {max(map(max, stretches)):.1f} ms"
    )


def _jobs(name: str, kind: str) -> list[tuple[bool, list[Any]]]:
    """Each a snapshot, and whether the player must first work out its tables for the box."""
    views = _decisions(name, kind)
    jobs = [(False, views[len(views) * at // SPREAD]) for at in range(SPREAD)]

    def pauses(view: Any) -> int:
        state = boxes.new_state(boxes.stand_in(name), "referee", {})
        state.restore(view.snapshot())
        return len(list(player(name, kind)(state, QuickDealer(""))))

    for phase in sorted({view.phase for view in views}):
        alike = sorted((view for view in views if view.phase == phase), key=pauses)
        jobs += [(True, view) for view in alike[-HARDEST:]]
    return [(fresh, view.snapshot()) for fresh, view in jobs]


def _decisions(name: str, kind: str) -> list[Any]:
    views = []

    def watched(view: Any, draws: Any) -> Any:
        views.append(view.copy())
        return player(name, kind)(view, draws)

    for number in range(WATCHED_GAMES):
        state = boxes.new_state(boxes.stand_in(name), "referee", {})
        play(state, dict.fromkeys((PLAYERS, *COLOURS), watched), str(number))
    return views


def odds() -> Iterator[str]:
    """The one part that is timed on this computer, and not on the emulated Pico."""
    for game in filter(game_odds.exist, GAMES):
        start = time.monotonic()
        command = ["odds", "--game", game, "--games", "1000", "--cores", "2", "--json"]
        subprocess.run(
            [sys.executable, "-m", "host_sim", *command], check=True, capture_output=True
        )
        yield f"glowboard odds, {game}, 1,000 games on two cores: {time.monotonic() - start:.1f} s"


def strength() -> Iterator[str]:
    yield from _stand_in()
    yield from _other_boxes()
    yield from scenes.each(_solve, SMALL_BOXES)


def _rate(share: float) -> str:
    low, high = interval(round(share * TRIALS), TRIALS)
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def _stand_in() -> Iterator[str]:
    rates = scenes.each(
        partial(win_rate, boxes.stand_in("licht-aus"), games=TRIALS), CHOOSERS.values()
    )
    for name, share in zip(CHOOSERS, rates, strict=True):
        yield f"stand-in, {name}: {_rate(share)}"


def _other_boxes() -> Iterator[str]:
    rates = {}
    for name, chooser in CHOOSERS.items():
        trial = partial(win_rate, chooser=chooser, games=TRIALS // OTHER_BOXES)
        rates[name] = scenes.each(trial, map(other_box, range(OTHER_BOXES)))
        yield f"{OTHER_BOXES} other boxes, {name}: {_rate(sum(rates[name]) / OTHER_BOXES)}"
    leads = sorted(best - max(simple) for best, *simple in zip(*rates.values(), strict=True))
    yield "best's lead on the better of the two: " + " ".join(f"{100 * by:+.1f}" for by in leads)


def _solve(name: str) -> str:
    box = SMALL_BOXES[name]
    perfect = perfect_win_rate(box)
    best = win_rate(box, CHOOSERS["best"], TRIALS)
    return f"small box {name}: perfect {perfect:.1%}, best {_rate(best)}"
