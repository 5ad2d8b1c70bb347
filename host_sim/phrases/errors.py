"""An input error as a sentence in the family's language.

In `errors.json`, `place.KEY` names a key of a file, with `one` for any number or name within it.
`at.KEY.CAUSE` says a cause more plainly there. A placeholder can ask for a form: see `_Wording`.
"""

from functools import cache
from string import Formatter

from glowboard.config.errors import InputError, printable
from glowboard.games import GAMES
from host_sim import phrases


def explain(error: InputError, language: str) -> str:
    parts = (error.file, name_of(error.place, language), cause(error, language))
    sentence = printable(": ".join(part for part in parts if part))
    return sentence if error.file else sentence[0].upper() + sentence[1:]


def cause(error: InputError, language: str) -> str:
    """The sentence's end, for a page that has its own name for the place."""
    book = all_phrases(language)
    phrase = book.get(f"at.{error.place}.{error.cause}") or book.get(error.cause, error.cause)
    details = [book.get(f"detail.{detail}", detail) for detail in error.details]
    text = printable(_Wording(language).format(phrase, *details))
    return text + "." * (text[-1] != "?")


@cache
def all_phrases(language: str, topic: str = "errors") -> dict[str, str]:
    """Of every game, since an error does not say whose it is. So their keys must not clash."""
    return {
        key: phrase for game in GAMES for key, phrase in phrases.load(topic, language, game).items()
    }


def name_of(place: str, language: str) -> str:
    """By the most exact phrase that there is for it."""
    book = all_phrases(language)
    parts = place.replace("line ", "line.").split(".")
    for length in range(len(parts), 0, -1):
        if exact := book.get(".".join(["place", *parts[:length]])):
            return exact
        for at in range(1, length):
            if general := book.get(
                ".".join(["place", *parts[:at], "one", *parts[at + 1 : length]])
            ):
                return _Wording(language).format(general, parts[at])
    return place


class _Wording(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        text = str(value)
        match format_spec:
            case "capitals":  # as a drawing labels it
                return text.upper()
            case "word":  # as the page calls it
                return self._meaning(text) or text
            case "pin":  # the part that is wired to it
                return name_of(f"pins.{text.replace('piece', 'pieces.')}", self._language)
            case "keys":  # as a file must spell them, each with its meaning
                return ", ".join(map(self._glossed, text.split(", ")))
        return format(value, format_spec)

    def _meaning(self, key: str) -> str | None:
        key, words = key.strip('"'), all_phrases(self._language, "words")
        book = all_phrases(self._language)
        found = (book.get(f"key.{key}"), book.get(f"place.{key}"), words.get(f"colour-{key}"))
        return next(filter(None, found), words.get(key))

    def _glossed(self, key: str) -> str:
        meaning = self._language != "en" and self._meaning(key)
        return f"{key} ({meaning})" if meaning and meaning != key.strip('"') else key
