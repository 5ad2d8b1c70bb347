"""Many games on every core. Each has its own seed, so the number of cores changes nothing."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

from glowboard.engine.box import BaseBox
from glowboard.games import boxes, part
from glowboard.games.manifest import REFEREE
from host_sim.odds.playing import Outcome, play

BATCH = 10  # games between two steps of the progress bar
MOST_UNFINISHED = 50  # each takes as long as dozens of others, and more would tell us nothing new

_PATIENCE_S = 0.2  # a batch of endless games takes many seconds, and `progress` may want to stop
_IGNORE_CTRL_C = (signal.SIGINT, signal.SIG_IGN)

Progress = Callable[[int, int], object]
_Key = TypeVar("_Key")


class Setup(NamedTuple):
    options: dict[str, Any]
    kinds: dict[str, str]  # the kind of player for each name that `current_player()` gives
    watched: tuple[str, ...] = ()  # the kinds of events that the outcomes keep


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_series(
    box: BaseBox,
    setups: Mapping[_Key, Setup],
    games: int,
    seed: int,
    workers: int,
    progress: Progress | None,
    on_round: Callable[[dict[_Key, list[Outcome]]], object] | None = None,
) -> dict[_Key, list[Outcome]]:
    """Equally many games for each setup: `games`, or fewer if too many do not end.

    `on_round` gets the outcomes so far, whenever each setup has had one more batch.
    """
    series: dict[_Key, list[Outcome]] = {key: [] for key in setups}
    batches = [range(games)[at : at + BATCH] for at in range(0, games, BATCH)]
    jobs = [(setup, numbers) for numbers in batches for setup in setups.values()]
    done = unfinished = 0

    def report() -> None:
        if progress:
            progress(done, games * len(setups))

    with _mapper(min(workers, len(jobs)), report) as each:
        results = each(partial(_batch, box, seed), jobs)
        while done < games * len(setups) and unfinished < MOST_UNFINISHED:
            for key in setups:
                outcomes = next(results)
                series[key] += outcomes
                done += len(outcomes)
                unfinished += sum(not outcome.result for outcome in outcomes)
                report()
            if on_round:
                on_round(series)
    return series


@contextmanager
def _mapper(workers: int, waiting: Callable[[], None]) -> Iterator[Any]:
    if workers < 2:
        yield map
        return
    # Spawned everywhere, as Windows and macOS must. Ctrl-C is for the parent, who ends them.
    with _ignoring_ctrl_c():
        pool = multiprocessing.get_context("spawn").Pool(workers, signal.signal, _IGNORE_CTRL_C)

    def each(work: Callable[[Any], Any], jobs: list[Any]) -> Iterator[Any]:
        results = pool.imap(work, jobs)
        while True:
            try:
                yield results.next(_PATIENCE_S)
            except multiprocessing.TimeoutError:
                waiting()

    with pool:
        yield each


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Processes started within ignore Ctrl-C from their first moment, where they inherit that."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(*_IGNORE_CTRL_C)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _batch(box: BaseBox, seed: int, job: tuple[Setup, range]) -> list[Outcome]:
    setup, numbers = job
    choose = part(box.game, "ai.players").choose
    choosers = {name: partial(choose, kind) for name, kind in setup.kinds.items()}
    return [
        play(
            boxes.new_state(box, REFEREE, setup.options),
            choosers,
            f"{seed} {number}",
            setup.watched,
        )
        for number in numbers
    ]
