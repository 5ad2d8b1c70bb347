"""How winnable and how long a box is, found by playing it. docs/odds.md gives the shape."""

from collections.abc import Callable
from functools import partial
from typing import Any

from glowboard.engine.box import BaseBox
from glowboard.games import GAMES
from host_sim.files import options
from host_sim.odds import game_odds
from host_sim.odds.figures import Figures
from host_sim.odds.playing import KINDS as KINDS
from host_sim.odds.playing import MOST_TURNS, Outcome
from host_sim.odds.series import Progress, play_series

NEVER_ENDS = 0.01  # more of `child`'s games than this are given up


def measure(
    box: BaseBox,
    games: int = 1000,
    seed: int = 0,
    *,
    workers: int = 1,
    progress: Progress | None = None,
    so_far: Callable[[Figures], object] | None = None,
    **flags: Any,
) -> Figures:
    """Play `games` games with each kind of player. With one worker no process is started.

    `progress(done, total)` is called now and then, and stops the work if it raises. `so_far` gets
    the figures of the games played until then, without warnings. `flags` are those that a game
    adds to `glowboard odds`. Another game's are ignored.
    """
    known = {game: options.of(game).FLAGS.get("odds", {}) for game in GAMES}
    if unknown := set(flags).difference(*known.values()):
        raise TypeError(f"measure() got an unexpected keyword argument {min(unknown)!r}")
    odds = game_odds.of(box.game)
    own_flags = {name: flags[name] for name in flags if name in known[box.game]}

    def on_round(series: dict[Any, list[Outcome]]) -> None:
        if so_far:
            so_far(odds.measure(lambda setups: series, **own_flags))

    play = partial(
        play_series,
        box,
        games=games,
        seed=seed,
        workers=workers,
        progress=progress,
        on_round=on_round,
    )
    found = odds.measure(play, **own_flags)
    warnings = ["never-ends"] * (found["unfinished"]["child"] > NEVER_ENDS) + odds.warnings(found)
    return {"game": box.game, "seed": seed, "most_turns": MOST_TURNS, **found, "warnings": warnings}
