"""Where a colour that a box names does not get a light of its own."""

from collections.abc import Mapping
from itertools import combinations

from glowboard.ui.lights import colour_names
from host_sim import phrases
from host_sim.files.box_forms import Doubt


def substitutes(lights: Mapping[str, int], place: str, language: str, game: str) -> list[Doubt]:
    """`lights` has the light that each word gets, and each word is meant as a colour."""
    say, words = phrases.load("editor", language), phrases.load("words", language, game)
    found = []
    for name, light in lights.items():
        meant, shown = colour_names.english(name), _name_of(light)
        if meant != shown:
            phrase = say["colour-unlit"] if meant else say["colour-unknown"]
            text = phrase.format(name=_called(name, words), light=words[f"colour-{shown}"])
            found.append(Doubt(text, place, (name,)))
    return found


def clashes(lights: Mapping[str, int], place: str, language: str, game: str) -> list[Doubt]:
    """Of the words in one row of LEDs. Two that are no colours are not expected to differ."""
    say, words = phrases.load("editor", language), phrases.load("words", language, game)

    def text(name: str, other: str) -> str:
        return say["colour-twice" if name == other else "colour-clash"].format(
            name=name, other=other
        )

    return [
        Doubt(text(_called(name, words), _called(other, words)), place, (name, other))
        for name, other in combinations(lights, 2)
        if lights[name] == lights[other]
        and (colour_names.english(name) or colour_names.english(other))
    ]


def _called(name: str, words: Mapping[str, str]) -> str:
    """As the editor offers it. Any other word stays as the family wrote it."""
    return words.get(name if name == "centre" else f"colour-{name}", name)


def _name_of(light: int) -> str:
    return next(
        name
        for name in colour_names.ENGLISH
        for shade in ("", "light ", "dark ")
        if colour_names.light(shade + name) == light
    )
