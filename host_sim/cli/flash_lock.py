"""One simulator at a time on a flash folder. Two would save over each other's games."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from host_sim.common.errors import CommandError


class InUseError(CommandError):
    """Another simulator holds the folder."""


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """The operating system lets go of the lock when we end, even if we are killed."""
    lock = FileLock(_lock_path(folder))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InUseError(
            f"another simulator is using the folder {folder}: "
            "stop that one with Ctrl-C, or give --flash another folder"
        ) from None
    try:
        yield
    finally:
        lock.release()


def _lock_path(folder: Path) -> Path:
    """Outside the folder, which holds only what a Pico would."""
    name = os.path.realpath(folder)
    if sys.platform in ("darwin", "win32"):  # where "Game" and "game" are one folder
        name = name.lower()
    mark = hashlib.sha256(os.fsencode(name)).hexdigest()[:16]
    return Path(tempfile.gettempdir(), f"glowboard-{mark}.lock")
