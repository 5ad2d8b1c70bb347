"""The WebSocket. Presses come in as lines such as `down roll`; what has changed goes out."""

import asyncio
from collections import deque

from aiohttp import WSMsgType, web

from glowboard.ui import soft_buttons
from glowboard.ui.buttons import SWITCHES
from host_sim.phrases import LANGUAGES
from host_sim.server.requests import choice
from host_sim.server.runner import RUNNER, RealTimeRunner
from host_sim.session import page_state, scene, strip_cells

SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])

_HEARTBEAT_S = 5  # a page that has silently gone must not hold a button for ever


class Client:
    """One open page."""

    def __init__(self, runner: RealTimeRunner, language: str) -> None:
        self.runner = runner
        self.language = language
        self.lines_received = 0  # tells the page whether news predates its last press
        self.due = asyncio.Event()
        self._tones: deque[tuple[int, int, int]] = deque(maxlen=64)
        self._sent: dict[str, object] = {}
        self._drawn: object = None
        self._laid: object = None

    def obey(self, line: str) -> None:
        """Anything that is not understood is ignored."""
        self.lines_received += 1
        session = self.runner.session
        match line.split():
            case ["down", button] if button in SWITCHES:
                session.guide = None
                session.buttons.down(button, self)
            case ["up", button] if button in SWITCHES:
                self.runner.own.buttons.up(button, self)  # a trial may have begun meanwhile
                session.buttons.up(button, self)
            case ["hold-until", press] if press in soft_buttons.PRESSES:
                session.give(press)
            case ["plug", "in" | "out" as where]:
                session.plug(where == "in")
            case ["language", language] if language in LANGUAGES:
                self.language = language
            case ["end-trial"]:
                self.runner.end_trial()
            case _:
                session.tap(line)

    def watch(self) -> None:
        self._tones += self.runner.session.tones
        self.due.set()

    def news(self) -> dict[str, object]:
        """Only the latest state, so a slow page skips frames and holds nobody up."""
        session = self.runner.session
        state = {
            "view": page_state.of(session, self.language) | {"trial": self.runner.has_trial},
            "leds": session.leds(),
            "lines_received": self.lines_received,
        }
        news = {key: value for key, value in state.items() if self._sent.get(key) != value}
        self._sent = state
        if match := session.view.match():
            settings = session.view.settings
            drawn = (match.box, match.mode, match.options, settings, self.language)
            if drawn != self._drawn:
                self._drawn = drawn
                news["scene"] = scene.of(match, settings)
            showing = strip_cells.showing(match, session.view.menu() if session.plugged else None)
            if (drawn, showing) != self._laid:
                self._laid = (drawn, showing)
                news["strip"] = strip_cells.of(match, showing, settings, self.language)
        if self._tones:
            news["tones"] = list(self._tones)
            self._tones.clear()
        return news

    def leave(self) -> None:
        self.runner.watchers.discard(self.watch)
        for session in (self.runner.own, self.runner.session):
            session.buttons.release(self)


async def connect(request: web.Request) -> web.WebSocketResponse:
    client = Client(request.app[RUNNER], choice(request, "language", LANGUAGES))
    socket = web.WebSocketResponse(heartbeat=_HEARTBEAT_S, max_msg_size=1024, compress=False)
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    client.runner.watchers.add(client.watch)
    telling = asyncio.create_task(_tell(client, socket))
    try:
        async for message in socket:
            if message.type == WSMsgType.TEXT:
                client.obey(message.data)
    finally:
        client.leave()
        telling.cancel()
        request.app[SOCKETS].discard(socket)
    return socket


async def _tell(client: Client, socket: web.WebSocketResponse) -> None:
    try:
        while True:
            await client.due.wait()
            client.due.clear()
            if news := client.news():
                await socket.send_json(news)
    except ConnectionError:
        pass
    finally:
        await socket.close()  # after a fault of ours, the page should say so and not just freeze


async def close_all(app: web.Application) -> None:
    await asyncio.gather(*[socket.close() for socket in app[SOCKETS]])
