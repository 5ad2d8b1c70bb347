"""The web application, on loopback only."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from host_sim.files import transcript
from host_sim.server import editor, guard, live, requests, static
from host_sim.server.odds import OddsWorker
from host_sim.server.runner import RUNNER, RealTimeRunner
from host_sim.session.session import Start

ODDS_GAMES = 300


def listen(port: int) -> socket.socket:
    return socket.create_server(("127.0.0.1", port))


@asynccontextmanager
async def serving(
    start: Start, listener: socket.socket, speed: float = 1, odds_games: int = ODDS_GAMES
) -> AsyncIterator[str]:
    """Gives the page's address."""
    runner = RealTimeRunner(start, speed)
    site_runner = web.AppRunner(
        _application(runner, odds_games), access_log=None, shutdown_timeout=2
    )
    await site_runner.setup()
    clock = asyncio.create_task(runner.run())
    try:
        await web.SockSite(site_runner, listener).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
    finally:
        await site_runner.cleanup()
        clock.cancel()
        runner.end_trial()


def _application(runner: RealTimeRunner, odds_games: int) -> web.Application:
    app = web.Application(middlewares=[guard.own_page_only, requests.input_errors])
    app[RUNNER] = runner
    app[live.SOCKETS] = set()
    odds = OddsWorker(odds_games)
    app.add_routes(static.routes())
    app.add_routes(editor.routes)
    app.add_routes(
        [
            web.get("/live", live.connect),
            web.get("/transcript", _transcript),
            web.post("/box/odds", odds.answer),
        ]
    )
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.extend([live.close_all, odds.stop])
    return app


async def _transcript(request: web.Request) -> web.Response:
    match = request.app[RUNNER].session.view.match()
    if not match:
        raise web.HTTPNotFound
    return web.Response(
        text=transcript.write(match.box, match.mode, match.options, match.actions())
    )
