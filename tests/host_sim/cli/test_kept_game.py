"""`glowboard play` keeps its game from one start to the next."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest

from glowboard.engine.save import VERSION, seal
from glowboard.games import boxes

FRESH = "game: licht-aus\nmode: companion\n"
COUNT = "menu blue*4 roll blue*2 step*5 roll"  # two stairs and five spaces
TO_RAINY_DAY = "menu blue*2 roll step roll"

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, limits or HOME")


class Play:
    """The real command, from outside."""

    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://\S+", process.stdout.readline())[0]
        self.line = process.stdout.readline().strip()

    @property
    def folder(self):
        return Path(re.match(r"The game is kept in (.+?)( \(the other.*)?$", self.line)[1])

    def transcript(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{self.url}transcript") as response:
            return response.read().decode()

    def tap(self, button):
        """Returns as soon as the game has changed."""

        async def press():
            before = self.transcript()
            async with aiohttp.ClientSession() as page, page.ws_connect(f"{self.url}live") as live:
                while not (await live.receive_json(timeout=60)).get("view", {}).get("ready"):
                    pass
                await live.send_str(f"down {button}")
                await live.send_str(f"up {button}")
                while self.transcript() == before:
                    await live.receive_json(timeout=60)

        asyncio.run(press())
        return self.transcript()


@contextmanager
def play(*flags, **options):
    command = [sys.executable, "-m", "host_sim", "play", "--no-browser", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield Play(process)
        finally:
            process.kill()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def press(glowboard, tmp_path):
    """Plays on a folder in virtual time, which is quicker. Gives what the device then shows."""

    def run(folder, presses=""):
        lines = []
        for word in presses.split():
            button, _, times = word.partition("*")
            line = "hold back 2100" if button == "menu" else f"tap {button}"
            lines += [line, "settle"] * int(times or 1)
        (tmp_path / "script").write_text("\n".join([*lines, "print"]), encoding="utf-8")
        status, output, error = glowboard("run", tmp_path / "script", "--flash", folder)
        assert (status, error) == (0, "")
        return json.loads(output)

    return run


@pytest.fixture
def box(tmp_path):
    path = tmp_path / "ours.json"
    path.write_text(json.dumps(boxes.stand_in("licht-aus").data | {"stairs": 3}), encoding="utf-8")
    return path


@unix_only
def test_the_game_and_the_counted_board_outlast_every_way_of_stopping(data_folder, press):
    press(data_folder / "game", COUNT)
    expected = f"{FRESH}walk: 2 5\n"
    for stop, status in ((signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -9)):
        with play() as running:
            assert running.line == f"The game is kept in {data_folder / 'game'}"
            assert running.transcript() == expected
            expected = running.tap("step")
            running.process.send_signal(stop)
            assert running.process.wait() == status
    assert press(data_folder / "game")["table"]["caretaker"] == 3


def test_a_second_play_starts_and_leaves_the_first_one_s_game_alone(data_folder, press):
    press(data_folder / "game", "step")
    kept = contents(data_folder)
    with play() as first, play() as second:
        assert second.line == (
            f"This game is not kept, since another Glowboard is running and uses {first.folder}"
        )
        assert second.transcript() == FRESH
        second.tap("step")
    assert contents(data_folder) == kept


def test_a_start_gets_what_it_names_in_a_folder_of_its_own(data_folder, press, tmp_path):
    press(data_folder / "game", f"{COUNT} step")
    usual = contents(data_folder / "game")
    settings = tmp_path / "settings.json"
    settings.write_text('{"start": {"game": "dice"}}', encoding="utf-8")
    folders = {data_folder / "game"}
    for flags, begins in (
        (["--game", "rainy-day", "--mode", "referee"], "game: rainy-day\n"),
        (["--settings", settings], "game: dice\nmode: companion\n"),
        (["--starter"], FRESH),
    ):
        with play(*flags) as running:
            assert running.transcript() == begins
            assert running.folder not in folders
            folders.add(running.folder)
    assert contents(data_folder / "game") == usual


def test_a_box_s_game_comes_back_until_the_box_is_changed(box, press):
    with play("--box", box) as first:
        begun = first.tap("step")
    moved = box.rename(box.with_name("moved.json"))
    with play("--box", moved) as again:
        assert again.transcript() == begun and '"stairs":3' in begun
    moved.write_text(json.dumps(json.loads(moved.read_bytes()) | {"stairs": 2}), encoding="utf-8")
    with play("--box", moved) as changed:
        assert '"stairs":2' in changed.transcript()
    assert press(first.folder)["table"]["caretaker"] == 1


def test_a_named_game_returns_with_its_count_and_the_menu_s_game_is_put_aside(data_folder, press):
    folder = data_folder / "game-licht-aus"
    other = press(folder, f"{COUNT} {TO_RAINY_DAY} roll*3")
    assert other["game"] == "rainy-day"
    with play("--game", "licht-aus") as running:
        assert running.transcript() == f"{FRESH}walk: 2 5\n"
    aside = re.search(r"is now in (.+)\)$", running.line)[1]
    assert press(aside)["table"] == other["table"]


def test_a_named_mode_returns_too(data_folder, press):
    assert press(data_folder / "game-referee", "step")["mode"] == "companion"
    with play("--mode", "referee") as running:
        assert running.transcript().startswith("game: licht-aus\n")
    assert press(running.folder)["mode"] == "referee"


def test_a_seed_a_flash_and_a_script_never_touch_the_data_folder(data_folder, glowboard, tmp_path):
    with play("--seed", "0") as running:
        assert running.line == "This game is not kept, since --seed always starts afresh"
        running.tap("step")
    with play("--flash", tmp_path / "flash") as running:
        assert running.folder == tmp_path / "flash"
    (tmp_path / "script").write_text("tap roll\nsettle", encoding="utf-8")
    assert glowboard("run", tmp_path / "script")[0] == 0
    assert not data_folder.exists()


def test_a_refused_start_leaves_nothing_behind(data_folder, glowboard):
    status, _, error = glowboard("play", "--port", 0, "--game", "dice", "--mode", "referee")
    assert status == 2 and "referee" in error
    assert not data_folder.exists()


def test_it_starts_if_the_folder_cannot_be_made(data_folder):
    data_folder.write_text("in the way", encoding="utf-8")
    with play() as running:
        assert running.line.startswith(
            f"This game is not kept, since {data_folder / 'game'} cannot be written ("
        )
        assert running.transcript() == FRESH


@unix_only
def test_it_starts_if_there_is_no_room_and_the_kept_game_waits(data_folder, press):
    def leave_little_room():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536))

    press(data_folder / "game", "step")
    kept = contents(data_folder)
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with play(preexec_fn=leave_little_room, env=environment) as running:
        assert running.line.endswith("cannot be written (File too large)")
        assert running.transcript() == FRESH
    assert contents(data_folder) == kept


def test_a_newer_release_s_game_is_left_alone(data_folder):
    (data_folder / "game").mkdir(parents=True)
    (data_folder / "game/save-a").write_bytes(b"".join(seal(VERSION + 1, 1, [b"new\n\n"])))
    kept = contents(data_folder)
    with play() as running:
        assert running.line.startswith("This game is not kept, since a newer Glowboard saved")
    assert contents(data_folder) == kept


def test_a_save_that_cannot_be_opened_does_not_stop_the_start(data_folder):
    (data_folder / "game").mkdir(parents=True)
    (data_folder / "game/save-a").write_bytes(b"".join(seal(VERSION, 1, [b"{}\n\n"])))
    with play() as running:
        assert running.tap("step").startswith(FRESH)
    assert b"{}" in (running.folder / "save-kept").read_bytes()


@unix_only
def test_the_usual_place_is_among_the_user_s_data(tmp_path):
    environment = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": "", "GLOWBOARD_DATA": ""}
    data = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    with play(env=environment) as running:
        assert running.folder == tmp_path / data / "glowboard/game"
