"""Rainy Day in words and badges."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.engine.state import PLAYERS, WON
from glowboard.games.manifest import COMPANION
from glowboard.games.rainy_day import CENTRE
from glowboard.games.rainy_day.box import Box
from host_sim.games.rainy_day import rooms
from host_sim.phrases import story

if TYPE_CHECKING:
    from glowboard.engine.state import Event


class Story(story.Story):
    DETAILS: ClassVar = {
        "spin": "number",
        "dog-spin": "room",
        "dog-stays": "room",
        "dog": "room",
        "deal": "space colour",
        "first": "cat",
        "turn": "cat",
        "go": "cat start space direction",
        "paws": "cat",
        "pass": "cat",
        "leave": "cat",
        "hide": "cat space",
        "peek": "cat space",
        "flip": "cat space colour",
        "show": "cat space colour",
        "catch": "cat space number",
        "luck": "cat luck",
        "flee": "cat start space",
        "nap": "cat",
        "winner": "cat",
    }
    BADGES: ClassVar = {
        "turn": "cat-{0}",
        "first": "cat-{0}",
        "paws": "paws",
        "peek": "keyhole",
        "flip": "mouse-{2}",
        "show": "mouse-{2}",
        "catch": "mouse-{0} sure-yes",
        "luck": "{1}",
        "nap": "nap",
        "missed-turn": "nap",
        "winner": "cat-{0} we-won",
    }
    ENDINGS: ClassVar = {"winner": "mouse-{0} cat-{0} we-won"}
    JOBS: ClassVar = {"spin-number": "spinner", "spin-dog": "dog", "nap": "nap"}

    box: Box

    def cases(self, details: Mapping[str, object]) -> list[str]:
        """A move into the centre is told alike whichever way round the cat went."""
        return sorted(super().cases(details), key=lambda case: case != "space=centre")

    def ending(self, result: str) -> "Event":
        return (WON,) if result == WON else ("winner", result)

    def question(self, state: Any) -> str:
        if self.mode == COMPANION:
            waiting = state.phase == PLAYERS
            return self.say("ask.companion" if waiting else f"ask.{state.phase}.companion")
        details = {"cat": state.players[state.decider()], "number": state.spin}
        cases = ["centre"] * (state.cats[state.active] == CENTRE) + self.cases(details)
        return self.say(f"ask.{state.phase}", cases, details)

    def job(self, state: Any, action: str) -> story.Job | None:
        """A referee's `spin` is whatever chance has to do next."""
        if action != "spin":
            return super().job(state, action)
        if state.phase == "deal":
            return story.Job(self.book["job.deal"], "mouse")
        return super().job(state, "spin-dog" if state.phase == "dog" else "spin-number")

    def space_name(self, space: str) -> str:
        """By its number alone, as on the overlay and the map."""
        return self.words.get(space, space.removeprefix("s"))

    def detail(self, name: str, value: Any) -> object:
        if name in ("space", "start") and value != "centre":
            return self.book["space"].format(self.space_name(value))
        if name not in ("cat", "room") or value == "centre":
            return super().detail(name, value)
        if colour := self.book.get(f"colour.{value}"):
            return self.book[name].format(colour)
        return self.book["room.other"].format(value)

    def opens_turn(self, event: "Event") -> bool:
        return bool(event[0] == "turn")

    def badges(self, event: "Event") -> list[story.Badge]:
        if event[0] == "spin":
            return [{"text": str(event[1])}]
        if event[0] in ("dog-spin", "dog"):
            return [{"picture": "dog", "paint": rooms.paint(self.box, event[1])}]
        return super().badges(event)

    def facts(self, public: Mapping[str, Any]) -> Sequence[tuple[str, object]]:
        word = self.words
        caught = word["zone-mice"]
        return [
            (word["spinner"], public.get("spin")),
            (word["dog"], public["dog"] and rooms.name(public["dog"], word)),
            *[
                (word[f"cat-{cat}"], f"{self.space_name(at)}, {caught}: {public['caught'][cat]}")
                for cat, at in public.get("cats", {}).items()
            ],
            *[
                (self.space_name(space), word["mouse" if mouse == "down" else f"mouse-{mouse}"])
                for space, mouse in public.get("mice", {}).items()
                if mouse != "undealt"
            ],
        ]
