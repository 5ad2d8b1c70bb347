"""The family's dice as a summary, and tidied and drawn for the editor."""

from typing import Any

from glowboard.games.dice import BLUE, WHITE, box_file, layout
from glowboard.games.dice.box import Box
from glowboard.ui.lights import colour_names
from host_sim.files import box_forms, colour_warnings
from host_sim.files.box_forms import Doubt, counted
from host_sim.games.dice import faces
from host_sim.overlay import helvetica, pen


class BoxForms(box_forms.BoxForms):
    box: Box

    def summary(self) -> list[str]:
        box = self.box
        words = {
            face for face in box.all_faces() if isinstance(face, str) and not faces.paint(face)
        }
        moves = "`step`" if box.chaser_face is None else f"{box.chaser_face} and on `step`"
        return [
            f"white die (roll): {counted(box.faces[WHITE])}",
            f"blue die: {counted(box.faces.get(BLUE, []))}",
            f"shown as words, not as colours: {counted(sorted(words))}",
            f"chaser: moves on {moves}; lost at step {box.chaser_spaces}"
            if box.chaser_spaces
            else "chaser: none",
        ]

    def warnings(self, language: str) -> list[Doubt]:
        found = []
        for die, sides in self.box.faces.items():
            place = "roll" if die == WHITE else "blue"
            lights = dict(zip(map(str, sides), layout.lights(self.box, sides), strict=True))
            colours = {face: lights[face] for face in lights if colour_names.english(face)}
            found += colour_warnings.substitutes(colours, place, language, self.box.game)
            found += colour_warnings.clashes(lights, place, language, self.box.game)
        return list({doubt.text: doubt for doubt in found}.values())

    def tidy(self) -> dict[str, Any]:
        box = self.box
        data: dict[str, Any] = {"game": box.game, "roll": box.faces[WHITE]}
        if BLUE in box.faces:
            data["blue"] = box.faces[BLUE]
        if box.chaser_spaces:
            face = {} if box.chaser_face is None else {"face": box.chaser_face}
            data["chaser"] = {**face, "spaces": box.chaser_spaces}
        return data

    def drawing_aids(self) -> dict[str, object]:
        dice = [[self._face(face, die) for face in sides] for die, sides in self.box.faces.items()]
        by_hand = not all(helvetica.printable(str(face)) for face in self.box.all_faces())
        return {"dice": dice, "spaces": self.box.chaser_spaces, "by_hand": by_hand}

    def _face(self, face: int | str, die: str) -> dict[str, object]:
        """As the overlay draws it, but for a word, which that would make too small for a phone."""
        if not faces.paint(face) and (isinstance(face, str) or face < 0):
            return {"word": str(face), "chased": face == self.box.chaser_face}
        return {"picture": pen.document(faces.picture(face, die, self.box), 116, 116, unit="")}

    @staticmethod
    def editor_kit() -> dict[str, object]:
        return {
            "colours": colour_names.ENGLISH,
            "fewest_faces": box_file.FEWEST_FACES,
            "most_faces": box_file.MOST_FACES,
        }
