"""The family's own files on a Pico: settings.json, and a box for each game."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from glowboard import games
from glowboard.config import settings
from glowboard.config.errors import InputError
from glowboard.config.user_files import UserFiles
from glowboard.engine.save import Save
from glowboard.games import boxes
from host_sim.common.message import Message
from host_sim.files import fits, naming, read_box, read_bytes, read_settings, settings_flags
from host_sim.usb.playable import Playable

NAMES = (settings.FILE, *map(boxes.file_name, games.GAMES))


@dataclass(frozen=True)
class Given:
    """A checked file that is to go onto a Pico."""

    path: Path
    data: bytes

    @property
    def title(self) -> str:
        return "the starter's settings" if self.path == settings_flags.STARTER else str(self.path)


def add_arguments(parser: argparse.ArgumentParser, full: bool = False) -> None:
    parser.add_argument(
        "--box",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="your own board; give it once for each game",
    )
    settings_flags.add_arguments(parser, "how yours is wired", full)


def given(box_paths: Sequence[Path], settings_path: Path | None) -> dict[str, Given]:
    """Each file by its name on the Pico."""
    paths: dict[str, Path] = {}
    if settings_path:
        read_settings(settings_path)
        paths[settings.FILE] = settings_path
    for path in box_paths:
        game = read_box(path).game
        if other := paths.get(boxes.file_name(game)):
            cause = "a Pico holds one box for {}, and {} is one too"
            raise InputError("", cause, game, other).within(str(path))
        paths[boxes.file_name(game)] = path
    return {name: Given(path, read_bytes(path)) for name, path in paths.items()}


class FetchedFiles:
    """The storage port on files fetched from a Pico, so that its own code can read them here."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files

    def names(self) -> list[str]:
        return list(self.files)

    def read(self, name: str, most: int, start: int = 0) -> bytes | None:
        return self.files[name][start : start + most] if name in self.files else None

    def write(self, name: str, data: object, offset: int = 0) -> None:
        raise OSError("this is only a copy")


class Family:
    """What a Pico makes of these files: it plays on with the defaults where one is refused."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        stored = UserFiles(FetchedFiles(files))
        self.settings = stored.settings
        self.boxes = [boxes.own(stored, game) or boxes.stand_in(game) for game in games.GAMES]
        self.refused = stored.problems
        self.playable = Playable(self.settings, self.boxes)


def menu(saves: Mapping[str, bytes]) -> fits.Menu:
    """The choices in the save. A Pico that cannot open it does without them too."""
    try:
        loaded = Save(FetchedFiles(saves)).load(boxes.saved_match)
    except Exception:  # the doctor names the cause
        return {}
    return loaded[1] if loaded else {}


def check(
    new: Mapping[str, Given],
    kept: Mapping[str, bytes],
    fetch_saves: Callable[[], Mapping[str, bytes]] = dict,
) -> list[Message]:
    """Refuse new files that cannot serve their purpose. Say what fits, and note any lesser flaw."""
    family = Family({**kept, **contents(new)})
    notes = [
        Message("file.refused", "There is a problem in the Pico's {error}", file=name, error=error)
        for name, error in family.refused.items()
    ]
    playable = family.playable
    text = "The {summary}."
    notes.append(Message("fits.games", text, summary=playable.summary(), modes=playable.modes))
    for game, error in playable.too_long.items():
        if game not in playable.modes and (box := new.get(boxes.file_name(game))):
            raise error.within(str(box.path))
        notes.append(Message("fits.too-long", "Note on {game}: {error}.", game=game, error=error))
    if fault := playable.fault():
        if typed := new.get(settings.FILE):
            raise fault.within(str(typed.path))
        text = "Note on the Pico's {error}."
        notes.append(Message("fits.fault", text, error=fault.within(settings.FILE)))
    if family.settings.track:
        found = fits.misfits(family.settings, family.boxes, menu(fetch_saves()))
        if typed := new.get(settings.FILE):
            with naming(typed.path):
                fits.refuse_useless(found, [game for game in found if boxes.file_name(game) in new])
        notes += [_about_walk(game, error) for game, error in found.items()]
    return notes


def _about_walk(game: str, error: InputError | None) -> Message:
    text, verdict = "Note: {verdict}.", fits.verdict(game, error)
    if error:
        return Message("walk.misfit", text, verdict=verdict, game=game, error=error)
    return Message("walk.fitted", text, verdict=verdict, game=game)


def contents(new: Mapping[str, Given]) -> dict[str, bytes]:
    return {name: file.data for name, file in new.items()}
