"""The flags that say which game is meant, and those that a game adds to a command."""

import argparse
from pathlib import Path
from typing import Any

from glowboard.config.errors import InputError
from glowboard.engine.box import BaseBox
from glowboard.games import DEFAULT, GAMES, boxes
from host_sim import files
from host_sim.files import options


def add_arguments(parser: argparse.ArgumentParser, command: str) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=GAMES, help=f"default: the box's game, or {DEFAULT}")
    add("--box", type=Path, metavar="FILE", help="your own box; default: the stand-in")
    for name, owners in _owners(command).items():
        keywords = dict(options.of(owners[0]).FLAGS[command][name])
        keywords["help"] = f"{', '.join(owners)}: {keywords['help']}"
        add(f"--{name}", **keywords)


def _owners(command: str) -> dict[str, list[str]]:
    """For each flag, the games that have it. They must agree on its form."""
    owners: dict[str, list[str]] = {}
    for game in GAMES:
        for name in options.of(game).FLAGS.get(command, {}):
            owners.setdefault(name, []).append(game)
    return owners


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
    for name, owners in _owners(command).items():
        if (value := getattr(arguments, name)) is not None:
            if game not in owners:
                raise InputError(
                    f"--{name}", "this is only for {}, not {}", " and ".join(owners), game
                )
            found[name] = value
    return found
