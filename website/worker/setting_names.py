"""A setting and its value in the family's words, and not in those of the file."""

from pathlib import Path

from glowboard.games import DEFAULT
from host_sim import phrases
from host_sim.overlay import pictures
from host_sim.phrases.errors import name_of


def title(key: str, language: str) -> str:
    name = name_of(key, language)
    return name[0].upper() + name[1:]


def shown(key: str, value: object, language: str) -> str:
    say = phrases.read(Path(__file__).parent, "values", language)
    words = phrases.load("words", language)
    match value:
        case None | bool():
            return say[str(value).lower()]
        case list() if key == "layout.track":
            return say["track"].format(first=value[0], last=value[-1])
        case list():
            return ", ".join(shown(key, each, language) for each in value)
        case dict():
            game = value.get("game", DEFAULT)
            return words.get(pictures.of_choice("way", (game, value.get("mode", ""))), words[game])
    if key.startswith("pins."):
        return f"GP{value}"
    return words.get(f"{key}-{value}", str(value)) if isinstance(value, str) else str(value)


def describe(key: str, old: object, new: object, language: str) -> str:
    return f"{title(key, language)}: {shown(key, old, language)} → {shown(key, new, language)}"
