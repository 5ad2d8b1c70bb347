"""A line for the terminal that the site can also say, in a parent's words and language."""

from typing import Any, Self


class Message(str):
    """It is `template` filled with `details`. The site has a phrase of its own for each `key`.

    A message that only the site says needs no template.
    """

    key: str
    details: dict[str, Any]

    def __new__(cls, key: str, template: str = "", /, **details: object) -> Self:
        message = super().__new__(cls, template.format(**details))
        message.key, message.details = key, details
        return message
