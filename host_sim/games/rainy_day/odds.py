"""The odds of Rainy Day: each kind of player against the same rivals, and each seat."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from glowboard.games.rainy_day import COLOURS
from glowboard.games.rainy_day.manifest import CATS_IN_PLAY, VARIANT
from host_sim.odds import figures, game_odds
from host_sim.odds.figures import Figures
from host_sim.odds.playing import KINDS
from host_sim.odds.series import Setup
from host_sim.odds.tables import columns, length, percent, rate, won

_SEATS = ("starts", "second", "third", "fourth")


class GameOdds(game_odds.GameOdds):
    def measure(self, play: game_odds.Play, **flags: Any) -> Figures:
        """The first colour is the one on trial. Who starts is chance, so it has no advantage."""
        cats = COLOURS[: flags.get("players")]
        variant, rivals = VARIANT.value(flags), flags.get("rivals", "child")
        options = {CATS_IN_PLAY.name: cats, VARIANT.name: variant}
        series = play(
            {
                kind: Setup(options, dict.fromkeys(cats, rivals) | {cats[0]: kind}, ("first",))
                for kind in KINDS
            }
        )
        games = len(series[rivals])
        # In the games where all play alike, only the seat makes a difference.
        seats = Counter(
            (cats.index(game.result) - cats.index(first)) % len(cats)
            for game in series[rivals]
            for _, first in game.events
            if game.result
        )
        return {
            "games": games,
            "players": len(cats),
            "variant": variant,
            "rivals": rivals,
            **figures.rates({kind: figures.count(series[kind], cats[0]) for kind in KINDS}, games),
            **figures.durations(series),
            "seats": [
                {
                    "win_rate": figures.share(seats[seat], games),
                    "interval": figures.interval(seats[seat], games),
                }
                for seat in range(len(cats))
            ],
        }

    def tables(self, found: Figures) -> Iterator[str]:
        cats, rivals = found["players"], found["rivals"]
        title = f"One of {cats} cats, with {rivals} as its rivals, in the {found['variant']} game"
        rows = [["", "games won", "usual turns", "4 games in 5"]]
        rows += [[kind, won(found, kind), *length(found, kind)] for kind in KINDS]
        yield f"{title}\n{columns(rows)}"
        title = f"Games won from each seat, when all are {rivals} ({percent(1 / cats)} is fair)"
        rows = [
            [name, rate(seat["win_rate"], seat["interval"])]
            for name, seat in zip(_SEATS, found["seats"], strict=False)
        ]
        yield f"{title}\n{columns(rows)}"
