"""Plays some presses, and prints for each the most heap that was found alive, the probe's included.

It looks before modules are unloaded, in the middle of each save, at every tenth step of a show
and whenever the device takes input. A look needs a garbage collection, which is slow to emulate.
"""

import gc

from glowboard.app.device import Device
from glowboard.config.folder import Folder
from glowboard.ui.buttons import NAMES
from pico.wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

peak = [0]


def note() -> None:
    gc.collect()
    peak[0] = max(peak[0], gc.mem_alloc())


class Fingers(Wiring):
    switches = 0

    def buttons(self) -> int:
        return self.switches

    def unload(self, prefix: str) -> None:
        note()
        super().unload(prefix)


def noted(pieces: "Iterable[bytes]") -> "Iterator[bytes]":
    for at, piece in enumerate(pieces):
        if at == 1:  # the largest
            note()
        yield piece


class Flash(Folder):
    def write(self, name: str, data: "bytes | Iterable[bytes]", offset: int = 0) -> None:
        super().write(name, noted([data] if isinstance(data, bytes) else data), offset)


def run(presses: str) -> None:
    device = Device(Fingers, Flash(""))
    while True:
        steps = 0
        while not device.listening:
            device._wait_ms = 0
            device.tick(max(0, device._now))
            steps += 1
            if device.listening or not steps % 10:
                note()
        print(peak[0])
        peak[0] = 0
        if not presses:
            break
        press, _, presses = presses.partition(" ")
        Fingers.switches = 1 << NAMES.index(press)
        device.tick(device._now + 1)
        Fingers.switches = 0
        for _ in range(3):
            device.tick(device._now + 20)
    assert not device.crashes
