"""Where a colour that a box names does not get a light of its own."""

from collections.abc import Mapping
from itertools import combinations

from glowboard.ui.lights import colour_names
from host_sim import phrases


def substitutes(lights: Mapping[str, int], language: str) -> list[str]:
    """`lights` has the light that each word gets, and each word is meant as a colour."""
    say, words = phrases.load("editor", language), phrases.load("words", language)
    found = []
    for name, light in lights.items():
        meant, shown = colour_names.english(name), _name_of(light)
        if meant != shown:
            phrase = say["colour-unlit"] if meant else say["colour-unknown"]
            found.append(phrase.format(name=name, light=words[f"colour-{shown}"]))
    return found


def clashes(lights: Mapping[str, int], language: str) -> list[str]:
    """Of the words in one row of LEDs. Two that are no colours are not expected to differ."""
    return [
        phrases.load("editor", language)["colour-clash"].format(name=name, other=other)
        for name, other in combinations(lights, 2)
        if lights[name] == lights[other]
        and (colour_names.english(name) or colour_names.english(other))
    ]


def _name_of(light: int) -> str:
    return next(
        name
        for name in colour_names.ENGLISH
        for shade in ("", "light ", "dark ")
        if colour_names.light(shade + name) == light
    )
