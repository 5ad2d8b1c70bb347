"""The overlay of the dice game: each face above its LED, and the chaser's path."""

from typing import Any, ClassVar

from glowboard.games.dice import BLUE, WHITE
from glowboard.games.dice.box import Box
from host_sim.games.dice import faces
from host_sim.overlay import design, pen
from host_sim.overlay.art import parts
from host_sim.overlay.design import Cell


class Design(design.Design):
    MASCOTS = ("white-die", "blue-die", "colour-die", "chaser")
    BUTTON_JOBS: ClassVar = {"step-button": "chaser"}

    box: Box

    @classmethod
    def unused_buttons(cls, box: Box) -> list[str]:
        return ["blue-button"] * (BLUE not in box.faces) + ["step-button"] * (not box.chaser_spaces)

    @classmethod
    def card_lights(cls, box: Box, mode: str) -> list[str]:
        dice = [f"{die}-die" for die in box.faces]
        return [*dice, *["chaser", "end"] * bool(box.chaser_spaces), "we-won"]

    def cell(self, zone: str, label: Any) -> Cell:
        if zone == "chaser":
            return self._space(label)
        field = self.field(zone, f"{zone}-die", parts.GREY if zone == WHITE else parts.BLUE)
        # A colour's name is for those who cannot tell it, and for a printer without colours.
        caption = faces.name(label, self.words) if faces.paint(label) else ""
        return Cell(field, faces.picture(label, zone, self.box), caption)

    def _space(self, number: int) -> Cell:
        field = self.field("chaser", "chaser", parts.PURPLE)
        paint = pen.tint(parts.PURPLE, 0.6)
        foot = design.trail(number, parts.PURPLE)
        if number < self.box.chaser_spaces:
            return Cell(field, pen.place(parts.badge(number, paint), 50, 52, 82), "", foot, True)
        art = pen.place(self.art["end"], 46, 47, 94) + parts.tag(number, paint)
        return Cell(field, art, self.words["end"], foot)
