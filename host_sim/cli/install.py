"""`glowboard install`: put the firmware on a Pico that has MicroPython, or bring it up to date."""

import argparse

from glowboard import __version__
from host_sim import bundle
from host_sim.common.terminal import say
from host_sim.usb import family, installer, ports
from host_sim.usb.link import visit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    family.add_arguments(parser)
    parser.epilog = "The saved game stays, and so do settings and boxes unless new ones are given."


def run(arguments: argparse.Namespace) -> None:
    given = family.given(arguments.box, arguments.settings)
    firmware = bundle.files()
    with visit(arguments.port) as link:
        say(f"Found a {link.board} at {link.port}, with MicroPython {link.micropython}.")
        found = link.survey()
        notes = family.check(given, link.fetch(family.NAMES, found))
        changes = installer.install(link, found, firmware, family.contents(given))
        if changes.copied:
            say(f"Files copied and verified: {len(changes.copied)}.")
        else:
            say("Every file was already up to date.")
        if changes.removed:
            say(f"Files of an older Glowboard removed: {len(changes.removed)}.")
        for path, name in changes.set_aside.items():
            say(f"The Pico's {path} was not Glowboard's. It is kept there as {name}.")
        if "boot.py" in found:
            say(installer.BOOT_NOTE)
        for name, file in given.items():
            say(f"{file.path} is now the Pico's {name}.")
        if arguments.box:
            say("A new box takes effect with the next new game.")
        for note in notes:
            say(note)
    say(f"Glowboard {__version__} is installed, and the Pico has restarted.")
