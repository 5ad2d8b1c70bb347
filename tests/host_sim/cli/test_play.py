import re
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest

from host_sim.server import application

# The real command, but with the usual port and the browser in the test's hands.
_PLAY = """
import sys, webbrowser
from host_sim import cli
from host_sim.cli import play
play.USUAL_PORT = int(sys.argv[1])
webbrowser.open = lambda url: print("opened", url, flush=True)
sys.exit(cli.main(["play", *sys.argv[2:]]))
"""


@contextmanager
def playing(usual_port, *arguments):
    command = [sys.executable, "-c", _PLAY, str(usual_port), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert process.stdout.readline().startswith("The game is kept in ")
            yield process, url
        finally:
            process.kill()


def test_a_busy_usual_port_gives_way_to_a_free_one_and_the_browser_opens_it():
    with application.listen(0) as busy, playing(busy.getsockname()[1]) as (process, url):
        assert f":{busy.getsockname()[1]}/" not in url
        assert process.stdout.readline() == f"opened {url}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking it")
def test_it_serves_the_game_asked_for_and_stops_quietly():
    with playing(0, "--no-browser", "--game", "rainy-day", "--mode", "referee") as (process, url):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"{url}transcript") as response:
            assert response.read() == b"game: rainy-day\n"
        process.terminate()
        assert (*process.communicate(), process.returncode) == ("", "", 0)


def test_a_busy_port_that_was_asked_for_is_named(glowboard):
    with application.listen(0) as busy:
        port = busy.getsockname()[1]
        status, _, error = glowboard("play", "--no-browser", "--port", port)
    assert status == 2 and f"port {port} cannot be used" in error


@pytest.mark.parametrize("port", ["70000", "eighty"])
def test_a_port_that_cannot_be_is_refused(glowboard, port):
    status, _, error = glowboard("play", "--port", port)
    assert status == 2 and "--port: this must be a whole number from 0 to 65535" in error


def test_a_second_simulator_is_refused_the_folder_until_the_first_is_killed(glowboard, tmp_path):
    flash, script, settings = (tmp_path / name for name in ("flash", "script", "settings.json"))
    script.write_text("tap roll\nsettle", encoding="utf-8")
    settings.write_text("{}", encoding="utf-8")
    with playing(0, "--no-browser", "--flash", flash):
        for folder in (flash, flash / ".." / "flash"):
            status, _, error = glowboard("run", script, "--flash", folder, "--settings", settings)
            assert status == 2 and f"another simulator is using the folder {folder}:" in error
        assert list(flash.iterdir()) == []
        assert glowboard("run", script, "--flash", tmp_path / "other")[0] == 0
    assert glowboard("run", script, "--flash", flash)[0] == 0
