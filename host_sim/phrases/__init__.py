"""What the page and the paper say: a file for each topic, holding key -> language -> phrase.

Those here are shared. A game's own are in its folder's `phrases/`, and replace any of the same key.
"""

import json
from functools import cache
from pathlib import Path

from glowboard import games
from host_sim.common import game_parts

LANGUAGES = ("en", "de", "es")


@cache
def load(topic: str, language: str, game: str | None = None) -> dict[str, str]:
    """The shared phrases, the names of all games for the menu, and the phrases of `game`."""
    book = read(Path(__file__).parent, topic, language)
    for listed in games.GAMES:
        theirs = of_game(topic, language, listed)
        ways = [f"way-{listed}-{mode}" for mode in games.modes(listed)]
        keys = {"words": [listed, *ways], "page": [f"menu.{way}" for way in ways]}.get(topic, [])
        # A game that has no phrases yet must not stop the others' menus.
        book |= {key: theirs.get(key, listed) for key in keys}
    return book | of_game(topic, language, game) if game else book


def of_game(topic: str, language: str, game: str) -> dict[str, str]:
    return read(game_parts.folder(game) / "phrases", topic, language)


def read(folder: Path, topic: str, language: str) -> dict[str, str]:
    path = folder / f"{topic}.json"
    phrases = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {key: phrase[language] for key, phrase in phrases.items()}
