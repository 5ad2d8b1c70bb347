"""What a game with simulated players adds to the odds: its trials, figures and tables."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar

from glowboard.config.errors import InputError
from host_sim.common import game_parts
from host_sim.odds.figures import Figures
from host_sim.odds.playing import Outcome
from host_sim.odds.series import Setup

# Plays equally many games of each setup, and gives their outcomes under the same keys.
Play = Callable[[Mapping[Any, Setup]], dict[Any, list[Outcome]]]


class GameOdds:
    """A game's `odds.py`, if it has one, has a subclass."""

    WARNINGS: ClassVar[Mapping[str, str]] = {}  # the text for each that `warnings` can give

    def measure(self, play: Play, **flags: Any) -> Figures:
        """With at least `games`, and the keys of `figures.rates` and `figures.durations`."""
        raise NotImplementedError

    def warnings(self, found: Figures) -> list[str]:
        return []

    def tables(self, found: Figures) -> Iterator[str]:
        """The paragraphs that the terminal shows of this game's own figures."""
        raise NotImplementedError


def exist(game: str) -> bool:
    return game_parts.has(game, "odds")


def of(game: str) -> GameOdds:
    if not exist(game):
        raise InputError("", "{} has no odds, since Glowboard does not referee it", game)
    return game_parts.subclass(game, "odds", GameOdds)()
