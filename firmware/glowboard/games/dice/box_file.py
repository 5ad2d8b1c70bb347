"""Checks `dice.json`."""

from glowboard.config import fields
from glowboard.config.errors import InputError, printable, quoted
from glowboard.engine.box import MOST_SPACES
from glowboard.games.dice import BLUE, WHITE
from glowboard.games.dice.box import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.games.dice.box import Face

KEYS = ("game", "roll", "blue", "chaser")
FEWEST_FACES, MOST_FACES = 2, 20
MOST_LETTERS = 16
_LARGEST_NUMBER = 999

# A face is written into the save, where ";" ends an action, and into transcripts, where "#"
# begins a comment and unusual spaces are dropped. A comma most likely has two faces in one.
_RESERVED = ",;#\xa0\u1680\u202f\u205f\u3000\ufeff"


def read(data: object) -> Box:
    box = Box()
    box.data = data = fields.mapping(data, "", KEYS[:2], KEYS[2:])
    box.faces = {WHITE: _die(data["roll"], "roll")}
    if data.get("blue") is not None:
        box.faces[BLUE] = _die(data["blue"], "blue")
    box.chaser_spaces, box.chaser_face = 0, None
    if data.get("chaser") is not None:
        _read_chaser(box, data["chaser"])
    return box


def _die(data: object, place: str) -> "list[Face]":
    if isinstance(data, list) and not FEWEST_FACES <= len(data) <= MOST_FACES:
        raise InputError(
            place, "a die has {} to {} faces, not {}", FEWEST_FACES, MOST_FACES, len(data)
        )
    typed = fields.items(data, place, FEWEST_FACES, MOST_FACES)
    return [_face(face, place + "." + str(at + 1)) for at, face in enumerate(typed)]


def _face(value: object, place: str) -> "Face":
    if value is None or isinstance(value, (bool, list, dict)):
        raise _no_face(value, place)
    if not isinstance(value, str) or fields.whole_number(value) is not None:
        return fields.number(value, place, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    for letter in value:
        if letter in _RESERVED or "\u2000" <= letter <= "\u200b" or printable(letter) != letter:
            raise InputError(place, "a face cannot hold the character {}", quoted(letter))
    word = " ".join(value.split())
    if not 0 < len(word) <= MOST_LETTERS:
        raise _no_face(word, place)
    return word


def _no_face(value: object, place: str) -> InputError:
    return InputError(
        place,
        "{} must be a number, or a word of 1 to {} letters",
        fields.described(value),
        MOST_LETTERS,
    )


def _read_chaser(box: Box, data: object) -> None:
    chaser = fields.mapping(data, "chaser", ("spaces",), ("face",))
    box.chaser_spaces = fields.number(chaser["spaces"], "chaser.spaces", 1, MOST_SPACES)
    if chaser.get("face") is not None:
        box.chaser_face = face = _face(chaser["face"], "chaser.face")
        if face not in box.all_faces():
            words = [one for one in box.all_faces() if isinstance(one, str)]
            fields.refuse_misspelt(str(face), "chaser.face", words)
            raise InputError("chaser.face", "no die has the face {}", quoted(str(face)))
