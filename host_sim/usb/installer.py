"""Bringing a Pico's files up to date, so that a cut at any moment does no harm.

New files first go into a folder of their own and are verified there, while the old firmware
stays whole. Then they are renamed into place. main.py leaves first and returns last, so half of
one version never runs with half of another.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count

from host_sim.bundle import MAIN
from host_sim.common.console import Console
from host_sim.common.errors import CommandError
from host_sim.common.message import Message
from host_sim.usb import file_list
from host_sim.usb.file_list import fingerprint
from host_sim.usb.link import Change, FlashFull, Link, Survey
from host_sim.usb.strays import folders_of, in_the_way

INCOMING = "glowboard-incoming"


@dataclass(frozen=True)
class Firmware:
    files: Mapping[str, bytes]  # compiled, by their paths on the Pico
    imported: Collection[str]  # the modules that it imports, and that no stray file may hide


@dataclass(frozen=True)
class Changes:
    copied: list[str]  # in the order in which they take their places
    removed: list[str]
    emptied: list[str]  # folders, the inner ones first
    set_aside: dict[str, str]  # somebody else's file -> its new name


def installed(link: Link, found: Survey) -> file_list.Manifest:
    return file_list.parse(link.fetch([file_list.FILE], found).get(file_list.FILE, b""))


def install(
    link: Link, found: Survey, firmware: Firmware, family: Mapping[str, bytes], console: Console
) -> Changes:
    wanted = {**file_list.added_to(firmware.files), **family}
    changes = _compare(found, installed(link, found).files, wanted, firmware.imported)
    _stage(link, found, {_staged(path): wanted[path] for path in changes.copied}, console)
    link.change(_swap(found, changes))
    return changes


def replace(link: Link, name: str, data: bytes, console: Console) -> None:
    """One of the family's files. After a cut the Pico has the old one or the new one, whole."""
    _stage(link, link.survey(), {_staged(name): data}, console)
    link.change([("rename", _staged(name), name), ("rmdir", INCOMING)])


def set_aside(link: Link, found: Survey, path: str) -> str:
    """Gives the file's new name."""
    name = _free_name(path, found)
    link.change([("rename", path, name)])
    return name


def _compare(
    found: Survey, own: Mapping[str, str], wanted: Mapping[str, bytes], imported: Collection[str]
) -> Changes:
    copied = {path for path in wanted if found.get(path) != fingerprint(wanted[path])}
    removed = [path for path in own if path not in wanted and found.get(path)]
    # An emptied folder would hide a module of the same name.
    in_use = folders_of({path for path in found if found[path]} - set(removed) | set(wanted))
    emptied = [
        path
        for path in sorted(found, reverse=True)
        if found[path] is None and path not in in_use and path.startswith(file_list.FOLDERS)
    ]
    left = {path: found[path] for path in found.keys() - {*removed, *emptied}}
    foreign = in_the_way(left, wanted, imported)
    if MAIN in copied and found.get(MAIN) not in (None, own.get(MAIN)):
        foreign.insert(0, MAIN)
    if removed or any(path.startswith(file_list.FOLDERS) for path in copied):
        copied.add(MAIN)
    # The list comes first, so that it names every file of ours that a cut could leave behind.
    order = sorted(copied, key=lambda path: (path == MAIN, path != file_list.FILE, path))
    return Changes(order, removed, emptied, {path: _free_name(path, found) for path in foreign})


def _free_name(path: str, found: Survey) -> str:
    names = (f"{path}.kept{number if number > 1 else ''}" for number in count(1))
    return next(name for name in names if name not in found)


def _stage(link: Link, found: Survey, files: Mapping[str, bytes], console: Console) -> None:
    """What an interrupted install has already brought is not sent again."""
    missing = [path for path in files if found.get(path) != fingerprint(files[path])]
    folders = folders_of(files)
    link.change(_sweep(found, keep=folders | set(files)))
    try:
        link.change([("mkdir", path) for path in sorted(folders - set(found))])
        with console.copying(sum(len(files[path]) for path in missing)) as advance:
            for path in missing:
                if link.write(path, files[path]) != fingerprint(files[path]):
                    text = (
                        "a file changed on its way to the Pico, so nothing was replaced: "
                        "try again, with another cable if it happens twice"
                    )
                    raise CommandError(Message("link.garbled", text))
                advance(len(files[path]))
    except FlashFull:
        link.change(_sweep(link.survey(), keep=set()))  # the game needs that room to save in
        raise


def _sweep(found: Survey, keep: set[str]) -> list[Change]:
    paths = [path for path in found if path.split("/")[0] == INCOMING and path not in keep]
    return [("remove" if found[path] else "rmdir", path) for path in sorted(paths, reverse=True)]


def _swap(found: Survey, changes: Changes) -> list[Change]:
    folders = {path for path in found if found[path] is None}
    # A folder that is new moves as a whole.
    moves = [min(folders_of([path]) - folders, default=path) for path in changes.copied]
    left_behind = [_staged(path) for path in folders_of(changes.copied) & folders]
    aside = {path: ("rename", path, name) for path, name in changes.set_aside.items()}
    steps: list[Change] = []
    if MAIN in aside:
        steps.append(aside.pop(MAIN))
    elif MAIN in changes.copied and MAIN in found:
        steps.append(("remove", MAIN))
    steps += [("remove", path) for path in changes.removed]
    steps += [("rmdir", path) for path in changes.emptied]
    steps += aside.values()
    steps += [("rename", _staged(path), path) for path in dict.fromkeys(moves)]
    if moves:
        steps += [("rmdir", path) for path in sorted([INCOMING, *left_behind], reverse=True)]
    return steps


def _staged(path: str) -> str:
    return f"{INCOMING}/{path}"
