"""`glowboard install`: put the firmware on a Pico that has MicroPython, or bring it up to date."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from glowboard.config import settings
from host_sim import bundle
from host_sim.common.console import Console
from host_sim.common.message import Message
from host_sim.common.terminal import Terminal, say
from host_sim.files.settings_flags import STARTER
from host_sim.usb import builds, family, ports, settings_changes, strays, upgrade
from host_sim.usb.installer import Firmware


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    family.add_arguments(parser, full=True)
    parser.epilog = (
        "The saved game stays, and so do settings and boxes unless new ones are given. --starter "
        "and --full change only the settings in which the two builds differ."
    )


def run(arguments: argparse.Namespace) -> None:
    delivery = _FromFlags(arguments)
    firmware = Firmware(bundle.files(), strays.imported_modules())
    say(upgrade.run(ports.open_line(arguments.port), firmware, delivery, Terminal()))


class _FromFlags(upgrade.Delivery):
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._is_starter = arguments.settings == STARTER
        self._rebuilds = self._is_starter or arguments.full
        self._given = family.given(arguments.box, None if self._is_starter else arguments.settings)
        self._old_settings: bytes | None = None
        self._differences: list[str] = []  # between the Pico's build and the one asked for

    def files(self, kept: Mapping[str, bytes]) -> Mapping[str, family.Given]:
        old = self._old_settings = kept.get(settings.FILE)
        if self._rebuilds:
            rebuilt = (builds.starter if self._is_starter else builds.full)(old)
            self._differences = settings_changes.describe(old, rebuilt, reasons=False)
            if self._differences:
                return self._given | {settings.FILE: family.Given(Path(settings.FILE), rebuilt)}
        return self._given

    def report(self, notes: Sequence[Message], console: Console) -> None:
        for name, file in self._given.items():
            say(f"{file.path} is now the Pico's {name}.")
            if name == settings.FILE:
                _tell_changes(settings_changes.describe(self._old_settings, file.data))
        if self._rebuilds:
            say(f"The Pico is set up as the {'starter' if self._is_starter else 'full kit'}.")
            _tell_changes(self._differences)
        if self._given.keys() - {settings.FILE}:
            say("A new box takes effect with the next new game.")
        super().report(notes, console)


def _tell_changes(lines: list[str]) -> None:
    say("It changes:" if lines else "It changes no setting.")
    for line in lines:
        say(f"  {line}")
