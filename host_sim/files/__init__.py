"""The files that people name on the command line, read by the Pico's own code."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from glowboard.config import MOST_BYTES, json
from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.config.text import to_utf8
from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from host_sim.common.errors import CommandError

MOST_TEXT_BYTES = 8_000_000  # of a script or a transcript


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    """Put the file's name on any input error from within."""
    try:
        yield
    except InputError as error:
        raise error.within(str(file)) from None


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    with naming(path):
        try:
            with path.open("rb") as file:
                data = file.read(most + 1)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError("", "the file cannot be read ({})", cause) from None
        if len(data) > most:
            raise InputError("", "the file is larger than the limit of {} bytes", most)
    return data


def read_lines(path: Path) -> list[tuple[str, str]]:
    """("line N", text) for each line of a script or transcript that is not blank or a comment."""
    lines = to_utf8(read_bytes(path, MOST_TEXT_BYTES)).decode().split("\n")
    texts = (line.partition("#")[0].strip() for line in lines)
    return [(f"line {number}", text) for number, text in enumerate(texts, 1) if text]


def read_box(path: Path) -> BaseBox:
    with naming(path):
        return boxes.from_bytes(read_bytes(path))


def read_settings(path: Path) -> Settings:
    with naming(path):
        return Settings(json.parse(read_bytes(path)))


def write_whole(path: Path, data: bytes) -> None:
    """Whatever fails, the file is never left half written."""
    partial = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"{path} cannot be written ({error.strerror})") from None
