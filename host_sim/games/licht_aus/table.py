"""The school, the dice and the two rows of event cards, as the page follows them."""

from typing import TYPE_CHECKING, Any, ClassVar

from glowboard.games.licht_aus import rules
from host_sim.session import table
from host_sim.session.table import Target, TurnedOver

if TYPE_CHECKING:
    from glowboard.engine.state import Event

_REPORTS = {"caught": "caught", "home": "home", "freed": "out"}


class Table(table.Table):
    AT_ONCE = ("pick", "caught", "free", "freed", "home", "won", "lost")
    ROLLS: ClassVar = {"white": ["roll", "white"], "blue": ["roll-blue"]}

    def of(self, state: Any) -> dict[str, Any]:
        """A card's number lets the page move it, and says nothing of its face."""
        public = super().of(state)
        if not isinstance(state, rules.State):
            return public
        # The card lies face-up until the dice roll.
        face_up = state.card and not state.white
        return public | {
            "row": [None if card == rules.TAKEN else card for card in state.row],
            "second_row": state.second_row[:],
            "card": [(state.second_row or state.row)[-1], state.card] if face_up else None,
        }

    def follow(self, table: dict[str, Any], event: "Event", after: dict[str, Any]) -> None:
        match event:
            case ("white", face):
                table.update(white=face, blue=None)
                if "card" in table:
                    table["card"] = None
            case ("blue", face):
                table["blue"] = face
            case ("caretaker", steps):
                table.update(caretaker=steps, white=after["white"], blue=after["blue"])
            case ("move", animal, _, space) | ("free", animal, space):
                table["animals"][animal] = space
            case (kind, animal, *_) if kind in _REPORTS:
                table["animals"][animal] = _REPORTS[kind]
            case ("found", _, space, child):
                table["doors"][space] = child
            case ("pick", slot):
                table["second_row"].append(table["row"][slot - 1])
                table["row"][slot - 1] = None
                table["slots"].remove(slot)
                table.update(white=None, blue=None, card=None)
            case ("card", _):
                table["card"] = after["card"]
            case ("new-row",):
                table.update({key: after[key] for key in ("row", "second_row", "slots")})
            case ("won" | "lost" as result,):
                table["result"] = result

    def target(self, state: Any, action: str) -> Target | None:
        if not isinstance(state, rules.State):
            return None
        match action.split():
            case ["white"]:
                return Target([], "die white")
            case ["keep"]:
                return Target(["keep"], "die white")
            case ["roll-blue"]:
                return Target(["blue-die"], "die blue")
            case ["pick", slot]:
                return Target(["card"], f"card {slot}")
            case [_, animal, "home"]:
                return Target([f"home-{animal}"], f"home {animal}", animal)
            case [verb, animal, space]:
                return Target(["free"] * (verb == "free") + [animal], space, animal)
        return Target([action])

    def turned_over(self, event: "Event", secret: str | None) -> TurnedOver | None:
        return TurnedOver(*event[2:]) if event[0] in ("child", "found") else None
