"""The counted walk, as a transcript's header and as a flag of `glowboard overlay`."""

from typing import ClassVar

from glowboard.config import fields
from glowboard.config.errors import InputError
from glowboard.engine.box import MOST_SPACES
from glowboard.games.licht_aus.box import MOST_STAIRS
from glowboard.games.licht_aus.manifest import WALK
from glowboard.games.manifest import Option
from host_sim.files import options

_PARTS = ("STAIRS", "CORRIDOR")


class TypedOptions(options.TypedOptions):
    FLAGS: ClassVar = {
        "overlay": {
            WALK.name: {
                "nargs": 2,
                "metavar": _PARTS,
                "help": "the caretaker's spaces, as counted on the device (companion mode)",
            }
        }
    }

    def read(self, option: Option, place: str, words: list[str]) -> object:
        if option is not WALK:
            return super().read(option, place, words)
        if len(words) != 2:
            raise InputError(place, "this must be the stairs and the corridor, as in walk: 4 12")
        # After a flag, an error can name the number as `--help` does.
        stairs, middle = (f"{place} {name}" if place.startswith("--") else place for name in _PARTS)
        return [
            fields.number(words[0], stairs, 0, MOST_STAIRS),
            fields.number(words[1], middle, 1, MOST_SPACES),
        ]
