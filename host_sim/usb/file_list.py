"""The list on a Pico of the files that are Glowboard's own, so that no other is ever removed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from glowboard import __version__
from host_sim import bundle

FILE = "glowboard/installed.json"
FOLDERS = ("glowboard/", "pico/")


@dataclass(frozen=True)
class Manifest:
    version: str | None = None
    files: Mapping[str, str] = field(default_factory=dict)  # path -> fingerprint


def fingerprint(data: bytes) -> str:
    """The start of the SHA-256, as on_pico/files.py takes it."""
    return hashlib.sha256(data).hexdigest()[:16]


def added_to(firmware: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {path: fingerprint(firmware[path]) for path in sorted(firmware)}
    listing = json.dumps({"version": __version__, "files": files}, separators=(",", ":"))
    return {**firmware, FILE: listing.encode()}


def parse(data: bytes) -> Manifest:
    """A damaged list names nothing, and no list can name the family's files."""
    try:
        listing = json.loads(data)
        files = {
            path: str(mark)
            for path, mark in listing["files"].items()
            if path == bundle.MAIN or path.startswith(FOLDERS)
        }
        return Manifest(str(listing["version"]), files)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Manifest()
