"""What the Pico's page needs in the browser's Python, beyond the core package."""

import json
from importlib import metadata
from pathlib import Path

from host_sim import bundle
from host_sim.usb import strays
from website.worker.page import encoded

DISTRIBUTIONS = (
    "mpremote",
    # These two go onto the Pico, compiled.
    "adafruit-circuitpython-neopixel",
    "adafruit-circuitpython-pixelbuf",
)

_ROOT = Path(__file__).parent.parent
_OURS = ("host_sim/bundle.py", "host_sim/usb/**/*.py", "website/worker/pico/*.*")
_MPREMOTE = ("__init__", "console", "mp_errno", "transport", "transport_serial")
# mpremote imports pyserial, which does not load in a browser. It needs it only to open a port,
# and here the page does that. So empty modules will do.
_PYSERIAL = ("serial/__init__.py", "serial/tools/__init__.py", "serial/tools/list_ports.py")


def files() -> dict[str, bytes]:
    """Each file's content by its path under the Python root."""
    paths = {
        path.relative_to(_ROOT).as_posix(): path
        for pattern in _OURS
        for path in sorted(_ROOT.glob(pattern))
    }
    del paths["host_sim/usb/ports.py"]  # those of an operating system
    for name in (f"mpremote/{module}.py" for module in _MPREMOTE):
        paths[name] = Path(str(metadata.distribution("mpremote").locate_file(name)))
    return {
        **{name: path.read_bytes() for name, path in paths.items()},
        **dict.fromkeys(_PYSERIAL, b""),
        "website/worker/pico/firmware.json": _firmware(),
    }


def _firmware() -> bytes:
    """Compiled here, since a browser has no mpy-cross."""
    imported = sorted(strays.imported_modules())
    return json.dumps({"files": encoded(bundle.files()), "imported": imported}).encode()
