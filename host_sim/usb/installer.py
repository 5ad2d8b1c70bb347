"""Bringing a Pico's files up to date, so that a cut at any moment does no harm.

New files first go into a folder of their own and are verified there, while the old firmware
stays whole. Then they are renamed into place. main.py leaves first and returns last, so half of
one version never runs with half of another.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from host_sim.bundle import MAIN
from host_sim.common.errors import CommandError
from host_sim.common.terminal import progress
from host_sim.usb import file_list
from host_sim.usb.file_list import fingerprint
from host_sim.usb.link import Change, FlashFull, Link, Survey

INCOMING = "glowboard-incoming"
BOOT_NOTE = (
    "The Pico has another program's boot.py, which runs first. If Glowboard stays dark, "
    "remove it with `mpremote resume rm boot.py`."
)


@dataclass(frozen=True)
class Changes:
    copied: list[str]  # in the order in which they take their places
    removed: list[str]
    set_aside: dict[str, str]  # somebody else's file -> its new name


def installed(link: Link, found: Survey) -> file_list.Manifest:
    return file_list.parse(link.fetch([file_list.FILE], found).get(file_list.FILE, b""))


def install(
    link: Link, found: Survey, firmware: Mapping[str, bytes], family: Mapping[str, bytes]
) -> Changes:
    wanted = {**file_list.added_to(firmware), **family}
    changes = _compare(found, installed(link, found).files, wanted)
    _stage(link, found, {_staged(path): wanted[path] for path in changes.copied})
    link.change(_swap(found, changes, wanted))
    return changes


def in_the_way(found: Survey, paths: Iterable[str]) -> list[str]:
    """Files where a folder must be, and source that MicroPython would load instead of ours."""
    sources = {path.removesuffix("mpy") + "py" for path in paths if path.endswith(".mpy")}
    return sorted(path for path in sources | _folders(paths) if found.get(path))


def _compare(found: Survey, own: Mapping[str, str], wanted: Mapping[str, bytes]) -> Changes:
    copied = {path for path in wanted if found.get(path) != fingerprint(wanted[path])}
    removed = [path for path in own if path not in wanted and found.get(path)]
    foreign = [path for path in in_the_way(found, wanted) if path not in own]
    if MAIN in copied and found.get(MAIN, own.get(MAIN)) != own.get(MAIN):
        foreign.insert(0, MAIN)
    if removed or any(path.startswith(file_list.FOLDERS) for path in copied):
        copied.add(MAIN)
    # The list comes first, so that it names every file of ours that a cut could leave behind.
    order = sorted(copied, key=lambda path: (path == MAIN, path != file_list.FILE, path))
    return Changes(order, removed, {path: _free_name(path, found) for path in foreign})


def _free_name(path: str, found: Survey) -> str:
    names = (f"{path}.kept{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if name not in found)


def _stage(link: Link, found: Survey, files: Mapping[str, bytes]) -> None:
    """What an interrupted install has already brought is not sent again."""
    missing = [path for path in files if found.get(path) != fingerprint(files[path])]
    folders = _folders(files)
    link.change(_sweep(found, keep=folders | set(files)))
    try:
        link.change([("mkdir", path) for path in sorted(folders - set(found))])
        with progress("Copying", sum(len(files[path]) for path in missing)) as bar:
            for path in missing:
                if link.write(path, files[path]) != fingerprint(files[path]):
                    raise CommandError(
                        "a file changed on its way to the Pico, so nothing was replaced: "
                        "try again, with another cable if it happens twice"
                    )
                bar.update(len(files[path]))
    except FlashFull:
        link.change(_sweep(link.survey(), keep=set()))  # the game needs that room to save in
        raise


def _sweep(found: Survey, keep: set[str]) -> list[Change]:
    paths = [path for path in found if path.split("/")[0] == INCOMING and path not in keep]
    return [("remove" if found[path] else "rmdir", path) for path in sorted(paths, reverse=True)]


def _swap(found: Survey, changes: Changes, wanted: Mapping[str, bytes]) -> list[Change]:
    folders = {path for path in found if found[path] is None}
    files = (set(found) - folders - set(changes.removed)) | set(wanted)
    # An emptied folder would hide a module of the same name.
    empty = [path for path in folders - _folders(files) if path.startswith(file_list.FOLDERS)]
    # A folder that is new moves as a whole.
    moves = [min(_folders([path]) - folders, default=path) for path in changes.copied]
    left_behind = [_staged(path) for path in _folders(changes.copied) & folders]
    steps: list[Change] = [("rename", path, name) for path, name in changes.set_aside.items()]
    if MAIN in changes.copied and MAIN in found and MAIN not in changes.set_aside:
        steps.append(("remove", MAIN))
    steps += [("remove", path) for path in changes.removed]
    steps += [("rmdir", path) for path in sorted(empty, reverse=True)]
    steps += [("rename", _staged(path), path) for path in dict.fromkeys(moves)]
    if moves:
        steps += [("rmdir", path) for path in sorted([INCOMING, *left_behind], reverse=True)]
    return steps


def _staged(path: str) -> str:
    return f"{INCOMING}/{path}"


def _folders(paths: Iterable[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"."}
