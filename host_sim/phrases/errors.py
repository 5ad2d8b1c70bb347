"""An input error as a sentence in the family's language."""

from functools import cache

from glowboard.config.errors import InputError, printable
from glowboard.games import GAMES
from host_sim import phrases


def explain(error: InputError, language: str) -> str:
    book = all_phrases(language)
    details = [book.get(f"detail.{detail}", detail) for detail in error.details]
    cause = book.get(error.cause, error.cause).format(*details)
    parts = [part for part in (error.file, _place(error.place, book), cause) if part]
    sentence = printable(": ".join(parts)) + "." * (cause[-1] != "?")
    return sentence if error.file else sentence[0].upper() + sentence[1:]


@cache
def all_phrases(language: str) -> dict[str, str]:
    """Of every game, since an error does not say whose it is. So their keys must not clash."""
    return {
        key: phrase
        for game in GAMES
        for key, phrase in phrases.load("errors", language, game).items()
    }


def _place(place: str, book: dict[str, str]) -> str:
    """By the editor's name for it. A place such as `KEY.2` has the phrase `place.KEY.one`."""
    key, *rest = place.replace("line ", "line.").split(".")
    if rest and f"place.{key}.one" in book:
        return book[f"place.{key}.one"].format(rest[0])
    return book.get(f"place.{key}", place)
