"""What a board says of itself, and whether Glowboard can run on it."""

from dataclasses import dataclass

from host_sim import bundle
from host_sim.common.board_advice import GET_MICROPYTHON, KEEPS_FILES
from host_sim.common.errors import CommandError
from host_sim.common.message import Message

_ARM = range(4, 9)  # the architectures in sys.implementation._mpy that run ARMv6-M code


@dataclass(frozen=True)
class About:
    """The answer of on_pico/hello.py."""

    name: str
    version: tuple[int, ...]
    platform: str
    board: str
    mpy: int
    has_boot: bool
    had_watchdog: bool
    looks_in_root: bool  # for main.py and the modules that it imports

    def check(self, port: str) -> None:
        if self.name != "micropython":
            text = "the board at {port} runs {name}. To replace that and its files, "
            raise CommandError(
                Message("drag.other-python", text + GET_MICROPYTHON, port=port, name=self.name)
            )
        if self.platform != "rp2":
            text = "the board at {port} is not a Pico ({board})"
            raise CommandError(Message("link.no-pico", text, port=port, board=self.board))
        if self.version < bundle.OLDEST_MICROPYTHON:
            cause = ", and Glowboard needs {}.{} or later:".format(*bundle.OLDEST_MICROPYTHON)
        elif self.mpy >> 10 & 15 not in _ARM:
            cause = " in a build that cannot load Glowboard's Arm code:"
        elif (self.mpy & 0xFF, self.mpy >> 8 & 3) != bundle.MPY_VERSION:
            cause = (
                ", which cannot load this Glowboard's compiled files: upgrade Glowboard on "
                "this computer, or go back to an older MicroPython. For that,"
            )
        else:
            return
        text = "the {board} has MicroPython {version}" + f"{cause} {GET_MICROPYTHON}. {KEEPS_FILES}"
        version = ".".join(map(str, self.version))
        raise CommandError(Message("drag.wrong-python", text, board=self.board, version=version))
