"""The flags that say which game is meant, and those that a game adds to a command."""

import argparse
from pathlib import Path
from typing import Any

from glowboard.config.errors import InputError
from glowboard.engine.box import BaseBox
from glowboard.games import DEFAULT, GAMES, boxes
from host_sim import files, phrases
from host_sim.files import options


def add_arguments(parser: argparse.ArgumentParser, command: str) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=GAMES, help=f"default: the box's game, or {DEFAULT}")
    add("--box", type=Path, metavar="FILE", help="your own box; default: the stand-in")
    for game in GAMES:
        group = parser.add_argument_group(phrases.load("words", "en")[game])
        for name, keywords in options.of(game).FLAGS.get(command, {}).items():
            group.add_argument(f"--{name}", **keywords)


def box(arguments: argparse.Namespace) -> BaseBox:
    if not arguments.box:
        return boxes.stand_in(arguments.game or DEFAULT)
    found = files.read_box(arguments.box)
    if arguments.game not in (None, found.game):
        error = InputError(
            "game", "this box is for {}, but --game is {}", found.game, arguments.game
        )
        raise error.within(str(arguments.box))
    return found


def given(arguments: argparse.Namespace, command: str, game: str) -> dict[str, Any]:
    """Those of the game's own flags that were typed. Another game's are refused."""
    found = {}
    for owner in GAMES:
        for name in options.of(owner).FLAGS.get(command, {}):
            if (value := getattr(arguments, name)) is None:
                continue
            if owner != game:
                raise InputError(f"--{name}", "this is only for {}, not {}", owner, game)
            found[name] = value
    return found
