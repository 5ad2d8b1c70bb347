"""Sending the boards and settings that the family keeps in this browser."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from glowboard.config import json as typed_json
from glowboard.config.settings import FILE
from glowboard.games import GAMES, boxes
from host_sim.common.console import Console
from host_sim.common.message import Message
from host_sim.files import checked_settings, naming
from host_sim.usb import settings_changes
from host_sim.usb.family import Family, Given
from host_sim.usb.upgrade import Delivery

_SECTIONS = ("strip", "layout", "pins", "buttons")


class Declined(Exception):
    pass


def merged(on_pico: Mapping[str, Any], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The Pico keeps each setting that the browser does not state: it may have found that itself.

    But the editor turns the players and the fit off by leaving them out.
    """
    kept = {key: value for key, value in on_pico.items() if key != "players"}
    kept["layout"] = {k: value for k, value in kept.get("layout", {}).items() if k != "track"}
    sections = {key: kept.get(key, {}) | chosen.get(key, {}) for key in _SECTIONS}
    return {key: value for key, value in {**kept, **chosen, **sections}.items() if value != {}}


class Sending(Delivery):
    def __init__(self, ours: Mapping[str, bytes], console: Console) -> None:
        self._ours = ours
        self._console = console
        self._changes: list[Message] = []
        self._has_board = False

    def files(self, kept: Mapping[str, bytes]) -> Mapping[str, Given]:
        new = self._boards(kept) | self._settings(kept)
        return {name: Given(Path(name), data) for name, data in new.items()}

    def confirm(self, notes: Sequence[Message]) -> None:
        for message in (*notes, *self._changes):
            self._console.tell(message)
        if not self._changes:
            self._console.tell(Message("send.nothing-new"))
        elif self._console.ask(Message("send.ask"), ("yes", "no")) == "no":
            raise Declined

    def report(self, notes: Sequence[Message], console: Console) -> None:
        if self._changes:
            console.tell(Message("send.done"), "ok")
        if self._has_board:
            console.tell(Message("send.next-game"), "note")

    def _boards(self, kept: Mapping[str, bytes]) -> dict[str, bytes]:
        """A board that only the Pico has stays there."""
        new = {}
        for game in GAMES:
            name = boxes.file_name(game)
            if name in self._ours and self._ours[name] != kept.get(name):
                with naming(name):
                    boxes.from_data(typed_json.parse(self._ours[name]), game)
                new[name] = self._ours[name]
                self._changes.append(
                    Message("send.other-board" if name in kept else "send.first-board", game=game)
                )
        self._has_board = bool(new)
        return new

    def _settings(self, kept: Mapping[str, bytes]) -> dict[str, bytes]:
        pico = Family(kept)
        with naming(FILE):
            chosen = checked_settings(typed_json.parse(self._ours.get(FILE, b"{}")))
            data = checked_settings(merged(pico.settings.data, chosen.data)).data
        new = (json.dumps(data) + "\n").encode()
        changes = settings_changes.between(kept.get(FILE), new)
        if FILE in pico.refused:
            self._changes.append(Message("send.repair"))
        if changes:
            self._changes.append(Message("send.settings", changes=changes))
        return {FILE: new} if changes or FILE in pico.refused else {}
