"""The box editor's requests. Each carries a box file."""

import asyncio
from contextlib import suppress

from aiohttp import web

from glowboard.config import MOST_BYTES
from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.engine.box import BaseBox
from glowboard.games.manifest import MODES
from host_sim.files.box_forms import is_stand_in
from host_sim.overlay import pdf
from host_sim.phrases import LANGUAGES
from host_sim.server.requests import choice
from host_sim.server.runner import RUNNER
from host_sim.session import editor, typed_box, typed_settings

routes = web.RouteTableDef()


async def read_box(request: web.Request) -> BaseBox:
    try:
        data = await request.content.readexactly(MOST_BYTES + 1)  # enough to be refused
    except asyncio.IncompleteReadError as whole:
        data = whole.partial
    return typed_box.from_form(data) if "form" in request.query else typed_box.from_file(data)


@routes.get("/box/kits")
async def kits(request: web.Request) -> web.Response:
    own = request.app[RUNNER].own
    return web.json_response({"kits": editor.kits(), **editor.starting_point(own)})


@routes.post("/box/check")
async def check(request: web.Request) -> web.Response:
    box, language = await read_box(request), choice(request, "language", LANGUAGES)
    return web.json_response(editor.check(box, _own(request), request.query, language))


@routes.post("/box/try")
async def try_out(request: web.Request) -> web.Response:
    box, mode = await read_box(request), choice(request, "mode", MODES)
    files = editor.trial_files(box, mode, _settings(request, box))
    request.app[RUNNER].try_box(files, box.game, mode)
    return web.json_response({})


@routes.post("/box/leave")
async def leave(request: web.Request) -> web.Response:
    """A trial is shown as the editor's board, so an outdated one begins anew or else ends."""
    runner = request.app[RUNNER]
    with suppress(InputError):
        box = await read_box(request)
        if runner.has_trial and (match := runner.session.view.match()):
            files = editor.trial_files(box, match.mode, _settings(request, box))
            if not editor.holds(runner.session, files):
                runner.try_box(files, box.game, match.mode)
            return web.json_response({"trial_ended": False})
    had_trial = runner.has_trial
    runner.end_trial()
    return web.json_response({"trial_ended": had_trial})


@routes.post("/box/overlay")
async def overlay(request: web.Request) -> web.Response:
    box, language = await read_box(request), choice(request, "language", LANGUAGES)
    paper = choice(request, "paper", tuple(pdf.PAPERS))
    settings = _settings(request, box)
    per_metre = typed_settings.leds_per_metre(settings, request.query)
    overlays = editor.overlays(box, settings, language, per_metre)
    document = await asyncio.to_thread(pdf.document, overlays, paper, is_stand_in(box))
    return web.Response(body=document, content_type="application/pdf")


def _own(request: web.Request) -> Settings:
    return request.app[RUNNER].own.view.settings


def _settings(request: web.Request, box: BaseBox) -> Settings:
    return typed_settings.with_fit(_own(request), request.query, box)
