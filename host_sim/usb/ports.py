"""Finding the Pico among the computer's serial ports, and saying why one does not open."""

import argparse
import errno
import re
import sys
from pathlib import Path
from string import ascii_uppercase

import serial
from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]
from serial.tools.list_ports import comports
from serial.tools.list_ports_common import ListPortInfo

from host_sim.common.board_advice import GET_MICROPYTHON, KEEPS_FILES
from host_sim.common.errors import CommandError
from host_sim.usb.link import KNOCK_SECONDS, Line

_MICROPYTHON = (0x2E8A, 0x0005)
# A program in C on an RP2040, one on an RP2350, and CircuitPython on a Pico.
_OTHER_PROGRAMS = ((0x2E8A, 0x000A), (0x2E8A, 0x0009), (0x239A, 0x80F4))


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="P", help="such as COM3 or /dev/ttyACM0; without it the Pico is found"
    )


def open_line(port: str | None) -> Line:
    port = port or find()
    try:
        return SerialTransport(port, timeout=KNOCK_SECONDS)
    except (TransportError, ValueError, re.error):
        raise CommandError(_why_closed(port)) from None


def find() -> str:
    ports = sorted(comports())
    picos = [port.device for port in ports if _runs_micropython(port)]
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise CommandError(
            f"there are {len(picos)} Picos ({', '.join(picos)}): "
            "unplug the others, or name one with --port"
        )
    raise CommandError(_why_none([port for port in ports if port.vid is not None]))


def _runs_micropython(port: ListPortInfo) -> bool:
    """Other makers' boards have their own ids, and Windows does not pass on the maker's name."""
    names = f"{port.manufacturer} {port.product}"
    return (port.vid, port.pid) == _MICROPYTHON or "MicroPython" in names


def _why_none(usb_ports: list[ListPortInfo]) -> str:
    for drive in _drives():
        if advice := _advice_for_drive(drive):
            return advice
    taken = [port.device for port in usb_ports if (port.vid, port.pid) in _OTHER_PROGRAMS]
    # These are only named: what we would send to find out could upset a device of another kind.
    unknown = [f"`--port {port.device}`" for port in usb_ports if port.device not in taken]
    hint = f" If your board has MicroPython, try {' or '.join(unknown)}." if unknown else ""
    if taken:
        return (
            f"the board at {taken[0]} does not run MicroPython.{hint} "
            f"To replace the program at {taken[0]}, {GET_MICROPYTHON}"
        )
    return (
        f"no Pico was found.{hint} Use a cable that carries data (some only charge). "
        f"If the board is new, {GET_MICROPYTHON}"
    )


def _advice_for_drive(drive: Path) -> str | None:
    """The drive tells the chip, but not the board."""
    try:
        info = (drive / "INFO_UF2.TXT").read_bytes()
    except OSError:
        return None
    if b"RP2350" in info:
        boards = "`--board pico2` or `--board pico2-w`"
    elif b"RP2" in info:
        boards = "`--board pico` or `--board pico-w`"
    else:
        return None
    return (
        f"the board shows as the drive {drive}, so MicroPython is not running: plug it in again "
        f"without holding BOOTSEL. If the drive comes back, {GET_MICROPYTHON}. "
        f"{KEEPS_FILES}. The file from `glowboard uf2` erases them, and must be the one for your "
        f"board: {boards}"
    )


def _why_closed(port: str) -> str:
    """mpremote keeps the cause to itself, so the port is tried once more."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        # On Windows the cause is only in the text, and "access denied" means that it is in use.
        number = getattr(error, "errno", None)
        if number == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"there is no port {port}: plug the Pico in, and leave out --port to look for it"
        if number == errno.EACCES:
            return (
                f"you are not allowed to use {port}: on Linux, run `sudo usermod -aG dialout "
                "$USER` (the group is uucp on Arch), then log out and in again"
            )
        if number not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in str(error):
            cause = getattr(error.__context__, "strerror", None) or error
            return f"{port} cannot be opened ({cause}): leave out --port to look for the Pico"
    return f"{port} is busy: close the program that is using it, such as Thonny, and try again"


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in ascii_uppercase[3:]]
    places = ("Volumes", "media", "media/*", "run/media/*")
    return [drive for place in places for drive in Path("/").glob(place + "/R*")]
