"""The page's files, phrases and pictures. A file's address is its path in `host_sim`."""

from pathlib import Path

from aiohttp import web

from glowboard.games import GAMES
from host_sim import phrases
from host_sim.common import game_parts
from host_sim.overlay import pictures
from host_sim.phrases import LANGUAGES
from host_sim.server.requests import choice

_ROOT = Path(__file__).parents[1]
_TOPICS = ("page", "editor", "words", "paper")
# Not from `mimetypes`: some Windows registries call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def _addresses(folder: Path) -> dict[str, Path]:
    found = sorted(file for file in folder.rglob("*") if file.suffix in (".css", ".js"))
    return {f"/{file.relative_to(_ROOT).as_posix()}": file for file in found}


_GAME_FILES = {game: _addresses(game_parts.folder(game) / "page") for game in GAMES}
FILES = {
    "/": _ROOT / "page/play.html",
    "/editor": _ROOT / "page/editor.html",
    **_addresses(_ROOT / "page"),
    **{address: file for own in _GAME_FILES.values() for address, file in own.items()},
}


def routes() -> list[web.RouteDef]:
    return [
        *(web.get(address, _file) for address in FILES),
        web.get("/games", _games),
        web.get("/phrases", _phrases),
        web.get("/pictures/{name}.svg", _picture),
        web.get("/pictures/{game}/{name}.svg", _picture),
    ]


async def _file(request: web.Request) -> web.Response:
    file = FILES[request.path]
    return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix], charset="utf-8")


async def _games(request: web.Request) -> web.Response:
    """For each game, the address of each of its files by name."""
    return web.json_response(
        {
            game: {file.name: address for address, file in files.items()}
            for game, files in _GAME_FILES.items()
        }
    )


async def _phrases(request: web.Request) -> web.Response:
    language = choice(request, "language", LANGUAGES)
    return web.json_response(
        {
            "shared": {topic: phrases.load(topic, language) for topic in _TOPICS},
            "games": {
                game: {topic: phrases.of_game(topic, language, game) for topic in _TOPICS}
                for game in GAMES
            },
        }
    )


async def _picture(request: web.Request) -> web.Response:
    game = request.match_info.get("game")
    art = pictures.of(game).get(request.match_info["name"]) if game in (None, *GAMES) else None
    if not art:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "max-age=600"}
    return web.Response(text=pictures.document(art), content_type="image/svg+xml", headers=headers)
