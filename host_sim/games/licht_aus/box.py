"""A Licht aus! box as a summary, and tidied for the board and the editor."""

from collections import Counter
from typing import Any

from glowboard.config import fields
from glowboard.games.licht_aus import EVENTS, FACES
from glowboard.games.licht_aus.box import HOUSE_RULES, Box
from host_sim import phrases
from host_sim.files import box_forms
from host_sim.files.box_forms import Doubt, counted


def corridor_lengths(box: Box) -> dict[str, int]:
    """In track order. From the file, since a corridor's name may itself end in a digit."""
    typed = fields.mapping(box.data["corridors"], "", (), None)
    names = sorted(typed, key=lambda name: (name != "m", name))
    return {name: fields.number(typed[name], "", 1, len(box.spaces)) for name in names}


class BoxForms(box_forms.BoxForms):
    box: Box

    def summary(self) -> list[str]:
        box = self.box
        return [
            f"stairs: {box.stairs}",
            f"spaces: {len(box.spaces)}, with {box.middle} in the middle corridor",
            f"doors: {', '.join(box.spaces[door] for door in box.doors)}",
            f"white die: {counted(box.white_die)}",
            f"blue die: {counted(box.blue_die)}",
            f"event cards ({len(box.events)}): {counted(box.events)}",
            f"house rules: {counted(rule for rule in HOUSE_RULES if getattr(box, rule))}",
        ]

    def warnings(self, language: str) -> list[Doubt]:
        """The firmware asks only that every space leads to the doors, not that any leads to it."""
        say = phrases.load("editor", language, self.box.game)
        reached = self._reached()
        found = []
        for name, length in corridor_lengths(self.box).items():
            spaces = (f"{name}{at + 1}" for at in range(length))
            if cut_off := tuple(space for space in spaces if space not in reached):
                phrase = say["no-way-in"] if len(cut_off) == length else say["no-way-to"]
                text = phrase.format(name=name.upper(), space=cut_off[0].upper())
                found.append(Doubt(text, "links", cut_off))
        return found

    def _reached(self) -> set[str]:
        """From the animals' start."""
        found = {0}
        while more := {end for space in found for end in self.box.ahead[space]} - found:
            found |= more
        return {self.box.spaces[space] for space in found}

    def tidy(self) -> dict[str, Any]:
        box = self.box
        links: Any = box.data.get("links", [])
        return {
            "game": box.game,
            "stairs": box.stairs,
            "corridors": corridor_lengths(box),
            "links": list(dict.fromkeys(" ".join(link.split()) for link in links)),
            "doors": [box.spaces[door] for door in box.doors],
            "white_die": box.white_die,
            "blue_die": box.blue_die,
            "events": dict(Counter(box.events)),
            "house_rules": {rule: getattr(box, rule) for rule in HOUSE_RULES},
        }

    @staticmethod
    def editor_kit() -> dict[str, object]:
        return {"faces": FACES, "events": EVENTS, "house_rules": HOUSE_RULES}
