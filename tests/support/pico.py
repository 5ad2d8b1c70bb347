"""An emulated Pico with the official MicroPython, stepped by hand in emulated time.

pico = Pico(bundle.files())
pico.run_until(lambda: pico.frames)
pico.press("roll", for_ms=80)
pico.run(1500)
pico.frames[-1].leds, pico.exec("print(1 + 1)"), pico.files()["save-a"]
pico.chip.erases, pico.chip.pages, pico.chip.busy  # of the flash; `chip.erase_ms` can be set
"""

import os
import select
import socket
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
from rp2040py.boards import build_rp2040
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.external.ws2812 import Ws2812
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from glowboard.config.settings import PINS
from host_sim.uf2 import filesystem, official
from tests.support.flash_time import TimedFlash

FLASH_ADDRESS = 0x10000000
FLASH_BYTES = 2 * 1024 * 1024
FILES_START = 0xA0000
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


def image():
    """The official image's path. Without one the test is skipped: tests never download it."""
    path = Path(os.environ.get("GLOWBOARD_PICO_IMAGE") or official.cached())
    if not path.is_file():
        pytest.skip(f"needs {path.name}: `make pico-image`, or set GLOWBOARD_PICO_IMAGE")
    return path


class Frame(NamedTuple):
    start_ms: float
    end_ms: float
    wire: bytes

    @property
    def leds(self):
        """[r, g, b] for each LED of a GRB strip."""
        return [[r, g, b] for g, r, b in zip(*[iter(self.wire)] * 3, strict=True)]


class Pico:
    """Powered on at 0 ms, with `files` in its file system or with `flash` as its whole flash."""

    def __init__(self, files=None, *, flash=None, pins=PINS):
        self.pins = pins
        self.frames = []
        self.piezo = []  # (ms, whether high) at each edge
        self.output = bytearray()  # all that came over USB
        self.mcu = build_rp2040("pico")
        self.mcu.load_bootrom(BOOTROM_B1)
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        self._simulator = Simulator(rp2040=self.mcu)
        self._pause = self.mcu.clock.create_alarm(self._simulator.stop)
        self.chip = TimedFlash(self.mcu, lambda: self._simulator.stopped)
        if flash is None:
            self.mcu.flash[:FLASH_BYTES] = b"\xff" * FLASH_BYTES
            load_uf2(image(), self.mcu)
            packed = filesystem.pack(files or {}, FLASH_BYTES - FILES_START)
            self.mcu.flash[FILES_START:FLASH_BYTES] = packed
        else:
            self.mcu.flash[: len(flash)] = flash
        self._usb = _Usb(self.mcu, self.output.extend)
        _Strip(pins["strip"], self.frames.append).attach(self.mcu)
        self.mcu.gpio[pins["piezo"]].add_listener(self._on_piezo)
        self.mcu.core.pc = FLASH_ADDRESS

    @property
    def ms(self):
        return self.mcu.clock.nanos / 1e6

    def run(self, ms):
        self._simulator.stopped = False
        self._pause.schedule(ms * 1e6)
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def run_until(self, condition, within_ms=5000, step_ms=1):
        deadline = self.ms + within_ms
        while not (result := condition()):
            assert self.ms < deadline, f"not within {within_ms} ms; USB: {self.output[-800:]}"
            self.run(step_ms)
        return result

    def at(self, ms, action):
        """Call `action` at exactly this time since power-on."""
        assert ms >= self.ms
        self.mcu.clock.create_alarm(action).schedule((ms - self.ms) * 1e6)

    def down(self, button):
        self.mcu.gpio[self.pins[button]].set_input_value(False)

    def up(self, button):
        self.mcu.gpio[self.pins[button]].release_input()

    def press(self, button, at_ms=None, for_ms=80):
        """Arrange a press, by default from now. It takes no time: `run` plays it."""
        at_ms = self.ms if at_ms is None else at_ms
        self.at(at_ms, lambda: self.down(button))
        self.at(at_ms + for_ms, lambda: self.up(button))

    def level(self, pin):
        """True or False while the Pico drives the pin, and otherwise None."""
        levels = {GPIOPinState.HIGH: True, GPIOPinState.LOW: False}
        return levels.get(self.mcu.gpio[self.pins[pin]].value)

    def send(self, data):
        """Over USB. It takes no time: `run` delivers it."""
        self._usb.send(data)

    def type(self, keys, until, within_ms=5000):
        """Send bytes over USB, and give the answer once it ends with `until`."""
        self.run_until(lambda: self._usb.connected)
        start = len(self.output)
        self._usb.send(keys)
        self.run_until(lambda: self.output.endswith(until, start), within_ms)
        return bytes(self.output[start:])

    def interrupt(self):
        """One Ctrl-C, which must reach the REPL."""
        return self.type(b"\x03", b">>> ")

    def exec(self, code, within_ms=20000):
        """Stop what is running, run `code` at the REPL and give what it printed."""
        if not self.output.endswith(b"\x04>"):
            self.interrupt()
            self.type(b"\x01", _RAW_PROMPT)
        answer = self.type(code.encode() + b"\x04", b"\x04>", within_ms)
        printed, error, _ = answer.removeprefix(b"OK").decode().replace("\r\n", "\n").split("\x04")
        assert not error, error
        return printed

    def flash(self):
        """`Pico(flash=pico.flash())` is this Pico after a power cut."""
        return bytes(self.mcu.flash[:FLASH_BYTES])

    def files(self):
        return filesystem.unpack(self.flash()[FILES_START:])

    @contextmanager
    def serving(self):
        """Run freely in a thread, with USB on a loopback socket. Gives the port for mpremote."""
        done = threading.Event()
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            thread = threading.Thread(target=self._serve, args=(server, done))
            thread.start()
            try:
                yield f"socket://127.0.0.1:{server.getsockname()[1]}"
            finally:
                done.set()
                thread.join()

    def _serve(self, server, done):
        while not done.is_set():
            try:
                client = server.accept()[0]
            except BlockingIOError:
                self._keep_time(server)
                continue
            with client:
                client.setblocking(False)
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._relay(client)

    def _relay(self, client):
        sent = len(self.output)
        while True:
            self._keep_time(client)
            try:
                if sent < len(self.output):
                    sent += client.send(self.output[sent:])
                if not (data := client.recv(4096)):
                    return
                self._usb.send(data)
            except BlockingIOError:
                pass
            except ConnectionError:
                return

    def _keep_time(self, listener):
        """A millisecond passes. An idle Pico must not outrun the computer that it talks to."""
        end = time.monotonic() + 0.001
        self.run(1)
        select.select([listener], [], [], max(0, end - time.monotonic()))

    def _on_piezo(self, state, before):
        if GPIOPinState.HIGH in (state, before):
            self.piezo.append((self.ms, state == GPIOPinState.HIGH))


