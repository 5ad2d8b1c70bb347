"""The commands work from a built wheel, with the checkout out of reach."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import urllib.request
import zipfile

import pytest

from host_sim import bundle
from host_sim.server.static import FILES
from host_sim.usb import file_list
from tests.support.fake_pico import FakePico
from tests.support.tools import ROOT


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Starts `glowboard` from the wheel. Without `site`, Python never learns of the checkout."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = folder.iterdir()
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    path = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])

    def start(*arguments):
        return subprocess.Popen(
            [sys.executable, "-S", "-m", "host_sim", *arguments],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": path},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


def test_run_has_the_firmware_and_the_boxes(installed, tmp_path):
    script = tmp_path / "script"
    script.write_text("tap roll\nsettle\nprint", encoding="utf-8")
    with installed("run", script, "--game", "rainy-day") as process:
        assert json.load(process.stdout)["table"]["spin"] in range(1, 7)


def test_play_has_the_whole_page(installed):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with installed("play", "--no-browser", "--port", "0") as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            for route, path in FILES.items():
                assert direct.open(url + route).read() == path.read_bytes()
            assert json.load(direct.open(f"{url}phrases/de.json"))["games"]["dice"]["page"]
        finally:
            process.kill()


def test_install_has_all_that_goes_on_a_pico(installed, micropython, tmp_path):
    pico = FakePico(micropython, tmp_path)
    with pico.plugged_in() as port, installed("install", "--port", port) as process:
        process.communicate()
    assert process.returncode == 0
    assert pico.files() == file_list.added_to(bundle.files())
