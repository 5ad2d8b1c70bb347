"""What a task yields to tell the device when to run it again.

A task is a generator, such as the play loop or a show. A wait is a small integer, because anything
else would allocate on a Pico. Only this file knows what the numbers mean.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Wait = int | None
    Task = Generator[Wait, str | None, None]  # is sent the press that ends a `listen`

NEXT_TICK = None  # between two slices of work, so that the lights keep moving
FOREVER = -1


def sleep(ms: int) -> int:
    """Go on after `ms`. Presses are ignored meanwhile."""
    return ms


def listen(timeout_ms: int = FOREVER) -> int:
    """Go on with the next press, or with None after the timeout."""
    return -2 - timeout_ms


def takes_input(wait: "Wait") -> bool:
    return wait is not None and wait < 0


def duration_ms(wait: "Wait") -> int:
    """FOREVER if only a press ends the wait."""
    if wait is None:
        return 0
    return wait if wait >= 0 else -2 - wait
