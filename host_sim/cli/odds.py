"""`glowboard odds`: how winnable and how long a box is."""

import argparse
import json

from tqdm import tqdm

from glowboard.config import fields
from glowboard.config.errors import printable
from host_sim import odds
from host_sim.cli import game_flags
from host_sim.odds.report import describe
from host_sim.odds.series import cores

MOST_GAMES = 100_000
MOST_CORES = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    game_flags.add_arguments(parser, "odds")
    add = parser.add_argument
    add("--games", type=int, default=1000, metavar="N", help="with each player; default: 1000")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same figures")
    add("--cores", type=int, metavar="N", help="default: all of them")
    add("--json", action="store_true", help="print JSON instead of tables")


def run(arguments: argparse.Namespace) -> None:
    games = fields.number(arguments.games, "--games", 1, MOST_GAMES)
    workers = cores()
    if arguments.cores is not None:
        workers = fields.number(arguments.cores, "--cores", 1, MOST_CORES)
    box = game_flags.box(arguments)
    flags = game_flags.given(arguments, "odds", box.game)

    with tqdm(unit=" games", leave=False, disable=None) as bar:  # None: only on a terminal

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        found = odds.measure(
            box, games, arguments.seed, workers=workers, progress=progress, **flags
        )
    name = str(arguments.box or "the stand-in box (not the printed board)")
    print(json.dumps(found) if arguments.json else describe(found, printable(name)))
