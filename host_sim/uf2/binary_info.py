"""What a Pico program says of itself: the SDK's "binary info", which picotool also reads."""

import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from glowboard.config.errors import InputError
from host_sim.uf2.blocks import FLASH_END, FLASH_START
from host_sim.uf2.filesystem import SECTOR_BYTES

# Between two markers in the first sector: where the list of entries starts and ends.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_TEXT, _BLOCK_DEVICE = 6, 7
_PROGRAM, _VERSION, _BOARD = 0x02031C86, 0x11A9BC3A, 0xB63CFFBB


@dataclass(frozen=True)
class MicroPython:
    version: tuple[int, ...]
    board: str
    files: range  # the addresses of its file system


def describe(sectors: Mapping[int, bytes]) -> MicroPython:
    program = _program(sectors)
    texts, places = {}, []
    for kind, (first, second, third) in _entries(program):
        if kind == _TEXT:
            texts[first] = _text(program, second)
        elif kind == _BLOCK_DEVICE and _text(program, first) == "MicroPython":
            places.append(range(second, second + third))
    version = re.match(r"v(\d+)\.(\d+)", texts.get(_VERSION, ""))
    if texts.get(_PROGRAM) != "MicroPython" or not version:
        raise InputError("", "this is not a MicroPython image")
    # The place differs by board, and a guess could overwrite MicroPython itself.
    if len(places) != 1 or not _is_flash(places[0]):
        raise InputError("", "this image does not say where its file system lies")
    if max(sectors) >= places[0].start:
        raise InputError(
            "", "this image already holds files; give the plain one from micropython.org"
        )
    return MicroPython(tuple(map(int, version.groups())), texts.get(_BOARD, "unknown"), places[0])


def _is_flash(place: range) -> bool:
    whole_sectors = place.start % SECTOR_BYTES == place.stop % SECTOR_BYTES == 0
    return whole_sectors and FLASH_START < place.start < place.stop <= FLASH_END


def _program(sectors: Mapping[int, bytes]) -> bytes:
    """The flash from its start up to the first gap."""
    program = bytearray()
    while sector := sectors.get(FLASH_START + len(program)):
        program += sector
    return bytes(program)


def _entries(program: bytes) -> Iterator[tuple[int, list[int]]]:
    """Each entry's kind and its first three words. Those that lie in RAM are left out."""
    if header := _HEADER.search(program, 0, SECTOR_BYTES):
        start, end = struct.unpack("<2I", header[1])
        pointers = _bytes(program, start, (end - start) // 4 * 4)
        for (pointer,) in struct.iter_unpack("<I", pointers):
            if entry := _bytes(program, pointer, 16):
                kind, _tag, *words = struct.unpack("<2H3I", entry)
                yield kind, words


def _bytes(program: bytes, address: int, size: int) -> bytes:
    offset = address - FLASH_START
    return program[offset : offset + size] if 0 <= offset <= len(program) - size else b""


def _text(program: bytes, address: int) -> str:
    start = max(0, address - FLASH_START)
    return program[start : start + 64].partition(b"\0")[0].decode(errors="replace")
