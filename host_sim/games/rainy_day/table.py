"""The cats, the dog and the mice, as the page follows them."""

from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.games.rainy_day import rules
from host_sim.session import table
from host_sim.session.table import Target, TurnedOver

if TYPE_CHECKING:
    from glowboard.engine.state import Event

_MARKS = {"c": "bone", "p": "paws"}
_VERBS = {"peek": "keyhole", "show": "mice-run", "flee": "bone"}


class Table(table.Table):
    AT_ONCE = ("deal", "go", "peek", "catch", "won", "winner")
    ROLLS: ClassVar = {"number": ["spin-number", "spin"], "room": ["spin-dog"]}

    def of(self, state: Any) -> dict[str, Any]:
        """`decider` is the active cat, except while another must choose where to flee."""
        public = super().of(state)
        if not isinstance(state, rules.State):
            return public
        if state.phase == "deal":
            dealt = public["mice"].items()
            public["mice"] = {space: "undealt" if it == "down" else it for space, it in dealt}
        decider = public["active"] and state.players[state.decider()]
        return public | {"decider": decider, "robots": dict(state.robots)}

    def follow(self, table: dict[str, Any], event: "Event", after: dict[str, Any]) -> None:
        match event:
            case ("spin", number) if "spin" in table:
                table["spin"] = number
            case ("dog-spin", room) if "spin" in table:
                table["dog"] = room
            case ("dog", room):
                table["dog"] = room
            case ("first" | "turn", cat):
                table["active"] = table["decider"] = cat
            case ("go" | "flee", cat, _, space, *_):
                table["cats"][cat] = space
            case ("deal", space, _) | ("hide", _, space):
                table["mice"][space] = after["mice"][space]
            case ("flip" | "show", _, space, colour):
                table["mice"][space] = after["mice"].get(space, colour)
            case ("catch", cat, space, count):
                del table["mice"][space]
                table["caught"][cat] = count
            case ("luck", cat, "nap"):
                table["napping"] = [it for it in table["cats"] if it in (cat, *table["napping"])]
            case ("nap", cat):
                table["napping"].remove(cat)
            case ("won" | "winner", *_):
                table["result"] = after["result"]

    def target(self, state: Any, action: str) -> Target | None:
        if not isinstance(state, rules.State):
            return None
        public = self.of(state)
        match action.split():
            case ["spin"]:
                return None
            case ["flip"]:
                return Target(["flip"], public["cats"][public["active"]])
            case ["go", "centre"]:
                return Target(["centre"], "centre")
            case ["go", space] if mouse := public["mice"].get(space):
                return Target(["mouse" if mouse == "down" else f"mouse-{mouse}"], space)
            case ["go", space]:
                return Target([_MARKS.get(state.box.ring[state.box.space(space)], "luck")], space)
            case [verb, space]:
                return Target([_VERBS[verb]], space)
        return Target([action])

    def turned_over(self, event: "Event", secret: str | None) -> TurnedOver | None:
        match event:
            case ("flip" | "show", _, space, colour):
                return TurnedOver(space, f"mouse-{colour}")
            case ("peek", _, space):
                return TurnedOver(space, f"mouse-{secret}" if secret else "keyhole", secret=True)
        return None
