"""The odds of Licht aus!: each kind of player, at each difficulty."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, ClassVar

from glowboard.engine.state import PLAYERS, WON
from glowboard.games.licht_aus.manifest import DIFFICULTY
from host_sim.odds import figures, game_odds
from host_sim.odds.figures import Figures
from host_sim.odds.playing import KINDS, Outcome
from host_sim.odds.series import Setup
from host_sim.odds.tables import columns, length, percent, won

HOPELESS = 0.05  # `best` wins less often than this
CANNOT_BE_LOST = 0.99  # `child` wins more often than this


class GameOdds(game_odds.GameOdds):
    WARNINGS: ClassVar = {
        "hopeless": "This box is hopeless: even the best player almost never wins. Count the "
        "stairs and the corridor again, and check the dice and the cards.",
        "cannot-be-lost": "This box can hardly be lost. Check the flashlights on the dice and the "
        "caretaker's cards.",
    }

    def measure(self, play: game_odds.Play, **flags: Any) -> Figures:
        series = play(
            {
                (level, kind): Setup({DIFFICULTY.name: level}, {PLAYERS: kind}, ("caught",))
                for level in DIFFICULTY.choices
                for kind in KINDS
            }
        )
        printed = {kind: series["printed", kind] for kind in KINDS}
        games = len(printed["best"])
        levels = {
            level: figures.rates(
                {kind: figures.count(series[level, kind], WON) for kind in KINDS}, games
            )
            for level in DIFFICULTY.choices
        }
        return {
            "games": games,
            **levels["printed"],
            **figures.durations(printed),
            "catches": {kind: catches(printed[kind]) for kind in KINDS},
            "difficulty": levels,
        }

    def warnings(self, found: Figures) -> list[str]:
        holds = {
            "hopeless": found["win_rate"]["best"] < HOPELESS,
            "cannot-be-lost": found["win_rate"]["child"] > CANNOT_BE_LOST,
        }
        return [warning for warning in holds if holds[warning]]

    def tables(self, found: Figures) -> Iterator[str]:
        levels = found["difficulty"].values()
        rows = [["", "easy", "as printed", "hard"]]
        rows += [[kind, *[won(level, kind) for level in levels]] for kind in KINDS]
        yield "Games won, at each difficulty\n" + columns(rows)
        rows = [["", "usual turns", "4 games in 5", "catches a game", "games with a catch"]]
        for kind, caught in found["catches"].items():
            rows.append(
                [kind, *length(found, kind), f"{caught['per_game']:.1f}", percent(caught["any"])]
            )
        yield "A game as printed\n" + columns(rows)


def catches(games: Sequence[Outcome]) -> Figures:
    return {
        "per_game": round(fmean(len(game.events) for game in games), 2),
        "any": figures.share(sum(bool(game.events) for game in games), len(games)),
    }
