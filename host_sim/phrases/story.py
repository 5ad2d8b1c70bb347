"""A game in words, for `replay` and for the page.

It says only what all the players can see, as plain text that may hold the family's own words.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from glowboard.engine.box import BaseBox
from glowboard.engine.state import PLAYERS
from host_sim import phrases
from host_sim.common import game_parts

if TYPE_CHECKING:
    from glowboard.engine.state import Event, Options

# A `picture` by name, or a `text`, and perhaps a `paint` behind it.
Badge = dict[str, object]

_SHARED_BADGES = {"undo": "back-button", "won": "we-won"}


class Job(NamedTuple):
    """What a button would do now."""

    words: str
    picture: str | None = None


class Story:
    """A game's `story.py` has a subclass, and its `phrases/story.json` the sentences."""

    # For each kind of event, the names of its details. The phrase `tell.KIND` has them in braces.
    DETAILS: ClassVar[Mapping[str, str]] = {}
    # For a kind of event, the pictures that show it. A number in braces is one of its details.
    BADGES: ClassVar[Mapping[str, str]] = {}
    # For the event that ends a game, larger and more of them.
    ENDINGS: ClassVar[Mapping[str, str]] = {}
    # For an action that a button plays, its picture. Its words are the phrase `job.ACTION`.
    JOBS: ClassVar[Mapping[str, str]] = {}

    def __init__(self, box: BaseBox, mode: str, language: str, options: "Options") -> None:
        self.box = box
        self.mode = mode
        self.language = language
        self.options = options
        self.book = phrases.load("story", language, box.game)
        self.words = phrases.load("words", language, box.game)

    def tell(self, event: "Event") -> str:
        """`tell.KIND.NAME=VALUE` is said instead of `tell.KIND` where there is such a phrase."""
        kind, *values = event
        details = dict(zip(self.DETAILS.get(kind, "").split(), values, strict=False))
        return self.say(f"tell.{kind}", self.cases(details), details)

    def cases(self, details: Mapping[str, object]) -> list[str]:
        return [f"{name}={value}" for name, value in details.items()]

    def ask(self, state: Any) -> str:
        """What the game waits for now, or how it ended."""
        if state.result:
            return self.tell(self.ending(state.result))
        said = self._rolled(state), self.advice(state), self._turn(state) or self.question(state)
        return " ".join(filter(None, said))

    def _rolled(self, state: Any) -> str:
        several = state.player_count() > 1 and state.current_player() == PLAYERS
        player = several and state.last_player()
        return self.say("turn.rolled", [], {"player": player}) if player else ""

    def advice(self, state: Any) -> str:
        """What a companion's dice allow."""
        return ""

    def advice_badges(self, state: Any) -> list[Badge]:
        """That in pictures, and then who is next."""
        player = self._next_player(state)
        return [{"picture": f"player-{player}"}] if player else []

    def _next_player(self, state: Any) -> int | None:
        waiting = state.player_count() and state.current_player() == PLAYERS
        return state.next_player() if waiting and not state.turn_goes_on() else None

    def _turn(self, state: Any) -> str:
        if player := self._next_player(state):
            return self.say("turn.next", ["reminder"] * state.needs_reminder(), {"player": player})
        return ""

    def ask_about(self, state: Any, piece: str) -> str:
        """The question that holding `blue` leads to, in a game that has one."""
        raise NotImplementedError

    def answers(self, state: Any, piece: str) -> dict[str, Job]:
        """What the buttons say to that question."""
        raise NotImplementedError

    def job(self, state: Any, action: str) -> Job | None:
        """None leaves it to the button's label on paper."""
        words = self.book.get(f"job.{action}")
        return Job(words, self.JOBS.get(action)) if words else None

    def menu_jobs(self, row: str | None, choice: Any) -> dict[str, Job]:
        """Those that change as a menu flow of the game's goes on."""
        return {}

    def ending(self, result: str) -> "Event":
        return (result,)

    def question(self, state: Any) -> str:
        return self.say("ask")

    def offer(self, state: Any, action: str) -> str:
        """A short label for a choice in referee mode. This reads it as `VERB [[name] space]`."""
        verb, *values = action.split()
        names = ("name", "space") if len(values) == 2 else ("space",)
        details = dict(zip(names, values, strict=False))
        return self.say(f"offer.{verb}", [*self.cases(details), state.phase], details)

    def short_offer(self, state: Any, action: str) -> str:
        """Beside its pictures: its space, or else all of it."""
        _, *values = action.split()
        return self.space_name(values[-1]) if values else self.offer(state, action)

    def space_name(self, space: str) -> str:
        """As the board has it."""
        return self.words.get(space, space)

    def opens_turn(self, event: "Event") -> bool:
        """Whether `replay` begins a new paragraph with it."""
        return False

    def badges(self, event: "Event") -> list[Badge]:
        """The event in pictures, for a child who cannot read the caption."""
        kind, *details = event
        pictures = self.BADGES.get(kind) or _SHARED_BADGES.get(kind, "")
        return [{"picture": name} for name in pictures.format(*details).split()]

    def ending_badges(self, event: "Event") -> list[Badge]:
        pictures = self.ENDINGS.get(event[0], "").format(*event[1:]).split()
        return [{"picture": name} for name in pictures] or self.badges(event)

    def facts(self, public: Mapping[str, Any]) -> Sequence[tuple[str, object]]:
        """The public state as (name, value), for a screen reader. A value of None is left out."""
        return []

    def say(
        self, key: str, cases: Sequence[str] = (), details: Mapping[str, object] | None = None
    ) -> str:
        """The phrase `KEY.CASE` for the first of `cases` that has one, or else `KEY`."""
        key = next((f"{key}.{case}" for case in cases if f"{key}.{case}" in self.book), key)
        words = {name: self.detail(name, value) for name, value in (details or {}).items()}
        sentence = self.book[key].format_map(words)
        return re.sub(r"\w", lambda first: first[0].upper(), sentence, count=1)

    def detail(self, name: str, value: object) -> object:
        """As it stands in a sentence."""
        return self.book.get(f"{name}.{value}", value)


def of(box: BaseBox, mode: str, language: str, options: "Options | None" = None) -> Story:
    return game_parts.subclass(box.game, "story", Story)(box, mode, language, options or {})
