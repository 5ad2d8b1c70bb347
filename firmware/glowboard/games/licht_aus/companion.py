"""Licht aus! beside the cardboard game: only the dice and the caretaker."""

from glowboard.engine.state import CHANCE, PLAYERS, WE_WON, WON
from glowboard.games.licht_aus import FLASHLIGHT
from glowboard.games.licht_aus.dice_and_caretaker import DiceAndCaretaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.engine.state import Event, Options
    from glowboard.games.licht_aus.box import Box


class State(DiceAndCaretaker):
    def __init__(self, box: "Box", options: "Options") -> None:
        super().__init__(box, options)
        self.phase = PLAYERS

    def current_player(self) -> str | None:
        if self.result:
            return None
        return PLAYERS if self.phase == PLAYERS else CHANCE

    def owes_blue(self) -> bool:
        return self.white == FLASHLIGHT and not self.blue

    def legal_actions(self) -> list[str]:
        if self.result:
            return []
        if self.phase != PLAYERS:
            return sorted(self.chance_outcomes())
        if self.owes_blue():
            return ["roll-blue", WE_WON]
        if self.white and not self.blue:
            return ["roll", "roll-blue", "step", WE_WON]
        return ["roll", "step", WE_WON]

    def play(self, action: str) -> "list[Event]":
        events: list[Event] = []
        verb, _, face = action.partition(" ")
        self.phase = PLAYERS
        if verb == "roll":
            self.turn += 1
            self.white = self.blue = None
            self.phase = "white"
        elif verb == "roll-blue":
            self.phase = "blue"
        elif verb == "white":
            self.white = face
            events.append((verb, face))
        elif verb == "blue":
            self.blue = face
            events.append((verb, face))
            self._resolve_flashlights((self.white == FLASHLIGHT) + (face == FLASHLIGHT), events)
        elif verb == "step":
            self.white = self.blue = None
            self._advance(events)
        else:
            self.result = WON
            events.append((WON,))
        return events

    def public_state(self) -> dict[str, object]:
        return {
            "white": self.white,
            "blue": self.blue,
            "caretaker": self.caretaker,
            "result": self.result,
        }
