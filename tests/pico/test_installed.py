"""One emulated Pico is installed by the real command, and rolled."""

import json
from itertools import pairwise
from types import SimpleNamespace

import pytest

from glowboard.app import crash
from glowboard.games import boxes
from glowboard.games.licht_aus import ANIMALS, JOKER
from host_sim import bundle
from host_sim.cli import main
from host_sim.usb import file_list
from tests.support.pico import Pico
from tests.support.pico_play import roll, wait_until_playing

pytestmark = [pytest.mark.pico, pytest.mark.long]

OTHER_PROGRAM = b"""
import machine, time
watchdog = machine.WDT(timeout=1000)
machine.Timer(period=5, callback=lambda timer: print("tick"))
while True:
    watchdog.feed()
    time.sleep_ms(50)
"""
# The first is enough for that program, but not for Glowboard. The second would stop `install`.
STRAYS = {"time.py": b"from utime import sleep_ms", "lib/os.py": b"raise ValueError"}
# The seed takes in how long the install took, so any face may come up. After a flashlight the blue
# die would pulse, in steps that need not be the simulator's.
BOX = json.dumps(boxes.stand_in("licht-aus").data | {"white_die": [*ANIMALS, JOKER]}).encode()


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    box = tmp_path_factory.mktemp("family") / "box.json"
    box.write_bytes(BOX)
    pico = Pico({"main.py": OTHER_PROGRAM} | STRAYS)
    pico.run_until(lambda: b"tick" in pico.output)
    with pico.serving() as port:
        assert main(["install", "--port", port, "--box", str(box)]) == 0
    installed = pico.files()
    wait_until_playing(pico)
    ready = pico.frames[-1].leds
    match, pictures = roll(pico)
    assert all(picture == pictures[0] for picture in pictures), "the tests compare still pictures"
    return SimpleNamespace(
        pico=pico, installed=installed, ready=ready, match=match, pictures=pictures
    )


def test_install_puts_everything_over_another_program_with_timer_watchdog_and_modules(first):
    others = {"main.py.kept": OTHER_PROGRAM, "licht-aus.json": BOX}
    others |= {f"{name}.kept": data for name, data in STRAYS.items()}
    assert first.installed == file_list.added_to(bundle.files()) | others


def test_a_press_on_the_roll_pin_ends_in_the_simulator_s_colours(first):
    assert first.match.state.public_state()["white"]
    assert first.pico.frames[-1].leds in first.pictures
    assert first.ready not in first.pictures
    assert crash.FILE not in first.pico.files()


def test_frames_are_whole_and_at_least_300_microseconds_apart(first):
    frames = first.pico.frames
    assert len(frames) > 20
    assert {len(frame.wire) for frame in frames} == {180}
    assert min(later.start_ms - frame.end_ms for frame, later in pairwise(frames)) >= 0.3


def test_play_prints_nothing(first):
    assert first.pico.output.endswith(b"soft reboot\r\n")
