"""Licht aus! in words and badges."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.engine.state import WE_WON
from glowboard.games.manifest import COMPANION
from host_sim.overlay.art.parts import BLUE_DIE
from host_sim.phrases import story

if TYPE_CHECKING:
    from glowboard.engine.state import Event


class Story(story.Story):
    DETAILS: ClassVar = {
        "white": "face",
        "blue": "face",
        "dawdle": "number",
        "caretaker": "number",
        "pick": "number",
        "card": "event",
        "caught": "animal",
        "free": "animal space",
        "home": "animal start",
        "move": "animal start space",
        "child": "animal space child",
        "found": "animal space child",
    }
    BADGES: ClassVar = {
        "white": "{0}",
        "dawdle": "caretaker",
        "caretaker": "caretaker",
        "card": "{0}",
        "caught": "caught",
        "free": "free {0}",
        "move": "{0}",
        "child": "{2}",
        "found": "home-{0}",
        "home": "home-{0}",
        "lost": "end",
    }

    def question(self, state: Any) -> str:
        actions = state.legal_actions()
        if WE_WON in actions:
            blue = ["blue" if "roll" in actions else "owed"] if "roll-blue" in actions else []
            return self.say("ask.companion", blue)
        verbs = sorted({action.split()[0] for action in actions} - {"pass"})
        return self.say(f"ask.{state.phase}", ["+".join(verbs)])

    def opens_turn(self, event: "Event") -> bool:
        return bool(event[0] == ("white" if self.mode == COMPANION else "pick"))

    def badges(self, event: "Event") -> list[story.Badge]:
        if event[0] == "blue":
            return [{"picture": event[1], "paint": BLUE_DIE}]
        return super().badges(event)

    def facts(self, public: Mapping[str, Any]) -> Sequence[tuple[str, object]]:
        word = self.words
        slots = public.get("slots")
        return [
            (word["white-die"], word.get(public["white"])),
            (word["blue-die"], word.get(public["blue"])),
            (word["caretaker"], public["caretaker"]),
            (word["zone-slot"], slots and ", ".join(map(str, slots))),
            *[(word[animal], word.get(at, at)) for animal, at in public.get("animals", {}).items()],
            *[
                (space, word["door" if child == "down" else child])
                for space, child in public.get("doors", {}).items()
            ],
        ]
