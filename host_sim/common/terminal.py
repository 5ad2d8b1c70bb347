"""Lines and progress bars for the terminal."""

from typing import NoReturn

from tqdm import tqdm

from glowboard.config.errors import printable


def say(line: str) -> None:
    print(printable(line), flush=True)


def progress(what: str, total_bytes: int | None) -> "tqdm[NoReturn]":
    """Shown only in a terminal."""
    return tqdm(desc=what, total=total_bytes, unit="B", unit_scale=True, disable=None, leave=False)
