from glowboard.config import fields
from glowboard.engine.box import BaseBox

KEYS = ("game",)


class Box(BaseBox):
    game = "coin"


def read(data):
    box = Box()
    box.data = fields.mapping(data, "", KEYS)
    return box
