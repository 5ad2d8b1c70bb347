"""The error for bad input, and how typed text may be shown."""


class InputError(Exception):
    """Bad input. The cause is a template, so that the page can say it in another language."""

    def __init__(self, place: str, cause: str, *details: object) -> None:
        self.file = ""
        self.place = place
        self.cause = cause
        self.details = details

    def within(self, file: str) -> "InputError":
        self.file = self.file or file
        return self

    def __str__(self) -> str:
        parts = (self.file, self.place, self.cause.format(*self.details))
        return printable(": ".join([part for part in parts if part]))


def printable(text: str) -> str:
    """With "?" for each character that could control a terminal or reorder a line."""
    return "".join(["?" if _is_control(ord(letter)) else letter for letter in text])


def _is_control(code: int) -> bool:
    return (
        code < 0x20
        or 0x7F <= code < 0xA0
        or 0x200E <= code <= 0x200F
        or 0x2028 <= code <= 0x202E
        or 0x2066 <= code <= 0x2069
        or 0xD800 <= code <= 0xDFFF
    )


def quoted(word: str) -> str:
    return '"' + (word if len(word) <= 40 else word[:40] + "...") + '"'
