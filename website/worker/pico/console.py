"""The visit's `Console` on the page: see page/pico/report.js."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from host_sim.common.console import Verdict
from host_sim.common.message import Message
from host_sim.phrases import LANGUAGES
from website.worker import page
from website.worker.pico.wording import worded


def line(message: Message, verdict: Verdict = "plain") -> dict[str, object]:
    """In every language, since the family may choose another while the line is on the page."""
    return {
        "key": message.key,
        "verdict": verdict,
        "text": {language: worded(message, language) for language in LANGUAGES},
        "button": message.details.get("button"),
    }


class PageConsole:
    def tell(self, message: Message, verdict: Verdict = "plain") -> None:
        page.tell({"kind": "line", **line(message, verdict)})

    def ask(self, question: Message, answers: Sequence[str]) -> str:
        answer = page.ask({"kind": "question", "answers": list(answers), **line(question)})
        if answer is None:
            raise EOFError
        return str(answer)

    @contextmanager
    def copying(self, total_bytes: int) -> Iterator[Callable[[int], None]]:
        done = 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            page.tell({"kind": "progress", "done": done, "total": total_bytes})

        advance(0)
        yield advance
