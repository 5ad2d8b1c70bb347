"""mpremote's raw REPL on the port that the page has opened: see page/pico/port.js."""

import time

from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from website.worker import page


class PageLine(SerialTransport):  # type: ignore[misc]
    def __init__(self) -> None:
        """In place of mpremote's own, which would open a port of the operating system."""
        self.serial = _Port()
        self.device_name = "USB"
        self.in_raw_repl = self.mounted = False
        self.use_raw_paste = True
        self.is_pty = True  # so that mpremote waits in `read`, and does not poll


class _Port:
    """As much of pyserial's `Serial` as mpremote uses. That reads byte by byte, so this buffers."""

    def __init__(self) -> None:
        self.timeout = 0.0
        self._arrived = bytearray()

    def write(self, data: bytes) -> None:
        """If this fails, the next read does."""
        page.tell({"kind": "write", "bytes": list(data)})

    def read(self, size: int = 1) -> bytes:
        deadline = time.monotonic() + self.timeout
        while len(self._arrived) < size and self._receive(deadline - time.monotonic()):
            pass
        data = bytes(self._arrived[:size])
        del self._arrived[:size]
        return data

    def inWaiting(self) -> int:
        if not self._arrived:
            self._receive(0)
        return len(self._arrived)

    def close(self) -> None:
        """The page closes what it has opened."""

    def _receive(self, seconds: float) -> bool:
        data = page.ask({"kind": "read", "ms": max(0, 1000 * seconds)})
        if data is None:
            raise OSError("the port is gone")
        self._arrived.extend(data)
        return bool(data)
