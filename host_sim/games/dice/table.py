"""The dice and the chaser, as the page follows them."""

from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.games.dice import BLUE, WHITE
from host_sim.session import table

if TYPE_CHECKING:
    from glowboard.engine.state import Event

_CHANGES = {WHITE: "roll", BLUE: "blue", "chaser": "chaser", "won": "result", "lost": "result"}


class Table(table.Table):
    AT_ONCE = ("won", "lost")
    ROLLS: ClassVar = {WHITE: ["roll"], BLUE: ["roll-blue"]}

    def follow(self, table: dict[str, Any], event: "Event", after: dict[str, Any]) -> None:
        if key := _CHANGES.get(event[0]):
            table[key] = after[key]
