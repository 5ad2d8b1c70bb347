"""The pinned Pyodide, from its makers' npm package."""

import base64
import hashlib
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

from platformdirs import user_cache_path

from host_sim.common.errors import CommandError
from host_sim.files import write_whole
from website.python import node

VERSION = "314.0.8"
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="


def unpack(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(_fetch()) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / PurePosixPath(member.name).name).write_bytes(content.read())


def _fetch() -> Path:
    """The package in the user's cache, downloaded unless it is there and whole."""
    path = user_cache_path("glowboard", appauthor=False) / f"pyodide-{VERSION}.tgz"
    if not (path.is_file() and _is_pinned(path.read_bytes())):
        with tempfile.TemporaryDirectory() as folder:
            node.run("npm", "pack", f"pyodide@{VERSION}", "--pack-destination", folder)
            data = Path(folder, path.name).read_bytes()
        if not _is_pinned(data):
            raise CommandError(f"what npm gave is not Pyodide {VERSION} as its makers published it")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    return path


def _is_pinned(data: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(data).digest()).decode() == _SHA512
