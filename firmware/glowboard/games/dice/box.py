"""The family's dice and their chaser."""

from glowboard.engine.box import BaseBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    Face = int | str


class Box(BaseBox):
    faces: "dict[str, list[Face]]"  # of WHITE, and of BLUE if there is a blue die
    chaser_spaces: int  # 0 if there is no chaser
    chaser_face: "Face | None"  # None if only `step` moves him

    def all_faces(self) -> "list[Face]":
        return [face for die in self.faces.values() for face in die]
