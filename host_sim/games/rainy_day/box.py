"""A Rainy Day box as a summary, and tidied for the board and the editor."""

from typing import Any

from glowboard.engine.box import pile
from glowboard.games.rainy_day import CENTRE, LUCK_CARDS
from glowboard.games.rainy_day.base_screen import room_colours
from glowboard.games.rainy_day.box import Box
from glowboard.ui.lights import colour_names
from host_sim.files import box_forms, colour_warnings
from host_sim.files.box_forms import Doubt, counted
from host_sim.games.rainy_day import rooms
from host_sim.overlay import paints


class BoxForms(box_forms.BoxForms):
    box: Box

    def summary(self) -> list[str]:
        box = self.box
        spans = []
        for at, corner in enumerate(box.corners):
            first = box.room_of.index(at)
            last = first + box.room_of.count(at) - 1
            span = f"{box.name(first)} to {box.name(last)}, corner {box.name(corner)}"
            spans.append(f"{box.rooms[at]} room: {span}")
        cards = pile(LUCK_CARDS, box.luck_cards)
        return [
            f"spaces: {len(box.ring)}, with {box.ring.count('p')} paws",
            *spans,
            f"doors: {', '.join(map(box.name, box.doors))}",
            f"spinner numbers: {counted(box.spinner_numbers)}",
            f"spinner colours: {counted(box.spinner_colours)}",
            f"luck cards ({len(cards)}): {counted(cards)}",
        ]

    def warnings(self, language: str) -> list[Doubt]:
        lights = dict(zip(self.box.rooms, room_colours(self.box), strict=True))
        outer = {room: lights[room] for room in self.box.rooms[:CENTRE]}
        substitutes = colour_warnings.substitutes(outer, "rooms", language, self.box.game)
        return substitutes + colour_warnings.clashes(lights, "rooms", language, self.box.game)

    def tidy(self) -> dict[str, Any]:
        box = self.box
        marks = list(zip(box.ring, box.room_of, strict=False))
        cards = zip(LUCK_CARDS, box.luck_cards, strict=True)
        return {
            "game": box.game,
            "rooms": [
                {"colour": colour, "spaces": "".join(mark for mark, room in marks if room == at)}
                for at, colour in enumerate(box.rooms[:CENTRE])
            ],
            "doors": [box.name(door) for door in box.doors],
            "spinner_numbers": box.spinner_numbers,
            "spinner_colours": box.spinner_colours,
            "luck_cards": {kind: count for kind, count in cards if count},
        }

    def drawing_aids(self) -> dict[str, str]:
        """Each room's paint, since the firmware picks the colour of one that it does not know."""
        return {room: rooms.paint(self.box, room) for room in self.box.rooms[:CENTRE]}

    @staticmethod
    def editor_kit() -> dict[str, object]:
        lights = {name: colour_names.light(name) for name in colour_names.ENGLISH}
        known = {name: paints.of_light(light) for name, light in lights.items() if light}
        return {"luck_cards": LUCK_CARDS, "paints": known}
