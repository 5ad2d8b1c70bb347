"""Every picture by its name, which is also its key in `words.json`.

A game's `art.py` has `PICTURES`, among them its icon under the game's own name.
"""

from functools import cache

from glowboard import games
from host_sim.common import game_parts
from host_sim.overlay import pen
from host_sim.overlay.art import device


@cache
def of(game: str | None = None) -> dict[str, str]:
    """The shared pictures, those of the menu's game row, and the game's own."""
    # A game that has no art yet must not stop the others' menus.
    icons = {name: own(name).get(name, device.PICTURES["sure"]) for name in games.GAMES}
    ways = {of_choice("way", way): _way(icons[way[0]], *way) for way in games.ways()}
    first, second, *_ = icons.values()
    ways["way"] = pen.place(first, 35, 34, 66) + pen.place(second, 66, 68, 64)
    return device.PICTURES | icons | ways | (own(game) if game else {})


def _way(icon: str, game: str, mode: str) -> str:
    if len(games.modes(game)) == 1:
        return icon
    return pen.place(icon, 39, 39, 78) + pen.place(device.PICTURES[mode], 70, 72, 58)


def own(game: str) -> dict[str, str]:
    return game_parts.load(game, "art").PICTURES if game_parts.has(game, "art") else {}


def of_choice(item: str, choice: object) -> str:
    """The name of the picture for one of a menu item's choices."""
    return "-".join([item, *choice] if isinstance(choice, tuple) else [item, str(choice)])


def document(art: str) -> str:
    """A picture as a standalone SVG."""
    return pen.document(art, 100, 100, unit="")
