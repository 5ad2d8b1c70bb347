"""What lies open on the players' table, event by event, and where on it a choice is."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from glowboard.app.view import DeviceView, MatchView
from host_sim.common import game_parts

if TYPE_CHECKING:
    from glowboard.engine.state import Event


class Target(NamedTuple):
    """How the page offers an action to a finger."""

    pictures: Sequence[str]  # on its tile, below the caption
    space: str | None = None  # the board's `data-space`
    piece: str | None = None  # its `data-piece`, if tapping a piece means the action too


class TurnedOver(NamedTuple):
    space: str
    picture: str
    secret: bool = False  # whether all but one player must look away


class Table:
    """A game's `table.py` has a subclass, if its page has a board."""

    # The kinds of event that hold no surprise. Any other waits until its show has revealed it.
    AT_ONCE: ClassVar[Sequence[str]] = ()
    # For a zone of the strip, the actions that roll or spin it. A tap there takes one of them.
    ROLLS: ClassVar[Mapping[str, Sequence[str]]] = {}

    def of(self, state: Any) -> dict[str, Any]:
        """The public state, and whatever else the board draws."""
        public: dict[str, Any] = state.public_state()
        return public

    def follow(self, table: dict[str, Any], event: "Event", after: dict[str, Any]) -> None:
        """Change the table as that event does. `after` is the table at the end of its action."""

    def target(self, state: Any, action: str) -> Target | None:
        """None for an action that needs no tile, since it is all that a button could do."""
        return None

    def turned_over(self, event: "Event", secret: str | None) -> TurnedOver | None:
        """What lies face-up during that event's show. `secret` is the screen's."""
        return None


def of(game: str) -> Table:
    return game_parts.subclass(game, "table", Table)()


def revealed(view: DeviceView, match: MatchView) -> "list[Event]":
    """The event whose show is running, once the players know it."""
    event = match.showing
    known = event and (event[0] in of(match.game).AT_ONCE or not view.in_suspense)
    return [event] if event and known else []


def now(view: DeviceView, match: MatchView) -> dict[str, Any]:
    """Never ahead of the caption, and never behind it."""
    own = of(match.game)
    table = own.of(match.shown_state())
    if events := [*match.fresh_events, *revealed(view, match)]:
        after = own.of(match.state_after_show())
        for event in events:
            own.follow(table, event, after)
    return table
