"""The family's own files. A bad one is left as it is and reported, and the default is used."""

from glowboard.config import MOST_BYTES, settings
from glowboard.config.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from glowboard.ports import Storage

    _Content = TypeVar("_Content")


class UserFiles:
    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.problems: dict[str, InputError] = {}  # by file
        self.settings = self.read(settings.FILE, settings.Settings) or settings.Settings({})

    def read(self, name: str, check: "Callable[[object], _Content]") -> "_Content | None":
        """What `check` makes of the file's JSON. None if there is no such file or it is bad."""
        self.problems.pop(name, None)
        try:
            data = self.storage.read(name, MOST_BYTES + 1)
            if data is None:
                return None
            from glowboard.config.json import parse  # late, since most Picos have no such file

            return check(parse(data))
        except InputError as error:
            self.report(name, error)
        except (OSError, MemoryError) as error:
            self.report(name, InputError("", "the file cannot be read ({})", error))
        return None

    def report(self, name: str, error: InputError) -> None:
        """The warning light stays on until the file is read again."""
        self.problems[name] = error.within(name)
