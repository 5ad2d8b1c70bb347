"""Lines, questions and progress bars for the terminal, or wherever the output is sent."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from tqdm import tqdm

from glowboard.config.errors import printable
from host_sim.common.console import Verdict

_MARGINS: dict[Verdict, str] = {
    "plain": "",
    "ok": "ok       ",
    "note": "note     ",
    "problem": "PROBLEM  ",
    "mended": "mended   ",
    "detail": "           ",
}


@contextmanager
def any_output() -> Iterator[None]:
    """Copes with streams that are closed or full, or that lack letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, "w")  # noqa: SIM115, PTH123 (it stays open until we exit)
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                # Python would try once more as it exits, and complain.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(line: str) -> None:
    print(printable(line), flush=True)


def progress(what: str, total_bytes: int | None) -> "tqdm[NoReturn]":
    """Shown only in a terminal."""
    return tqdm(desc=what, total=total_bytes, unit="B", unit_scale=True, disable=None, leave=False)


class Terminal:
    """The commands' `Console`."""

    def tell(self, message: str, verdict: Verdict = "plain") -> None:
        say(_MARGINS[verdict] + message)

    def ask(self, question: str, answers: Sequence[str]) -> str:
        """Asks until one of the answers is typed, or its first letters."""
        while True:
            try:
                typed = input(f"{question} ({', '.join(answers)}) ").strip().lower()
            except UnicodeDecodeError:
                continue
            except EOFError:
                print()
                raise
            for answer in answers:
                if typed and answer.startswith(typed):
                    return answer

    @contextmanager
    def copying(self, total_bytes: int) -> Iterator[Callable[[int], object]]:
        with progress("Copying", total_bytes) as bar:
            yield bar.update
