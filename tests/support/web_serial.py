"""A USB socket for the site's page: a stand-in for `navigator.serial`, and cables to plug into it.

A cable gives a function that takes the bytes for the Pico, waits a moment, and gives those that
have come back, or None once the plug is pulled.
"""

import base64
import os
import select
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

RASPBERRY_PI = 0x2E8A


class Socket:
    def __init__(self, page):
        """Takes a tab from any page of the site to the Pico's, with this socket."""
        self.cable = None
        self.maker = RASPBERRY_PI
        self.is_busy = self.is_open = False
        page.expose_function("serialChoose", self._choose)
        page.expose_function("serialOpen", self._open)
        page.expose_function("serialExchange", self._exchange)
        page.expose_function("serialClose", self._close)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        page.goto(urljoin(page.url, "pico.html"))

    @contextmanager
    def holding(self, cable):
        with cable as self.cable:
            try:
                yield
            finally:
                self.cable = None

    def _choose(self, filters):
        return bool(self.cable) and (not filters or {"usbVendorId": self.maker} in filters)

    def _open(self, baud):
        self.is_open = not self.is_busy and baud != 1200  # which would start the boot ROM
        return self.is_open

    def _exchange(self, text):
        answer = self.cable and self.cable(base64.b64decode(text))
        return None if answer is None else base64.b64encode(answer).decode()

    def _close(self):
        self.is_open = False


@contextmanager
def fake_cable(pico, **quirks):
    """To a `FakePico`."""
    with pico.plugged_in(**quirks) as path:
        port = os.open(path, os.O_RDWR | os.O_NOCTTY)

        def cable(data):
            try:
                while data:
                    data = data[os.write(port, data) :]
                if not select.select([port], [], [], 0.002)[0]:
                    return b""
                return os.read(port, 65536) or None
            except OSError:
                return None

        try:
            yield cable
        finally:
            os.close(port)


@contextmanager
def emulated_cable(pico, pull_when=lambda sent: False):
    """To an emulated `Pico`, which runs only meanwhile. `pull_when` gets all that has been sent."""
    sent, heard = bytearray(), len(pico.output)

    def cable(data):
        nonlocal heard
        sent.extend(data)
        if pull_when(sent):
            return None
        pico.send(data)
        for _ in range(10):
            pico.run(1)
            if len(pico.output) > heard:
                break
        answer, heard = bytes(pico.output[heard:]), len(pico.output)
        return answer

    yield cable


def answer(page, question, choice):
    page.click(f"[data-question='{question}'] [data-answer='{choice}']")


def ending(page):
    """Waits for the errand's last line, and gives its key."""
    return page.get_attribute("[data-state='ended'] .line", "data-key", timeout=300_000)
