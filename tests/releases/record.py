"""Records what a release does, so that every later one can be held to it.

    python -m tests.releases.record COMMIT PATH/TO/ITS/glowboard

It uses only that release's own command. What it wrote for a release never changes.

Two files in a release's folder are not from here, since no command prints them: `firmware.json` has
the names in `bundle.files()`, and `overlays.json` each way's `menu_items` and `labelled_leds()`.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
import urllib.request
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
MENU = "hold back 2100"

# The presses in the menu, which opens on its first item. Each visit ends in a new game.
SET_UP = {
    "licht-aus-companion": "blue*3 roll step roll menu blue*4 roll blue*3 step*14 roll",
    "licht-aus-referee": "blue roll blue roll blue*2 roll blue roll",
    "rainy-day-companion": "step*3 roll blue roll blue roll step roll blue*2 roll",
    "rainy-day-referee": "blue*3 roll blue roll menu blue*4 roll roll blue roll step*2 roll roll",
}
# From a new Glowboard to each other way to play, going either way through the menu's game row.
GAME_ROW = ["blue", "blue*2", "blue*3", "step", "step*2", "step*3"]
OWN_BOXES = {
    "licht-aus": {
        "game": "licht-aus",
        "stairs": 3,
        "corridors": {"m": 9, "a": 3, "attic": 4},
        "links": ["m9 a1", "m4 attic1", "a3 m2", "attic4 a1"],
        "doors": ["a2", "attic2", "attic4", "m7"],
        "white_die": ["fox", "tortoise", "cat", "bat", "joker", "joker", "flashlight"],
        "blue_die": ["fox", "tortoise", "cat", "bat", "flashlight"],
        "events": {"caretaker-2": 1, "advance-1": 2, "advance-2": 2, "free": 1, "nothing": 1},
        "house_rules": {"two_jokers_free": True},
    },
    "rainy-day": {
        "game": "rainy-day",
        "rooms": [
            {"colour": colour, "spaces": "mpmcmm."} for colour in ("rot", "grün", "bad", "grey")
        ],
        "doors": ["s7", "s21"],
        "spinner_numbers": [1, 2, 2, 3, 5],
        "spinner_colours": ["rot", "grün", "bad", "grey", "centre"],
        "luck_cards": {"forward-1-or-2": 3, "back-1-or-2": 2, "keyhole": 2, "dog": 2, "nap": 1},
    },
}


def lines(presses):
    """A script with a `print` after every press. `blue*3` is three presses."""
    for press in presses.split():
        button, _, times = press.partition("*")
        line = {"menu": MENU, "cut": "cut"}.get(button, f"tap {button}")
        yield from [line, "settle", "print"] * int(times or 1)


def play(seed, count):
    """Mostly `roll`, with every other button and some power cuts."""
    buttons = ["roll"] * 12 + ["blue"] * 3 + ["step", "back", "cut"]
    return " ".join(random.Random(seed).choices(buttons, k=count))


def tables(printed):
    """What a script's `print` lines say of the game, without the lights and the clock."""
    reports = map(json.loads, printed.splitlines())
    return [{key: report[key] for key in ("game", "mode", "table")} for report in reports]


def digest(states):
    """Of whole states, which would fill megabytes."""
    return [sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()[:8] for state in states]


class Recorder:
    def __init__(self, folder, command):
        self.folder, self.command = folder, command
        self.scripts, self.transcripts, self.odds = [], {}, []

    def glowboard(self, *arguments):
        words = [self.command, *map(str, arguments)]
        done = subprocess.run(words, cwd=self.folder, check=True, capture_output=True)
        return done.stdout.decode()

    def script(self, name, presses, flags, flash, save=None):
        with tempfile.TemporaryDirectory() as folder:
            script = Path(folder, "script")
            script.write_text("\n".join(lines(presses)), encoding="utf-8")
            states = tables(self.glowboard("run", script, "--flash", flash, *flags))
        case = {"name": name, "flags": flags, "save": save, "presses": presses}
        self.scripts.append(case | {"last": states[-1], "each": " ".join(digest(states))})

    def fresh(self, name, presses, flags):
        with tempfile.TemporaryDirectory() as flash:
            self.script(name, presses, flags, flash)

    def saved(self, name, presses, flags):
        """A game left on the flash, its transcript, and how it goes on from there."""
        flash = self.folder / "saves" / name
        self.script(f"{name} until saved", presses, flags, flash)
        self.transcript(name, flash)
        with tempfile.TemporaryDirectory() as copy:
            for file in flash.iterdir():
                Path(copy, file.name).write_bytes(file.read_bytes())
            onwards = f"cut back*20 {play(name, 25)} menu roll blue roll {play(name, 5)}"
            self.script(f"{name} resumed", onwards, ["--seed", "9"], copy, name)

    def transcript(self, name, flash):
        words = [self.command, "play", "--no-browser", "--port", "0", "--flash", flash]
        with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as server:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            (self.folder / f"{name}.game").write_bytes(direct.open(url + "transcript").read())
            server.terminate()
        states = [
            json.loads(line)
            for line in self.glowboard("replay", "--json", f"{name}.game").splitlines()
        ]
        self.transcripts[f"{name}.game"] = {"last": states[-1], "each": " ".join(digest(states))}

    def record(self):
        for game, box in OWN_BOXES.items():
            (self.folder / f"{game}.json").write_text(json.dumps(box) + "\n", encoding="utf-8")
        for seed, (way, set_up) in enumerate(SET_UP.items(), 1):
            game, mode = way.rsplit("-", 1)
            flags = ["--game", game, "--mode", mode, "--seed", str(seed)]
            self.fresh(way, f"{play(way, 70)} menu roll blue roll {play(seed, 20)}", flags)
            self.saved(way, f"menu {set_up} {play(seed, 50)}", [*flags, "--box", f"{game}.json"])
        for route in GAME_ROW:
            self.fresh(f"game row, {route}", f"menu blue*2 roll {route} roll*4", ["--seed", "5"])
        self.fresh("we won", "roll blue menu blue roll back roll menu blue roll*3", ["--seed", "6"])
        for flags in ([], ["--game", "rainy-day", "--players", "3", "--variant", "expert"]):
            flags = [*flags, "--games", "10", "--seed", "3", "--cores", "1", "--json"]
            self.odds.append({"flags": flags, "json": json.loads(self.glowboard("odds", *flags))})
        for name in ("scripts", "transcripts", "odds"):
            text = json.dumps(getattr(self, name), ensure_ascii=False)
            (self.folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    commit, command = sys.argv[1:]
    (HERE / commit).mkdir()
    Recorder((HERE / commit).resolve(), str(Path(command).resolve())).record()
