"""A box from the editor's form or from a file that it opens, with errors that suit each."""

import re

from glowboard.config import json
from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.engine.box import BaseBox
from glowboard.games import boxes


def from_form(data: bytes) -> BaseBox:
    """The form writes a key a line. The parent never sees those lines, so an error gets the key."""
    try:
        return boxes.from_bytes(data)
    except InputError as error:
        if line := re.fullmatch(r"line (\d+)", error.place):
            keys = dict(enumerate(re.findall(rb'(?m)^(?:"(\w+)":)?', data), 1))
            error.place = keys.get(int(line[1]), b"").decode()
        raise


def from_file(data: bytes) -> BaseBox:
    """The editor saves two files, and it is easy to open the wrong one."""
    content = json.parse(data)
    if content and _are_settings(content):
        raise InputError("", "this is a settings file, not a box")
    return boxes.from_data(content)


def _are_settings(content: object) -> bool:
    try:
        Settings(content)
    except InputError:
        return False
    return True
