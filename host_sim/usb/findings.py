"""What the doctor has found so far."""

from collections.abc import Callable

from host_sim.common.console import Console
from host_sim.common.message import Message
from host_sim.usb.settings_changes import Wanted


class Findings:
    """Each is told as it is made. `on_mend` is for the family's own copy of the settings."""

    def __init__(
        self, console: Console, on_mend: Callable[[Wanted], None] = lambda wanted: None
    ) -> None:
        self.console = console
        self.problems = 0
        self.problems_mended = 0
        self._on_mend = on_mend

    def good(self, message: Message) -> None:
        self.console.tell(message, "ok")

    def note(self, message: Message) -> None:
        self.console.tell(message, "note")

    def detail(self, message: Message) -> None:
        self.console.tell(message, "detail")

    def problem(self, message: Message) -> None:
        self.problems += 1
        self.console.tell(message, "problem")

    def mended(self, message: Message, wanted: Wanted, problems: int) -> None:
        self.problems_mended += problems
        self.console.tell(message, "mended")
        self._on_mend(wanted)
