"""Keeps the match and the menu's choices through any power cut. docs/saving.md has the format.

Two slots are written in turn, so the one being written is never the only one. Actions too old
to undo go to a history, which only a transcript needs.
"""

import json
from binascii import crc32

from glowboard.config.errors import InputError
from glowboard.engine.match import actions_of, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from glowboard.engine.match import Match
    from glowboard.engine.state import Options
    from glowboard.ports import Storage

VERSION = 1
SLOTS = ("save-a", "save-b")
HISTORY = "history"
KEPT = "save-kept"  # saves that could not be opened, put aside before their slots are used again

MOST_HISTORY_BYTES = 262144
_MOST_BYTES = 65536
_MOST_SEGMENTS = 16  # held in memory while the history cannot be written


class Save:
    def __init__(self, storage: "Storage") -> None:
        self.problem: InputError | None = None
        self._storage = storage
        self._count = 0  # of all saves so far, which tells the newer slot
        self._next_slot = 0
        self._newer = False  # whether a later release made the save, which we then leave alone
        self._unopened: list[str] = []  # slots to copy to KEPT before the next save
        self._match: Match | None = None
        self._history: list[int] | None = None  # its size and checksum; None once it has a gap

    def load(
        self, new_match: "Callable[[object, str, Options], Match]"
    ) -> "tuple[Match, dict[str, Any]] | None":
        """The newest good match and the preferences, if there are any.

        `new_match(box_data, mode, options)` gives the start of that game.
        """
        segments = self._newest()
        if not segments:
            return None
        content = json.loads(segments.pop(0))
        match = new_match(content["box"], content["mode"], content["options"])
        match.seed = content["seed"]
        match.segments = segments
        match.retired_presses = content["retired_presses"]
        replay(match.state, match.segments[-1])
        self._match = match
        self._history = content["history"]
        return match, content["menu"]

    def _newest(self) -> list[str]:
        """The paragraphs of the newest good slot. Only one slot is in memory at a time."""
        found = []
        self._unopened = []
        for slot, name in enumerate(SLOTS):
            try:
                data = self._storage.read(name, _MOST_BYTES)
                # A cut during the very first write leaves the first slot empty.
                if data or (slot and data is not None):
                    found.append(_version_and_count(data) + (slot,))
            except (OSError, ValueError):
                self._unopened.append(name)
        if not found:
            if self._unopened:
                self.problem = InputError("", "the saved game is damaged").within(self._unopened[0])
            return []
        version, self._count, slot = max(found)
        self._next_slot = 1 - slot
        self._unopened = []
        if version > VERSION:
            self._newer = True
            self.problem = InputError("", "a newer Glowboard saved this game").within(SLOTS[slot])
            return []
        paragraphs = str(self._storage.read(SLOTS[slot], _MOST_BYTES) or b"", "utf-8").split("\n\n")
        paragraphs[0] = paragraphs[0].partition("\n")[2]
        return paragraphs[:-1]

    def put_aside(self) -> None:
        """Give up on the loaded game, but keep a copy of it once there is a new one to save."""
        if self._count and not self._newer:
            self._unopened = [SLOTS[1 - self._next_slot]]

    def store(self, match: "Match", preferences: "dict[str, Any]") -> None:
        """Sets `problem` if it cannot."""
        if match is not self._match:
            self._match = match
            self._history = [0, 0]
        self._retire(match)
        if self._newer:
            return
        content = {
            "box": match.box.data,
            "mode": match.mode,
            "options": match.options,
            "seed": match.seed,
            "retired_presses": match.retired_presses,
            "history": self._history,
            "menu": preferences,
        }
        name = SLOTS[self._next_slot]
        try:
            if self._unopened:
                self._storage.write(KEPT, map(self._unopened_bytes, self._unopened))
                self._unopened = []
            self._storage.write(
                name, seal(VERSION, self._count + 1, _body(content, match.segments))
            )
        except OSError as error:
            self.problem = InputError("", "the game cannot be saved ({})", error).within(name)
            return
        self._count += 1
        self._next_slot = 1 - self._next_slot
        self.problem = None

    def _unopened_bytes(self, name: str) -> bytes:
        try:
            return self._storage.read(name, _MOST_BYTES) or b""
        except OSError:
            return b""

    def _retire(self, match: "Match") -> None:
        """Move the segments that undo no longer needs to the history."""
        while presses := match.spare_presses():
            if self._history and not self._newer:
                size, checksum = self._history
                text = (presses + "\n").encode()
                try:
                    self._storage.write(HISTORY, text, size)
                    size += len(text)
                    fits = size < MOST_HISTORY_BYTES
                    self._history = [size, crc32(text, checksum)] if fits else None
                except OSError:
                    if len(match.segments) < _MOST_SEGMENTS:
                        return  # there may be room again by the next press
                    self._history = None
            match.retire_segment()

    def actions(self, match: "Match") -> list[str]:
        """Every action of the loaded or last stored match, from its start."""
        text = b""
        if match.retired_presses:
            size, checksum = self._history or (0, None)
            text = self._storage.read(HISTORY, size) or b""
            if crc32(text) != checksum:
                raise InputError("", "the start of this game is no longer there").within(HISTORY)
        recent = [segment.partition("\n")[2] for segment in match.segments]
        return actions_of(text.decode() + "\n".join(recent))


def _body(content: "dict[str, Any]", segments: list[str]) -> "Iterator[bytes]":
    for paragraph in [json.dumps(content)] + segments:
        yield (paragraph + "\n\n").encode()


def seal(version: int, count: int, body: "Iterable[bytes]") -> "Iterator[bytes]":
    """Adds the first and last lines. They never change, so any release can spot a newer save.

    It goes out in pieces, since a fragmented heap may have no room for the whole.
    """
    piece = f"glowboard-save {version} {count}\n".encode()
    checksum = crc32(piece)
    yield piece
    for piece in body:
        checksum = crc32(piece, checksum)
        yield piece
    yield _last_line(checksum)


def _version_and_count(data: bytes) -> tuple[int, int]:
    """Raises ValueError unless the save is whole."""
    if data[-9:] != _last_line(crc32(memoryview(data)[:-9])):
        raise ValueError
    _, version, count = data[: data.index(b"\n")].decode().split()
    return int(version), int(count)


def _last_line(checksum: int) -> bytes:
    return f"{checksum:08x}\n".encode()
