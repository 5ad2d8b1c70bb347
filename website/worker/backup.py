"""A file that the family brings: a backup of all that the site keeps, or their settings.

It is checked whole before the page replaces anything. docs/site.md has the format.
"""

import base64
import json
from contextlib import suppress
from typing import Any

from glowboard import games
from glowboard.config import MOST_BYTES, settings
from glowboard.config.errors import InputError
from glowboard.config.json import parse
from glowboard.config.text import to_utf8
from glowboard.config.user_files import UserFiles
from glowboard.engine.save import Save
from glowboard.games import boxes
from host_sim.files import checked_settings
from host_sim.phrases.errors import explain
from host_sim.session import editor
from host_sim.session.memory_flash import MemoryFlash
from website.worker import page

KEY, VERSION = "glowboard-backup", 1


def make(files: page.Files, notes: dict[str, str]) -> str:
    """`notes` are what the pages keep for themselves, such as the editor's drafts."""
    return json.dumps({KEY: VERSION, "files": files, "notes": notes}, indent=1) + "\n"


def read(content: str, language: str) -> dict[str, object]:
    """Gives `files` and `notes`, or `settings`, or else a `problem` or the key of a `refusal`."""
    data = base64.b64decode(content)
    try:
        if KEY.encode() in (text := to_utf8(data)):
            return _backup(text)
        parsed = parse(data) if len(data) <= MOST_BYTES else None
        keys = set(parsed) if isinstance(parsed, dict) else set()
        if "game" in keys:
            return {"refusal": "is-a-box"}
        if not keys & set(settings.KEYS):
            return {"refusal": "not-ours"}
        return {"settings": editor.settings_text(checked_settings(parsed))}
    except InputError as error:
        return {"problem": explain(error, language)}


def _backup(data: bytes) -> dict[str, object]:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        backup = json.loads(data)
        if backup[KEY] > VERSION:
            return {"refusal": "newer"}
        notes: dict[str, Any] = backup["notes"]
        for note in notes.values():
            json.loads(note)
        flash = MemoryFlash(page.decoded(backup["files"]))
        _check(flash)
        return {"files": page.encoded(flash.files), "notes": notes}
    return {"refusal": "damaged"}


def _check(flash: MemoryFlash) -> None:
    own, save = UserFiles(flash), Save(flash)
    for game in games.GAMES:
        boxes.own(own, game)
    save.load(boxes.saved_match)
    if problem := save.problem or next(iter(own.problems.values()), None):
        raise problem
