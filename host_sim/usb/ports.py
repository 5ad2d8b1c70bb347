"""Finding the Pico among the computer's serial ports, and saying why one does not open."""

import argparse
import errno
import sys
from pathlib import Path
from string import ascii_uppercase

import serial
from serial.tools.list_ports import comports

from host_sim.common.errors import CommandError

USE_THE_UF2 = (
    "make a file with `glowboard uf2 -o glowboard.uf2` and any --box or --settings, plug the Pico "
    "in while holding its BOOTSEL button, and drag the file onto the drive RPI-RP2, which erases "
    "all that is on it"
)

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = (_RASPBERRY_PI, 0x0005)
_CIRCUITPYTHON = (0x239A, 0x80F4)


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="P", help="such as COM3 or /dev/ttyACM0; without it the Pico is found"
    )


def find() -> str:
    ports = sorted(comports())
    picos = [port.device for port in ports if (port.vid, port.pid) == _MICROPYTHON]
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise CommandError(
            f"there are {len(picos)} Picos ({', '.join(picos)}): "
            "unplug the others, or name one with --port"
        )
    if drive := _boot_drive():
        raise CommandError(
            f"the Pico shows as the drive {drive}, so MicroPython is not running: plug it in again "
            "without holding BOOTSEL, and if the drive comes back, make a file with "
            "`glowboard uf2 -o glowboard.uf2` and drag it onto the drive"
        )
    for port in ports:
        if port.vid == _RASPBERRY_PI or (port.vid, port.pid) == _CIRCUITPYTHON:
            raise CommandError(
                f"the board at {port.device} does not run MicroPython: {USE_THE_UF2}"
            )
    raise CommandError(
        "no Pico was found: plug it in with a cable that carries data (some only charge); "
        f"if it is new, {USE_THE_UF2}"
    )


def why_closed(port: str) -> str:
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


def _boot_drive() -> Path | None:
    for drive in _drives():
        try:
            if b"RP2" in (drive / "INFO_UF2.TXT").read_bytes():
                return drive
        except OSError:
            continue
    return None


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in ascii_uppercase[3:]]
    places = ("Volumes", "media", "media/*", "run/media/*")
    return [drive for place in places for drive in Path("/").glob(place + "/R*")]
