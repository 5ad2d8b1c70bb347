"""The computer calls on an emulated Pico that has a game."""

import json
from itertools import pairwise

import pytest
from rp2040py.gpio_pin import GPIOPinState

from glowboard.engine.save import FILES
from host_sim import bundle
from host_sim.usb import file_list
from host_sim.usb.link import Link, visit
from host_sim.usb.ports import open_line
from tests.support.pico import Pico
from tests.support.pico_play import wait_until_playing

pytestmark = [pytest.mark.pico, pytest.mark.long]

# The real loop, with a clock on which each tick is a second.
HURRIED_MAIN = b"""
import time, pico.run
class Clock:
    sleep_us = time.sleep_us
    ticks_ms = lambda: time.ticks_ms() * 3600 % 2**30
pico.run.time = Clock
pico.run.run()
"""


def saves(files):
    return [files.get(name) for name in FILES]


def test_an_upgrade_over_a_running_game_loses_power_and_is_mended(rolled, glowboard, monkeypatch):
    playing = Pico(rolled.files)
    wait_until_playing(playing)
    firmware = bundle.files()
    firmware["main.py"] += b"# the next release\n"
    firmware["pico/added.mpy"] = firmware["pico/__init__.mpy"]
    del firmware["pico/adafruit/LICENSE.txt"]
    monkeypatch.setattr(bundle, "files", lambda: firmware)
    change = Link.change
    cut = []

    def until_the_cut(link, steps):
        if ("remove", "main.py") not in steps:
            return change(link, steps)
        change(link, steps[: steps.index(("remove", "main.py")) + 3])
        cut.append(playing.flash())
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, playing.serving() as port:
        patch.setattr(Link, "change", until_the_cut)
        assert glowboard("install", "--port", port)[0] == 130
    pico = Pico(flash=cut[0])
    assert "main.py" not in pico.files()
    with pico.serving() as port:
        assert glowboard("install", "--port", port)[0] == 0
    wait_until_playing(pico)
    assert pico.frames[-1].leds == rolled.picture
    assert saves(pico.files()) == saves(rolled.files)
    assert file_list.added_to(firmware).items() <= pico.files().items()
    assert "pico/adafruit/LICENSE.txt" not in pico.files()


def test_doctor_tests_the_wiring_fetches_the_game_and_leaves_it_playing(
    rolled, glowboard, monkeypatch, tmp_path
):
    pico = Pico(rolled.files)  # it is still starting when the doctor calls
    call = Link.call
    buttons = ["roll", "blue", "step", "back"]
    fingers, edges, seen_ns = [], [], []
    pico.mcu.gpio[pico.pins["strip"]].add_listener(
        lambda state, before: edges.append((pico.mcu.clock.nanos, state == GPIOPinState.HIGH))
    )

    def pressing(link, name, *arguments):
        if name == "pressed":
            fingers.append(buttons.pop(0))
        return call(link, name, *arguments)

    def press_when_asked():  # in the emulator's thread, which alone may touch its clock
        if fingers:
            pico.press(fingers.pop(), pico.ms + 60, for_ms=60)
        pico.at(pico.ms + 1, press_when_asked)

    def look(question):
        if "beeps" in question:
            rises = [ms for ms, high in pico.piezo if high]
            hertz = [round(1 / (later - ms), 1) * 1000 for ms, later in pairwise(rises)]
            return "yes" if hertz.count(4000) > 500 else "no"
        seen_ns.extend(
            fall - rise
            for (rise, high), (fall, _) in pairwise(edges[-2 * 8 * len(pico.frames[-1].wire) :])
            if high
        )
        green, red, blue = pico.frames[-1].wire[:3]
        return max((red, "red"), (green, "green"), (blue, "blue"))[1]

    press_when_asked()
    monkeypatch.setattr(Link, "call", pressing)
    monkeypatch.setattr("builtins.input", look)
    monkeypatch.setattr("host_sim.cli.doctor._has_terminal", lambda: True)
    with pico.serving() as port:
        status, out, _ = glowboard("doctor", "--port", port, "-o", tmp_path / "ours.game")
    assert status == 0, out
    assert out.count("button works") == 4
    assert "colour order is GRB" in out
    assert "the piezo works" in out
    zeros, ones = ([ns for ns in seen_ns if (ns > 500) == bit] for bit in (False, True))
    assert 220 <= min(zeros) <= max(zeros) <= 380 and 580 <= min(ones) <= max(ones) <= 750
    last = glowboard("replay", "--json", tmp_path / "ours.game")[1].splitlines()[-1]
    assert json.loads(last)["white"] == rolled.match.state.public_state()["white"]
    wait_until_playing(pico)
    assert pico.files() == rolled.files


@pytest.mark.parametrize(
    ("boot", "words"),
    [
        (b"import wifi", "fails (ImportError: no module named 'wifi')"),
        (b"import machine; machine.WDT(timeout=8000)", "starts a watchdog"),
    ],
)
def test_what_keeps_main_from_running_is_seen(boot, words, monkeypatch):
    monkeypatch.setattr("host_sim.usb.link.BOOT_SECONDS", 120)
    monkeypatch.setattr("host_sim.usb.link.START_SECONDS", 120)
    pico = Pico({"boot.py": boot, "main.py": b"import absent"})
    pico.run(500)
    with pico.serving() as port, visit(open_line(port)) as link:
        assert words in link.boot_fault()
        link.change([("remove", "boot.py")])
    assert link.start_fault == "ImportError: no module named 'absent'"


def test_mpremote_connects_once_it_has_idled_and_dimmed(rolled):
    pico = Pico(rolled.files | {"main.py": HURRIED_MAIN})
    pico.run(1500)
    assert 0 < max(pico.frames[-1].wire) < 0.7 * max(map(max, rolled.picture)), "it has dimmed"
    with pico.serving() as port, visit(open_line(port)) as link:
        assert link.micropython == "1.25.0"
