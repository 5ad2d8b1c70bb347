"""Which ways to play fit on a strip. The device's menu offers only those."""

from collections.abc import Sequence

from glowboard import games
from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from host_sim.common.message import Message


class Playable:
    def __init__(self, settings: Settings, in_use: Sequence[BaseBox]) -> None:
        self._settings = settings
        self.modes: dict[str, list[str]] = {}  # of each game that fits at all
        self.too_long: dict[str, InputError] = {}  # for each game's first mode that does not fit
        for box in in_use:
            for mode in games.modes(box.game):
                if error := boxes.fit_error(box, mode, {}, settings.usable):
                    self.too_long.setdefault(box.game, error)
                else:
                    self.modes.setdefault(box.game, []).append(mode)

    def summary(self) -> str:
        names = [f"{game} ({' and '.join(modes)})" for game, modes in self.modes.items()]
        return f"{self._settings.usable} LEDs in use play {', '.join(names) or 'no game'}"

    def fault(self) -> InputError | None:
        """A game that is too long is none, unless it is the last one or the one to start with."""
        if not self.modes:
            text = "no game fits on the {usable} LEDs in use"
            return InputError("", "{}", Message("fits.none", text, usable=self._settings.usable))
        start = self._settings.start
        for game, modes in self.modes.items():
            if start.get("game", game) == game and start.get("mode", modes[0]) in modes:
                return None
        wanted = " in ".join(str(start[key]) for key in ("game", "mode") if key in start)
        wanted += " mode" * ("mode" in start)
        text = "{wanted} does not fit: the {summary}"
        cause = Message("fits.start", text, wanted=wanted, summary=self.summary())
        return InputError("start", "{}", cause)
