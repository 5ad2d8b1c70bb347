"""The editor's odds, played in other processes so that the lights never wait for them."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from glowboard.engine.box import BaseBox
from host_sim import odds
from host_sim.odds import game_odds
from host_sim.odds.series import cores
from host_sim.server.requests import box_file
from host_sim.session.requests import read_box

_REPORT_S = 0.25


class _Unwanted(Exception):
    pass


class _Job:
    def __init__(self, box: BaseBox, games: int) -> None:
        self._box, self._games = box, games
        self.wanted = True
        self.news: dict[str, object] = {"done": 0}

    async def run(self, turn: asyncio.Lock) -> object:
        """The odds, or None if they are no longer wanted."""
        async with turn:
            with suppress(_Unwanted):
                self._progress(0, 1)
                # With fewer than two workers the games would be played in this process.
                workers = max(2, cores() - 1)
                return await asyncio.to_thread(
                    odds.measure,
                    self._box,
                    self._games,
                    workers=workers,
                    progress=self._progress,
                    so_far=lambda figures: self.news.update(so_far=figures),
                )
        return None

    def _progress(self, played: int, total: int) -> None:
        self.news["done"] = played / total
        if not self.wanted:
            raise _Unwanted


class OddsWorker:
    """One box at a time: a newer request ends the one before, and waits for its workers to go."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._newest: _Job | None = None
        self._turn = asyncio.Lock()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        """JSON lines: `done` from 0 to 1 with the odds `so_far`, and at last `odds`.

        That is null after a newer request. A server that stops leaves out the last line, so that
        the page asks again.
        """
        box = read_box(request.query, await box_file(request))
        game_odds.of(box.game)  # a game without odds is refused before the answer begins
        await self.stop(request.app)
        job = self._newest = _Job(box, self._games)
        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        work = asyncio.ensure_future(job.run(self._turn))
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                while not work.done():
                    await response.write(_line(job.news.copy()))
                    await asyncio.wait([work], timeout=_REPORT_S)
                if work.result() or job is not self._newest:
                    await response.write(_line({"odds": work.result()}))
        finally:
            job.wanted = False  # the page may have gone
        return response

    async def stop(self, app: web.Application) -> None:
        if self._newest:
            self._newest.wanted = False


def _line(content: object) -> bytes:
    return json.dumps(content).encode() + b"\n"
