"""The site in Chromium, in real time: a first visit, later ones, and a press on the page."""

import gzip
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from glowboard.config.settings import FILE
from glowboard.engine.save import FILES
from tests.support.page import LAPTOP, ready, served
from tests.support.rig import WAYS, Memory, Rig
from tests.support.site import SUB_PATH, hosted, keep
from tests.support.tools import find_chromium
from website import build
from website.python import pyodide

MEGABITS, ROUND_TRIP_S = 10, 0.04  # of the first visit's line
READING_S = 2  # on the start page
VISITS = 9
PRESSES = 20  # in each way to play

_WATCH = Path(__file__).with_name("site.js").read_text(encoding="utf-8")
_BARE = {
    "index.html": '<body><script type="module" src="page.js"></script>',
    "page.js": 'new Worker("worker.js", { type: "module" }).onmessage = () => '
    "(document.body.dataset.ready = true);",
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs";\n'
    'postMessage((await loadPyodide()).runPython("1"));',
}


class _Pages(SimpleHTTPRequestHandler):
    """Like GitHub Pages, it compresses and lets a file be cached for ten minutes."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    packed: ClassVar[dict[str, bytes]] = {}
    sent: ClassVar[list[tuple[float, int]]] = []  # when, and how many bytes
    is_slow = True
    _line = threading.Lock()

    def do_GET(self) -> None:
        name = self.path.removeprefix(SUB_PATH)
        if name not in self.packed:
            return self.send_error(404)
        time.sleep(ROUND_TRIP_S * self.is_slow)
        body = self.packed[name]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name.removesuffix(".gzip")))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        with suppress(ConnectionError):
            for at in range(0, len(body), 16384):
                piece = body[at : at + 16384]
                with self._line:
                    time.sleep(8e-6 * len(piece) / MEGABITS * self.is_slow)
                time.sleep(0.0001)  # lets another connection have the line
                self.sent.append((time.time(), len(piece)))
                self.wfile.write(piece)

    def log_message(self, *arguments: object) -> None:
        pass


def figures() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        pyodide.unpack(folder / "bare")
        files = build.site({}) | {f"bare/{name}": text.encode() for name, text in _BARE.items()}
        files |= {f"bare/{path.name}": path.read_bytes() for path in (folder / "bare").iterdir()}
        _Pages.packed = {name: gzip.compress(content, 5) for name, content in files.items()}
        with (
            hosted(folder, _Pages) as host,
            sync_playwright() as playwright,
            _profile(folder / "profile", playwright) as profile,
        ):
            with _profile(folder / "other", playwright) as other:
                yield from _first_visit(other.new_page(), host.url, by_start_page=True)
            page = profile.new_page()
            yield from _first_visit(page, host.url, by_start_page=False)
            _Pages.is_slow = False
            yield _later_visits(page, host.url)
            yield from _presses(page, host.url, folder)


def _profile(folder: Path, playwright: Playwright) -> BrowserContext:
    """On disk as a family's is, so that the browser can keep compiled code between visits."""
    profile = playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), locale="en"
    )
    profile.set_default_timeout(120_000)
    profile.add_init_script(_WATCH)
    return profile


def _visit(page: Page, address: str) -> float:
    """Seconds until it is ready, by the page's own clock."""
    page.goto("about:blank")
    page.set_viewport_size({"width": LAPTOP["width"], "height": LAPTOP["height"]})
    page.goto(address, wait_until="commit")
    return float(page.evaluate("watched.ready")) / 1000


def _first_visit(page: Page, url: str, by_start_page: bool) -> Iterator[str]:
    _Pages.sent.clear()
    if by_start_page:
        _visit(page, f"{url}index.html")
        page.wait_for_timeout(1000 * READING_S)
    seconds = _visit(page, f"{url}play.html")
    until = page.evaluate("performance.timeOrigin") / 1000 + seconds
    megabytes = sum(count for when, count in _Pages.sent if when <= until) / 1e6
    yield (
        f"site, first visit {'by the start page' if by_start_page else 'straight to the game'} at "
        f"{MEGABITS} Mbit/s: {megabytes:.2f} MB until playable, after "
        f"{seconds:.1f} s; picture and progress bar after {page.evaluate('watched.picture'):.0f} ms"
    )
    page.evaluate("async () => (await import('./page/offline.js')).outcome")
    yield f"site, all that is kept for offline use: {sum(n for _, n in _Pages.sent) / 1e6:.1f} MB"


def _later_visits(page: Page, url: str) -> str:
    page.keyboard.press("Space")  # so that there is a game to resume
    ready(page)
    addresses = (f"{url}play.html", f"{url}bare/index.html")
    turns = [[_visit(page, address) for address in addresses] for _ in range(VISITS + 2)][2:]
    ours, bare = (statistics.median(times) for times in zip(*turns, strict=True))
    return (
        f"site, later visit until playable: {ours:.2f} s; bare Pyodide {bare:.2f} s; "
        f"{ours / bare:.2f} times"
    )


def _presses(page: Page, url: str, folder: Path) -> Iterator[str]:
    times: dict[str, list[float]] = {"site": [], "glowboard play": []}
    for game, mode in WAYS:
        flash = Memory()
        Rig(game, mode, storage=flash).press("roll")
        page.goto(f"{url}licences.html")
        keep(page, dict.fromkeys((*FILES, FILE)) | flash.files)
        _visit(page, f"{url}play.html")
        times["site"] += _press(page)
        with served(Path(tempfile.mkdtemp(dir=folder)), game, mode, speed=1) as local:
            _visit(page, local)
            times["glowboard play"] += _press(page)
            page.goto("about:blank")
    for name, found in times.items():
        yield (
            f"{name}, press to light over {len(found)} presses: median "
            f"{statistics.median(found):.0f} ms, 95 in 100 within "
            f"{statistics.quantiles(found, n=20)[-1]:.0f} ms, at most {max(found):.0f} ms"
        )


def _press(page: Page) -> list[float]:
    found: list[float] = []
    while len(found) < PRESSES and not page.is_visible("#ending"):
        ready(page)
        page.wait_for_timeout(300 + 7 * len(found) % 20)  # at any moment between two frames
        page.keyboard.down("Space")
        found.append(page.evaluate("watched.light"))
        page.keyboard.up("Space")
    return found
