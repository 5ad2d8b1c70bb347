"""The cats and their robots as a transcript's headers, and the flags of `glowboard odds`."""

from typing import ClassVar

from glowboard.config import fields
from glowboard.config.errors import InputError
from glowboard.games.manifest import Option
from glowboard.games.rainy_day import COLOURS
from glowboard.games.rainy_day.manifest import CATS_IN_PLAY, ROBOT_SEATS, ROBOTS, VARIANT
from host_sim.files import options
from host_sim.odds.playing import KINDS


class TypedOptions(options.TypedOptions):
    FLAGS: ClassVar = {
        "odds": {
            "players": {"type": int, "choices": range(2, len(COLOURS) + 1), "help": "default: 4"},
            "variant": {"type": str.lower, "choices": VARIANT.choices, "help": "default: standard"},
            "rivals": {
                "type": str.lower,
                "choices": KINDS,
                "help": "the other cats; default: child",
            },
        }
    }

    def read(self, option: Option, place: str, words: list[str]) -> object:
        if option is CATS_IN_PLAY:
            cats = _cats(words, place)
            if len(cats) < 2:
                cause = "there must be two or more players of {}"
                raise InputError(place, cause, ", ".join(COLOURS))
            return cats
        if option is ROBOT_SEATS:
            if len(words) % 2:
                cause = "this must be cats and who plays them, as in seats: pink=child"
                raise InputError(place, cause)
            cats = _cats(words[::2], place)
            robots = [fields.word(word, place, ROBOTS) for word in words[1::2]]
            return dict(zip(cats, robots, strict=True))
        return super().read(option, place, words)


def _cats(words: list[str], place: str) -> list[str]:
    return fields.distinct([fields.word(word, place, COLOURS) for word in words], place)
