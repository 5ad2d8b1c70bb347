"""The editor's odds, played in other processes so that the lights never wait for them."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from host_sim import odds
from host_sim.odds import game_odds
from host_sim.odds.series import cores
from host_sim.server.editor import read_box

_REPORT_S = 0.25


class _Unwanted(Exception):
    pass


class OddsWorker:
    """One box at a time: a newer request ends the one before."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._wanted: web.Request | None = None

    async def answer(self, request: web.Request) -> web.StreamResponse:
        """JSON lines: `done` from 0 to 1, and at last `odds`."""
        box = await read_box(request)
        game_odds.of(box.game)  # a game without odds is refused before the answer begins
        self._wanted = request
        done = 0.0

        def progress(played: int, total: int) -> None:
            nonlocal done
            done = played / total
            if self._wanted is not request:
                raise _Unwanted

        def measure() -> object:
            with suppress(_Unwanted):
                # With fewer than two workers the games would be played in this process.
                workers = max(2, cores() - 1)
                return odds.measure(box, self._games, workers=workers, progress=progress)
            return None

        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        work = asyncio.ensure_future(asyncio.to_thread(measure))
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                while not work.done():
                    await response.write(_line({"done": done}))
                    await asyncio.wait([work], timeout=_REPORT_S)
                await response.write(_line({"odds": work.result()}))
        finally:
            if self._wanted is request:
                self._wanted = None
        return response

    async def stop(self, app: web.Application) -> None:
        self._wanted = None


def _line(content: object) -> bytes:
    return json.dumps(content).encode() + b"\n"
