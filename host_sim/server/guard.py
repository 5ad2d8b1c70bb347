"""Keeps other sites out: any page in the same browser can send requests to loopback."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from host_sim.server.static import PAGES

# A name that an attacker's DNS has pointed at us is none of these.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.ASCII)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    headers = request.headers
    host = headers.get("Host", "")
    # A link from elsewhere may open a page, since the other site cannot read it.
    link = headers.get("Sec-Fetch-Dest") == "document" and request.path in PAGES
    if (
        not _LOOPBACK.fullmatch(host)
        or headers.get("Origin", f"http://{host}") != f"http://{host}"
        or not (link or headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin"))
    ):
        raise web.HTTPForbidden(text="Glowboard answers only its own page.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    host = request.headers.get("Host", "")
    socket = f" ws://{host}" if _LOOPBACK.fullmatch(host) else ""  # older Safari's 'self' lacks it
    response.headers["Content-Security-Policy"] = _POLICY.format(socket=socket)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
