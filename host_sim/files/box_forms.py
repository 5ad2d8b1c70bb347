"""A checked box in the forms that people get: a summary, and a tidy file."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from glowboard.engine.box import BaseBox
from glowboard.games import boxes
from host_sim.common import game_parts


class Doubt(NamedTuple):
    """Something that plays, but not as the family may expect."""

    text: str
    place: str  # the key of the box file
    details: tuple[str, ...]  # what it is about there, for the editor to point at


class BoxForms:
    """A game's `box.py`, if it has one, has a subclass."""

    def __init__(self, box: BaseBox) -> None:
        self.box = box

    def summary(self) -> list[str]:
        """Lines for `glowboard check`, for a parent to hold against the board."""
        return []

    def warnings(self, language: str) -> list[Doubt]:
        return []

    def tidy(self) -> dict[str, Any]:
        """The file's content, the same however it was typed."""
        return self.box.data

    def drawing_aids(self) -> object:
        """What the game's page scripts need besides `tidy` to draw this box."""
        return None

    @staticmethod
    def editor_kit() -> dict[str, object]:
        """What the game's editor script needs to know, such as the kinds of cards."""
        return {}

    def text(self) -> str:
        """A key a line, for whoever opens the file."""
        lines = [
            f'  "{key}": {json.dumps(value, ensure_ascii=False)}'
            for key, value in self.tidy().items()
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"


def of(box: BaseBox) -> BoxForms:
    return game_parts.subclass(box.game, "box", BoxForms)(box)


def is_stand_in(box: BaseBox) -> bool:
    """Whether it equals the shipped box, ignoring its file's layout and any cached values."""
    shipped = vars(boxes.stand_in(box.game))
    return all(getattr(box, name) == shipped[name] for name in shipped if name not in box.AS_TYPED)


def counted(things: Iterable[object]) -> str:
    """As in "red (x2), green"."""
    counts = Counter(things).items()
    return ", ".join(f"{thing}" + (f" (x{n})" if n > 1 else "") for thing, n in counts) or "none"
