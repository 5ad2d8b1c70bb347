"""What the pages ask beside their presses, however it travels. The editor's carry a box file."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.engine.box import BaseBox
from glowboard.games.manifest import MODES
from host_sim.files import transcript
from host_sim.overlay.strip import Overlay
from host_sim.phrases import LANGUAGES
from host_sim.session import editor, typed_box, typed_settings
from host_sim.session.runner import Runner

Query = Mapping[str, str]
Answer = dict[str, object]


class BadRequest(Exception):
    """No page of ours would send it. A parent's mistake is an `InputError`."""


def choice(query: Query, name: str, known: Sequence[str]) -> str:
    """The first is the default."""
    value = query.get(name, known[0])
    if value not in known:
        raise BadRequest(f"{name} must be one of {', '.join(known)}")
    return value


def language(query: Query) -> str:
    return choice(query, "language", LANGUAGES)


def read_box(query: Query, data: bytes) -> BaseBox:
    return typed_box.from_form(data) if "form" in query else typed_box.from_file(data)


def game_so_far(runner: Runner) -> str | None:
    """As a transcript."""
    if not (match := runner.session.view.match()):
        return None
    return transcript.write(match.box, match.mode, match.options, match.actions())


def kits(runner: Runner) -> Answer:
    return {"kits": editor.kits(), **editor.starting_point(runner.own)}


def check(runner: Runner, query: Query, data: bytes) -> Answer:
    return editor.check(read_box(query, data), runner.own.view.settings, query, language(query))


def try_out(runner: Runner, query: Query, data: bytes) -> Answer:
    box, mode = read_box(query, data), choice(query, "mode", MODES)
    runner.try_box(editor.trial_files(box, mode, _settings(runner, query, box)), box.game, mode)
    return {}


def leave(runner: Runner, query: Query, data: bytes) -> Answer:
    """A trial is shown as the editor's board, so an outdated one begins anew or else ends."""
    with suppress(InputError):
        box = read_box(query, data)
        if runner.trial and (match := runner.session.view.match()):
            files = editor.trial_files(box, match.mode, _settings(runner, query, box))
            if not files.items() <= runner.trial.flash.files.items():
                runner.try_box(files, box.game, match.mode)
            return {"trial_ended": False}
    had_trial = bool(runner.trial)
    runner.end_trial()
    return {"trial_ended": had_trial}


ABOUT_A_BOX: dict[str, Callable[[Runner, Query, bytes], Answer]] = {
    "check": check,
    "try": try_out,
    "leave": leave,
}


def overlays(runner: Runner, query: Query, data: bytes) -> list[Overlay]:
    box = read_box(query, data)
    return editor.overlays(box, _settings(runner, query, box), language(query), query)


def _settings(runner: Runner, query: Query, box: BaseBox) -> Settings:
    return typed_settings.with_fit(runner.own.view.settings, query, box)
