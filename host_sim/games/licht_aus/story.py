"""Licht aus! in words and badges."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.engine.state import PLAYERS
from glowboard.games.licht_aus import ANIMALS, FLASHLIGHT, JOKER
from glowboard.games.licht_aus.box import Box
from glowboard.games.licht_aus.companion import CAUGHT
from glowboard.games.licht_aus.dice_and_caretaker import walk
from glowboard.games.manifest import COMPANION
from glowboard.ui.buttons import BACK, BLUE, ROLL, STEP
from host_sim.overlay.art.parts import BLUE_DIE
from host_sim.phrases import story
from host_sim.phrases.story import Job

if TYPE_CHECKING:
    from glowboard.engine.state import Event


class Story(story.Story):
    DETAILS: ClassVar = {
        "white": "face",
        "blue": "face",
        "dawdle": "number",
        "caretaker": "steps",
        "pick": "number",
        "card": "event",
        "caught": "animal",
        "free": "animal space",
        "freed": "animal",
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
        "new-row": "card",
        "caught": "{0} caught",
        "freed": "free {0}",
        "free": "free {0}",
        "move": "{0}",
        "child": "{2}",
        "found": "home-{0}",
        "home": "home-{0}",
        "lost": "end",
    }
    ENDINGS: ClassVar = {
        "won": "home-fox home-tortoise we-won home-cat home-bat",
        "lost": "caretaker end",
    }
    JOBS: ClassVar = {"roll-blue": "blue-die", "step": "caretaker"}

    box: Box

    def question(self, state: Any) -> str:
        if self._is_resting(state):
            if state.owes_blue():
                return self.say("ask.companion.owed", [state.white], {"animal": state.white})
            return self.say("ask.companion", ["blue"] * ("roll-blue" in state.legal_actions()))
        verbs = sorted({action.split()[0] for action in state.legal_actions()} - {"pass"})
        return self.say(f"ask.{state.phase}", ["+".join(verbs)])

    def _is_resting(self, state: Any) -> bool:
        """Whether a companion waits for the players."""
        return self.mode == COMPANION and state.current_player() == PLAYERS

    def advice(self, state: Any) -> str:
        if not self._is_resting(state) or not state.white or state.owes_blue():
            return ""
        sentences = [self.say("advice.free", [], {"name": name}) for name in state.may_free()]
        if movers := state.may_move():
            sentences.insert(0, self._movers(state, movers))
        elif not (sentences or state.spent):
            flashlights = (state.white, state.blue).count(FLASHLIGHT)
            sentences.append(self.say("advice.none", [str(flashlights)]))
        if state.player_count() and not (state.blue or state.spent):
            sentences.append(self.say("advice.blue"))
        return " ".join(sentences)

    def _movers(self, state: Any, movers: list[str]) -> str:
        """Each die pays for a step: a colour for its animal, and a joker for any."""
        faces = state.unspent()
        named = [face for face in faces if face in movers]
        kinds = ["animal"] * len(named) + [JOKER] * faces.count(JOKER)
        case = "twice" if len(set(named)) < len(named) else "+".join(kinds)
        details = dict(zip(("animal", "other"), named, strict=False))
        return self.say(f"advice.move.{case}", [], details)

    def detail(self, name: str, value: Any) -> object:
        if name in ("space", "start"):
            return self.space_name(value)
        if name == "steps":
            return self._where_he_is(value)
        return super().detail("animal" if name == "other" else name, value)

    def space_name(self, space: str) -> str:
        """In capitals, since a small L would read as a one."""
        return self.words.get(space, space.upper())

    def _where_he_is(self, steps: int) -> str:
        """A companion knows only one corridor, and its spaces show their numbers alone."""
        stairs, _ = walk(self.box, self.options)
        if steps <= stairs:
            return self.book["stair" if steps else "below-the-stairs"].format(steps)
        number = steps - stairs
        return self.book["space"].format(number) if self.mode == COMPANION else f"M{number}"

    def advice_badges(self, state: Any) -> list[story.Badge]:
        pictures = []
        if self._is_resting(state):
            pictures = state.may_move() + ["free"] * bool(state.may_free()) + state.may_free()
        turn = super().advice_badges(state)
        card: list[story.Badge] = [{"picture": "card"}] if turn and state.needs_reminder() else []
        return [*({"picture": name} for name in pictures), *turn, *card]

    def ask_about(self, state: Any, piece: str) -> str:
        caught = state.animals[ANIMALS.index(piece)] == CAUGHT
        return self.say("ask.report", [CAUGHT] * caught, {"animal": piece})

    def answers(self, state: Any, piece: str) -> dict[str, Job]:
        jobs = {BLUE: Job(self.book["answer.next"], "next")}
        if state.animals[ANIMALS.index(piece)] == CAUGHT:
            return jobs | {ROLL: Job(self.book["answer.freed"], "free")}
        caught, home = (Job(self.book[f"answer.{news}"], news) for news in ("caught", "home"))
        return jobs | {STEP: caught, ROLL: home}

    def menu_jobs(self, row: str | None, choice: Any) -> dict[str, Job]:
        if row != "count":
            return {}
        stairs, spaces = choice
        jobs = {BACK: Job(self.book["count.back"])} if stairs or spaces else {}
        return jobs if spaces else jobs | {ROLL: Job("")}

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
            (word["caretaker"], self._where_he_is(public["caretaker"])),
            (word["zone-slot"], slots and ", ".join(map(str, slots))),
            (self.book["second-row"], len(public.get("second_row", ())) or None),
            *[(word[animal], self.space_name(at)) for animal, at in public["animals"].items()],
            *[
                (self.space_name(space), word["door" if child == "down" else child])
                for space, child in public.get("doors", {}).items()
            ],
        ]
