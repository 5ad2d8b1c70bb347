"""Runs the session by the real clock. Every open page watches the same one."""

import asyncio
import secrets
import tempfile
import time
from collections.abc import Callable

from aiohttp import web

from glowboard.config.folder import Folder
from glowboard.ui.lights.strip import FRAME_MS
from host_sim.session.session import Session, Start
from host_sim.session.simulator import TICK_MS

_MOST_MS = 250  # to catch up on at once; a laptop that slept just goes on where it was
_MOST_TICKS = 160  # between two looks, so that at any speed the page sees what is turned over


class RealTimeRunner:
    def __init__(self, start: Start, speed: float) -> None:
        """`speed` hurries the shows. Time is real while the device is ready or a button held."""
        self.own = Session(start)
        self.session = self.own  # or, while the editor's box is tried, another
        self.watchers: set[Callable[[], None]] = set()
        self._speed = speed
        self._trial: tempfile.TemporaryDirectory[str] | None = None

    async def run(self) -> None:
        last = time.monotonic()
        owed_ms = 0.0
        while True:
            await asyncio.sleep(FRAME_MS / 1000)
            now = time.monotonic()
            owed_ms = min(owed_ms + 1000 * (now - last), _MOST_MS)
            last = now
            session = self.session
            for _ in range(_MOST_TICKS):
                if owed_ms <= 0:
                    break
                showing = session.plugged and not (session.ready() or session.buttons.held())
                owed_ms -= TICK_MS / (self._speed if showing else 1)
                session.tick()
            for watcher in self.watchers:
                watcher()
            session.tones.clear()

    def try_box(self, files: dict[str, str], game: str, mode: str) -> None:
        """On a flash of its own, so that the family's game waits untouched."""
        self.end_trial()
        self._trial = tempfile.TemporaryDirectory()
        storage = Folder(self._trial.name)
        for name, text in files.items():
            storage.write(name, text.encode())
        self.session = Session(Start(storage, secrets.randbits(32), game, mode))

    @property
    def has_trial(self) -> bool:
        return self.session is not self.own

    def end_trial(self) -> None:
        self.session = self.own
        if self._trial:
            self._trial.cleanup()
            self._trial = None


RUNNER = web.AppKey("runner", RealTimeRunner)
