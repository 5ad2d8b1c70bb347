"""Where a visit to a Pico reports and asks: a terminal, or a page of the site."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Literal, Protocol

from host_sim.common.message import Message

# A detail belongs to the line before it.
Verdict = Literal["plain", "ok", "note", "problem", "mended", "detail"]


class Console(Protocol):
    def tell(self, message: Message, verdict: Verdict = "plain") -> None: ...

    def ask(self, question: Message, answers: Sequence[str]) -> str:
        """Gives one of the answers. Raises EOFError if the person will answer no more."""

    def copying(self, total_bytes: int) -> AbstractContextManager[Callable[[int], object]]:
        """Gives a function to call with the size of each part that has arrived."""
