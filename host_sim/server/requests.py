"""What a request asks for, and why it is refused, in the page's language."""

from collections.abc import Sequence

from aiohttp import web
from aiohttp.typedefs import Handler

from glowboard.config.errors import InputError
from host_sim.phrases import LANGUAGES
from host_sim.session import editor


def choice(request: web.Request, name: str, known: Sequence[str]) -> str:
    """From the query. The first is the default."""
    value = request.query.get(name, known[0])
    if value not in known:
        raise web.HTTPBadRequest(text=f"{name} must be one of {', '.join(known)}")
    return value


@web.middleware
async def input_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except InputError as error:
        language = choice(request, "language", LANGUAGES)
        return web.json_response(editor.mistake(error, language), status=422)
