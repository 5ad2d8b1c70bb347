"""A plain file server on loopback, with the site under a sub-path, and the site's pages."""

import base64
import json
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pypdfium2

from tests.support.page import ready

SUB_PATH = "/some/where/"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.removeprefix(SUB_PATH)
        server.asked.append(name)
        if name == self.path or name in server.missing:
            return self.send_error(404)
        self.path, self.directory = f"/{name}", str(server.folder)
        del self.headers["If-Modified-Since"]  # a test's update may come within the same second
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *arguments):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, handler=_Files):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []
        self.missing = set()  # paths that get a 404
        self.is_stopped = False

    @property
    def is_failing(self):
        return self.is_stopped or bool(self.missing)

    def stop(self):
        self.is_stopped = True
        self.shutdown()
        self.server_close()


@contextmanager
def hosted(folder, handler=_Files):
    host = Host(folder, handler)
    threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def loaded(page):
    """Wait until the page's Python runs."""
    page.wait_for_selector("#loading", state="hidden")
    return page


def keep(page, files):
    """Put these files on the browser's flash, from any page of the site. None removes one."""
    coded = {name: data and base64.b64encode(data).decode() for name, data in files.items()}
    page.evaluate("async (files) => (await import('./page/files.js')).keep(files)", coded)


def kept(page):
    coded = page.evaluate("async () => (await (await import('./page/files.js')).read()).files")
    return {name: base64.b64decode(content) for name, content in coded.items()}


def kept_json(page, name):
    return json.loads(kept(page)[name])


def tab(page, path):
    """Another tab of the same browser."""
    other = page.context.new_page()
    other.goto(urljoin(page.url, path))
    return other


def told(page):
    """What the simulator says of the game, once it has nothing more to show."""
    ready(page)
    return page.locator("#facts li").all_text_contents()


def sheets(pdf):
    """Each page of a PDF as its size in points and its pixels."""
    pages = pypdfium2.PdfDocument(pdf)
    return [(page.get_size(), page.render(scale=1).to_pil().tobytes()) for page in pages]
