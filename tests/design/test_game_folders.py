"""A game is one folder in the firmware and one in host_sim. Nothing else knows it."""

import json
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from glowboard.config.settings import GROUP_LEDS
from glowboard.games import GAMES, folder, ways
from tests.support import paper
from tests.support.page import choose, click, open_menu, ready, saved
from tests.support.tools import ROOT

# Each game's name, and the things that only it has. "Dice" alone is an everyday word.
NAMES = {
    "licht-aus": r"licht.?aus|caretaker|flashlight|joker|\bfox|tortoise|corridor|stairs|difficulty",
    "rainy-day": r"rainy|\bdogs?\b|\bmice\b|\bcats\b|\bpaws|keyhole|luck.card|variant|rivals",
    "dice": r"""["'`]dice["'`]|/dice\b|games\.dice|\bdice(\.json|-companion)|chaser""",
}
THE_LIST = ("firmware/glowboard/games/__init__.py", f"GAMES = {GAMES!r}".replace("'", '"'))
SHIPPED = ("firmware", "host_sim", "website", "hardware/generate", ".github", ".ci")
TEXT = ("", ".py", ".js", ".css", ".html", ".json", ".yml")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_s_names_appear_only_in_its_two_folders_and_in_the_list_of_games(game):
    own, elsewhere = set(), []
    for path in [path for top in SHIPPED for path in (ROOT / top).rglob("*")]:
        name = path.relative_to(ROOT).as_posix()
        if not path.is_file() or path.suffix not in TEXT:
            continue
        for line in [name, *path.read_text(encoding="utf-8").splitlines()]:
            if not re.search(NAMES[game], line, re.IGNORECASE):
                continue
            if f"/games/{folder(game)}/" in name:
                own.add(name.partition("/")[0])
            else:
                elsewhere.append((name, line))
    assert own == {"firmware", "host_sim"}
    assert elsewhere == [THE_LIST]


def test_the_menu_s_game_row_has_an_led_for_every_way_to_play():
    assert len(ways()) <= GROUP_LEDS


class Copy:
    """The source with more games: their folders from `coin/`, and their names in the list."""

    def __init__(self, root, *added):
        self.root = root
        for top in ("firmware", "host_sim"):
            shutil.copytree(ROOT / top, root / top, ignore=shutil.ignore_patterns("__pycache__"))
        for top in added:
            games = root / ("firmware/glowboard" if top == "firmware" else top) / "games"
            shutil.copytree(Path(__file__).with_name("coin") / top, games / "coin")
        listing, line = root / THE_LIST[0], THE_LIST[1]
        listing.write_text(
            listing.read_text("utf-8").replace(line, f'{line[:-1]}, "coin")'), "utf-8"
        )

    def start(self, *arguments):
        path = f"import sys; sys.path[:0] = {[str(self.root), str(self.root / 'firmware')]!r}"
        main = f"{path}; from host_sim.cli import main; sys.exit(main())"
        command = [sys.executable, "-c", main, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.root, stdout=subprocess.PIPE, encoding="utf-8")

    def run(self, *arguments):
        with self.start(*arguments) as process:
            printed = process.stdout.read()
        assert process.returncode == 0
        return printed

    def script(self, presses, *flags):
        lines = [
            "hold back 2100" if press == "menu" else f"tap {press}" for press in presses.split()
        ]
        (self.root / "script").write_text("".join(f"{line}\nsettle\nprint\n" for line in lines))
        return [json.loads(line) for line in self.run("run", "script", *flags).splitlines()]


@pytest.fixture(scope="module")
def with_coin(tmp_path_factory):
    return Copy(tmp_path_factory.mktemp("coin"), "firmware", "host_sim")


def test_a_new_game_gets_the_next_led_of_the_game_row_and_its_option_a_menu_item(with_coin):
    to_the_coin = "menu blue blue roll" + " blue" * len(ways())
    *_, chosen, started = with_coin.script(f"{to_the_coin} roll")
    row = [max(led) for led in chosen["leds"][GROUP_LEDS:16]]
    assert row.index(max(row)) == len(ways())
    assert (started["game"], started["table"]) == ("coin", {"side": None, "result": None})
    tosses = with_coin.script("menu blue blue blue roll blue roll" + " roll" * 12, "--game", "coin")
    assert {report["table"]["side"] for report in tosses[-12:]} == {"heads"}


def test_a_new_game_gets_its_overlay_and_its_place_on_the_others(with_coin):
    with_coin.run("overlay", "--game", "coin", "--language", "de", "-o", "coin.pdf")
    first, *_, card = paper.pages(with_coin.root / "coin.pdf")
    assert re.search("Kopf.*Zahl", paper.words(first)) and "gezinkt" in paper.words(first)
    assert "Wirf die Münze." in paper.words(card)
    with_coin.run("overlay", "--mode", "companion", "-o", "other.pdf")
    assert "Coin" in paper.words(paper.pages(with_coin.root / "other.pdf")[0])


def test_a_new_game_gets_its_page_and_its_transcript(with_coin, chromium, tmp_path):
    with (
        with_coin.start("play", "--no-browser", "--port", 0) as server,
        sync_playwright() as driver,
    ):
        try:
            page = driver.chromium.launch(executable_path=chromium).new_page(locale="en")
            page.set_default_timeout(60_000)
            faults = []
            page.on("pageerror", faults.append)
            page.on("response", lambda answer: answer.ok or faults.append(answer.url))
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            ready(page)
            open_menu(page)
            choose(page, "game", "Toss a coin")
            open_menu(page)
            choose(page, "tails", "loaded")
            click(page, "roll")
            expect(page.locator("#told")).to_have_text("The coin shows heads.")
            transcript = saved(page, "#save", tmp_path)
        finally:
            server.kill()
    assert faults == []
    assert transcript.read_text() == "game: coin\nmode: companion\ntails: 0\ntoss\nside heads\n"
    assert "Die Münze zeigt Kopf." in with_coin.run("replay", "--language", "de", transcript)


def test_a_game_that_has_only_its_firmware_so_far_stops_nothing_else(tmp_path):
    copy = Copy(tmp_path, "firmware")
    assert copy.script("roll", "--game", "coin")[0]["table"]["side"] in ("heads", "tails")
    copy.run("overlay", "--mode", "companion", "-o", "other.pdf")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with copy.start("play", "--no-browser", "--port", 0) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            for route in ("phrases/en.json", "box/kits", "pictures/way-coin-companion.svg"):
                assert direct.open(url + route).status == 200
        finally:
            server.kill()
