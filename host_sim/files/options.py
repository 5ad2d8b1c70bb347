"""A game's options as people type them: in a transcript's header, or after a flag."""

from collections.abc import Mapping
from typing import Any, ClassVar

from glowboard.config import fields
from glowboard.games.manifest import Option
from host_sim.common import game_parts


class TypedOptions:
    """A game's `options.py` has a subclass if it has flags, or options without `choices`."""

    # For a command, the game's own flags, each with its keywords for argparse.
    FLAGS: ClassVar[Mapping[str, Mapping[str, Mapping[str, Any]]]] = {}

    def read(self, option: Option, place: str, words: list[str]) -> object:
        """`words` are in lower case. `place` names them in an error."""
        choices = {str(choice): choice for choice in option.choices}
        return choices[fields.word(" ".join(words), place, list(choices))]


def of(game: str) -> TypedOptions:
    return game_parts.subclass(game, "options", TypedOptions)()


def text(value: object) -> str:
    """What `read` takes, from a word, a list or a mapping."""
    if isinstance(value, dict):
        value = [f"{key}={item}" for key, item in sorted(value.items())]
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
