"""Finds the parts of a game's folder by name, so that no other code has to import a game."""

import importlib
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from glowboard import games

_Part = TypeVar("_Part")


def folder(game: str) -> Path:
    return Path(__file__).parents[1] / "games" / games.folder(game)


@cache  # the page asks for a game's parts in every frame
def has(game: str, module: str) -> bool:
    return (folder(game) / f"{module}.py").is_file()


@cache
def load(game: str, module: str) -> ModuleType:
    return importlib.import_module(f"host_sim.games.{games.folder(game)}.{module}")


def subclass(game: str, module: str, base: type[_Part]) -> type[_Part]:
    """The module's class of the same name as `base`, or `base` if the game has no such module."""
    return getattr(load(game, module), base.__name__) if has(game, module) else base
