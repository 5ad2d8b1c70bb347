"""The real main loop, with GP0 high while the device listens, and GP1 once a result is drawn.

From then on a press counts at once. The pause that follows is cut short, as it is slow to emulate.
"""

from machine import Pin

from glowboard.app.device import Device
from glowboard.engine.waits import LINGER
from pico.run import run as run

listening, drawn = Pin(0, Pin.OUT, value=0), Pin(1, Pin.OUT, value=0)
plain = Device._step


def step(self: Device, press: str | None) -> None:
    plain(self, press)
    pace = self.pace
    listening(pace.listening)
    drawn(pace.kind == LINGER)
    if pace.kind == LINGER:
        pace._wait_ms = min(pace._wait_ms, 25)


Device._step = step  # type: ignore[method-assign]
