"""The project's address, which only whoever builds the site can know."""

import os

from host_sim.common.errors import CommandError

VARIABLE = "GLOWBOARD_REPOSITORY"


def address() -> str | None:
    given = os.environ.get(VARIABLE, "").rstrip("/")
    if given and not given.startswith(("https://", "http://")):
        raise CommandError(f"{VARIABLE} must be a whole address, which begins with https://")
    return given or None


def link(path: str) -> str | None:
    """To one of the project's files, as GitHub shows it."""
    home = address()
    return home and f"{home}/blob/HEAD/{path}"
