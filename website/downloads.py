"""The ready files to drag onto a Pico, and the list of them that the welcome page reads."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from glowboard.config import settings
from host_sim import bundle
from host_sim.common.errors import CommandError
from host_sim.files.settings_flags import STARTER
from host_sim.uf2 import official
from host_sim.uf2.boards import BOARDS, PICO, RP2040, RP2350, Board, Chip
from host_sim.uf2.join import join
from host_sim.usb import file_list
from website import repository

LIST = "ready-files.json"

# What each has besides the firmware.
_BUILDS: dict[str, dict[str, Path]] = {"starter": {settings.FILE: STARTER}, "full": {}}


def official_images(download: bool) -> dict[str, Path]:
    """By the boards' names. One that cannot be had is left out."""
    images = {}
    for name, board in BOARDS.items():
        with suppress(CommandError, OSError):
            path = official.fetch(board) if download else official.cached(board)
            if hashlib.sha256(path.read_bytes()).hexdigest() == board.sha256:
                images[name] = path
    return images


def files(images: Mapping[str, Path]) -> dict[str, bytes]:
    """The list names every file, and has an address for those that are here."""
    made, boards = {}, []
    for name, board in BOARDS.items():
        listed: dict[str, dict[str, object]] = {}
        for build in _BUILDS:
            file = f"glowboard-{build}-{name}.uf2"
            listed[build] = {"name": file}
            if name in images:
                address = f"downloads/{file}"
                made[address] = _uf2(board, images[name], build)
                listed[build] |= {"address": address, "bytes": len(made[address])}
        drive = _chip(board).drive
        boards.append({"name": name, "drive": drive, "booted": board is PICO, "files": listed})
    home = repository.address()
    listing = {"boards": boards, "releases": home and f"{home}/releases"}
    return made | {LIST: json.dumps(listing).encode()}


def _chip(board: Board) -> Chip:
    """Known without the image, so that the page names the drive for a file from elsewhere too."""
    return RP2350 if board.sdk_name.startswith("pico2") else RP2040


def _uf2(board: Board, image: Path, build: str) -> bytes:
    own = {name: path.read_bytes() for name, path in _BUILDS[build].items()}
    joined = join(image.read_bytes(), file_list.added_to(bundle.files()) | own)
    if joined.micropython.board != board.sdk_name:
        raise CommandError(f"{image} is not MicroPython for a {board.title}")
    return joined.data