class _Strip(Ws2812):
    """Frames as bare bytes, with the times of their first and last edge."""

    def __init__(self, pin, on_frame):
        super().__init__(pin, color_order="R", on_pixels=self._on_bytes)
        self._on_frame = on_frame
        self._start_nanos = None

    def _on_change(self, state, before):
        if self._start_nanos is None and state == GPIOPinState.HIGH:
            self._start_nanos = self._clock.nanos
        super()._on_change(state, before)

    def _on_bytes(self, pixels):
        wire = bytes(value for (value,) in pixels)
        self._on_frame(Frame(self._start_nanos / 1e6, self._fall_nanos / 1e6, wire))
        self._start_nanos = None


class _Usb(USBCDC):
    """A host that is quiet when it has nothing to say, as a real one is.

    rp2040py's own answers each read at once with an empty packet. That is an interrupt every
    few microseconds, which would be counted against the firmware.
    """

    def __init__(self, mcu, on_data):
        super().__init__(mcu.usb_ctrl)
        self.on_serial_data = on_data
        self._unsent = bytearray()
        self._room = 0
        self._control_read = self.usb.on_endpoint_read
        self.usb.on_endpoint_read = self._on_read

    @property
    def connected(self):
        return self.dtr

    def send(self, data):
        self._unsent += data
        if self._room and self._unsent and self.connected:
            packet, self._unsent = self._unsent[: self._room], self._unsent[self._room :]
            self._room = 0
            self.usb.endpoint_read_done(self._out_endpoint, packet)

    def _on_controller_reset(self):
        super()._on_controller_reset()
        self._unsent.clear()
        self._room = 0

    def _on_read(self, endpoint, size):
        if endpoint == self._out_endpoint:
            self._room = size
            self.send(b"")
        else:
            self._control_read(endpoint, size)
