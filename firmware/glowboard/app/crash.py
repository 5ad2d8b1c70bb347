"""The short report that an unexpected exception leaves for `glowboard doctor`."""

import io
import sys

from glowboard import __version__

FILE = "crash.txt"
MOST_BYTES = 1024


def report(error: Exception) -> bytes:
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    lines = [line[:160] for line in text.getvalue().split("\n")]
    head = ("Glowboard " + __version__ + "\n").encode()
    # The end of a traceback says the most.
    while len(head) + len("\n".join(lines).encode()) > MOST_BYTES:
        lines.pop(0)
    return head + "\n".join(lines).encode()
