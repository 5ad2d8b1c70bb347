"""The dice game in words and badges."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.games.dice import BLUE, WHITE
from glowboard.games.dice.box import Box
from host_sim.games.dice import faces
from host_sim.phrases import story

if TYPE_CHECKING:
    from glowboard.engine.state import Event


class Story(story.Story):
    DETAILS: ClassVar = {
        WHITE: "face",
        BLUE: "face",
        "both": "white blue",
        "chaser": "steps spaces",
    }
    BADGES: ClassVar = {"chaser": "chaser", "lost": "end"}
    ENDINGS: ClassVar = {"lost": "chaser end"}
    JOBS: ClassVar = {"step": "chaser"}

    box: Box

    def question(self, state: Any) -> str:
        if state.rolling:
            return self.say("ask.rolling")
        return self.say("ask", ["two-dice"] if BLUE in self.box.faces else [])

    def detail(self, name: str, value: Any) -> object:
        if name == "player":
            return super().detail(name, value)
        if isinstance(value, int) or faces.paint(value):
            return faces.name(value, self.words)
        return self.book["word"].format(value)

    def opens_turn(self, event: "Event") -> bool:
        return bool(event[0] == WHITE)

    def badges(self, event: "Event") -> list[story.Badge]:
        if event[0] == "both":
            return self.badges((WHITE, event[1])) + self.badges((BLUE, event[2]))
        if event[0] not in (WHITE, BLUE):
            return super().badges(event)
        die, face = event
        if paint := faces.paint(face):
            return [{"paint": paint}]
        shown = {"picture": f"pips-{face}"} if face in faces.PIPS else {"text": str(face)}
        return [{**shown, "paint": faces.background(face, die)}]

    def facts(self, public: Mapping[str, Any]) -> Sequence[tuple[str, object]]:
        dice = ((WHITE, public["roll"]), (BLUE, public["blue"]))
        return [
            *[
                (self.words[f"{die}-die"], faces.name(face, self.words))
                for die, face in dice
                if face is not None
            ],
            (self.words["chaser"], public["chaser"] if self.box.chaser_spaces else None),
        ]
