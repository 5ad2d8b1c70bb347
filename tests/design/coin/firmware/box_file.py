from glowboard.config import fields
from glowboard.engine.box import BaseBox

KEYS = ("game",)


def read(data):
    box = BaseBox()
    box.data = fields.mapping(data, "", KEYS)
    return box
