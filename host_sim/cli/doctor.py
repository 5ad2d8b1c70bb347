"""`glowboard doctor`: check a connected Pico, and change nothing on it unasked."""

import argparse
import sys
from itertools import count
from pathlib import Path

from host_sim.common.errors import CommandError
from host_sim.common.terminal import Terminal, say
from host_sim.files import write_whole
from host_sim.usb import doctor, ports, strays
from host_sim.usb.findings import Findings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="where the saved game's transcript goes; otherwise a new file pico-N.game",
    )
    parser.add_argument(
        "--no-questions", action="store_true", help="skip the tests that need you at the device"
    )
    parser.epilog = "The exit status is 1 if a problem was found."


def run(arguments: argparse.Namespace) -> int:
    terminal = Terminal()
    advice = "If you keep a settings file on this computer, make the same change in it."
    findings = Findings(terminal, on_mend=lambda wanted: say(advice))

    def keep(transcript: str) -> None:
        path = arguments.output or _transcript_path(transcript.encode())
        try:
            write_whole(path, transcript.encode())
            terminal.tell(f"its transcript is {path}, which `glowboard replay` tells", "ok")
        except CommandError as error:  # the wiring can be checked all the same
            findings.problems += 1
            terminal.tell(f"{error}: give the transcript another place with -o", "problem")

    ask = not arguments.no_questions and _has_terminal()
    doctor.run(ports.open_line(arguments.port), strays.imported_modules(), findings, keep, ask)
    mended = " with its mended settings" if findings.problems_mended else ""
    say(f"Problems found: {findings.problems or 'none'}. The Pico has restarted{mended}.")
    return 1 if findings.problems else 0


def _has_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def _transcript_path(data: bytes) -> Path:
    """The first pico-N.game that is free, or already holds this very transcript."""
    paths = (Path(f"pico-{number}.game") for number in count(1))
    return next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == data))
