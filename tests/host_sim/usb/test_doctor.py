import json
from itertools import count

import pytest

from glowboard import __version__
from glowboard.config.folder import Folder
from glowboard.engine import save
from glowboard.games import boxes
from glowboard.ui.lights.wire_timing import TIMING_NS
from host_sim.files.settings_flags import STARTER
from host_sim.usb import checkup, file_list
from tests.support.rig import WAYS, Rig

FIRMWARE = {"main.py": b"main", "glowboard/app.mpy": b"app"}
IN_ORDER = [[10], [11], [12], [13]]
RING = b'{"strip": {"length": 16}}'
LICHT_AUS = json.dumps(boxes.stand_in("licht-aus").data).encode()


@pytest.fixture(autouse=True)
def installed(pico):
    pico.put(file_list.added_to(FIRMWARE))


@pytest.fixture
def person(pico, monkeypatch):
    """Sits at the terminal and says what a strip of this colour order shows."""

    def sit(order, mend="no", hears="yes"):
        def look(question):
            if "(yes, no" in question:
                return hears if "beeps" in question else mend
            wire = pico.events("wire")[-1][1]
            leds = [wire[at : at + len(order)] for at in range(0, 8 * len(order), len(order))]
            lit = {order[at] for led in leds for at, value in enumerate(led) if value}
            return "Mixed" if len(lit) > 1 else lit.pop()

        monkeypatch.setattr("builtins.input", look)

    monkeypatch.setattr("host_sim.cli.doctor._has_terminal", lambda: True)
    sit("GRB")
    return sit


def problems(out):
    return [line.removeprefix("PROBLEM").strip() for line in out.splitlines() if "PROBLEM" in line]


def play(pico, presses, game="licht-aus", mode="companion"):
    simulator = Rig(game, mode, 3, Folder(str(pico.flash)))
    for _ in range(presses):
        simulator.tap("roll")
        simulator.settle()
    return simulator.match


def test_a_healthy_pico_without_a_terminal_is_left_playing_and_unchanged(pico, on_pico):
    before = pico.files()
    status, out, err = on_pico("doctor")
    assert (status, err, problems(out)) == (0, "", [])
    for words in ("MicroPython 1.25.0", f"Glowboard {__version__}", "1000 kB", "were not tested"):
        assert words in out
    assert pico.files() == before
    assert len(pico.events("restart")) == 1


@pytest.mark.parametrize(
    ("files", "quirks", "words"),
    [
        ({file_list.FILE: b""}, {}, "Glowboard is not installed"),
        ({"glowboard/app.mpy": b"apq"}, {}, "changed files (glowboard/app.mpy)"),
        ({"glowboard/app.py": b""}, {}, "glowboard/app.py has a name that Glowboard needs"),
        ({"settings.json": b'{"brigtness": 1}'}, {}, '"brightness"'),
        ({"settings.json": b" " * 20000}, {}, "larger than the limit"),
        ({"rainy-day.json": b"{"}, {}, "rainy-day.json: line 1"),
        ({"settings.json": RING, "licht-aus.json": LICHT_AUS}, {}, "companion mode this box needs"),
        ({"settings.json": RING[:-1] + b', "start": {"mode": "referee"}}'}, {}, "does not fit"),
        ({"save-a": b"glowboard-sa"}, {}, "the saved game is damaged"),
        ({"save-a": b"".join(save.seal(save.VERSION + 1, 1, [b"?"]))}, {}, "a newer Glowboard"),
        (
            {"save-a": b"".join(save.seal(save.VERSION, 1, [b"{}\n\n"]))},
            {},
            "the saved game cannot be",
        ),
        ({}, {"free_blocks": 2}, "only 8 kB"),
        ({}, {"stuck": [12]}, "the step button (GP12) is down"),
    ],
)
def test_each_fault_is_named_and_nothing_is_changed(pico, on_pico, files, quirks, words):
    pico.put(files)
    before = pico.files()
    status, out, _ = on_pico("doctor", **quirks)
    assert status == 1
    assert words in problems(out)[0]
    assert pico.files() == before


def test_a_misnamed_file_is_pointed_out(pico, on_pico):
    pico.put({"Settings.json.txt": b"{}", "licht_aus.json": b"{}"})
    out = on_pico("doctor")[1]
    assert "Settings.json.txt is not read; the Pico looks for settings.json" in out
    assert "licht_aus.json is not read; the Pico looks for licht-aus.json" in out
    assert len(problems(out)) == 2, "both turn the warning light on"


def test_the_firmware_s_folder_is_not_taken_for_a_misnamed_box(pico, on_pico):
    pico.put(file_list.added_to(FIRMWARE | {"pico/run.mpy": b"run"}))
    assert "is not read" not in on_pico("doctor")[1]


def test_a_count_that_the_strip_is_too_short_for_is_named(pico, on_pico):
    rig = Rig()
    rig.choose("count")
    rig.rush(*["step"] * 30, "roll", "step")
    pico.put(rig.storage.files | {"settings.json": b'{"strip": {"length": 40}}'})
    (problem,) = problems(on_pico("doctor")[1])
    assert "count of spaces from the menu is left out" in problem


def test_the_crash_report_is_shown_as_text(pico, on_pico):
    pico.put({"crash.txt": b"Traceback\nKeyError: \x1b[2J\x04\xff"})
    out = on_pico("doctor")[1]
    assert "KeyError: ?[2J?" in out


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_the_transcript_replays_to_the_saved_game(pico, on_pico, glowboard, game, mode):
    match = play(pico, 9, game, mode)
    assert on_pico("doctor", "-o", "ours.game")[0] == 0
    status, out, _ = glowboard("replay", "--json", "ours.game")
    assert status == 0
    assert len(out.splitlines()) > 9
    assert json.loads(json.dumps(match.state.report())) == json.loads(out.splitlines()[-1])


def test_a_long_game_on_the_family_s_box_comes_whole(pico, on_pico, glowboard, tmp_path):
    box = boxes.stand_in("rainy-day").data | {"spinner_numbers": [7, 8]}
    pico.put({"rainy-day.json": json.dumps(box).encode()})
    match = play(pico, 45, "rainy-day")
    assert match.retired_presses
    (tmp_path / "pico-1.game").write_text("another game", encoding="utf-8")
    assert "pico-2.game" in on_pico("doctor")[1]
    assert (tmp_path / "pico-1.game").read_text(encoding="utf-8") == "another game"
    states = glowboard("replay", "--json", "pico-2.game")[1].splitlines()
    assert len(states) > 45
    assert {json.loads(state)["spin"] for state in states} == {None, 7, 8}


def test_a_transcript_that_cannot_be_written_does_not_end_the_visit(pico, on_pico):
    play(pico, 1)
    status, out, _ = on_pico("doctor", "-o", "absent/ours.game")
    assert status == 1
    assert "cannot be written" in problems(out)[0]
    assert "no button is stuck" in out


def test_good_wiring_passes_and_the_strip_is_left_dark(pico, on_pico, person):
    status, out, _ = on_pico("doctor", presses=IN_ORDER)
    assert status == 0
    assert out.count("button works") == 4
    assert "colour order is GRB" in out
    assert not any(pico.events("wire")[-1][1])
    assert {tuple(timing) for _, _, timing in pico.events("wire")} == {TIMING_NS}


def test_the_piezo_beeps_where_it_can_be_heard_and_is_left_silent(pico, on_pico, person):
    pico.put({"settings.json": b'{"pins": {"piezo": 6}}'})
    assert "the piezo works, on GP6" in on_pico("doctor", presses=IN_ORDER)[1]
    assert pico.events("tone") == [[6, hertz] for hertz in (3500, 0, 4000, 0, 4500, 0)]
    person("GRB", hears="no")
    assert "the piezo is silent" in problems(on_pico("doctor", presses=IN_ORDER)[1])[0]


def test_parts_that_have_no_pin_are_not_driven_and_a_button_is_looked_for(
    pico, on_pico, person, monkeypatch
):
    read = checkup.family_files

    def with_pins_lost(*arguments):
        own = read(*arguments)
        own.settings.pins |= dict.fromkeys(["roll", "strip", "piezo"])
        return own

    monkeypatch.setattr(checkup, "family_files", with_pins_lost)
    out = on_pico("doctor", presses=[[9], [], [12], [13]])[1]
    assert problems(out) == [
        "the roll button is on GP9, and the settings give it no pin",
        "the blue button was not seen in 15 s: it must join GP11 to ground",
    ]
    assert pico.events("wire") == pico.events("tone") == []


def test_the_starter_is_asked_only_for_its_one_button(pico, on_pico, person):
    pico.put({"settings.json": STARTER.read_bytes()})
    person("GRB", hears="there")
    status, out, _ = on_pico("doctor", presses=[[10]], stuck=[12])
    assert (status, out.count("Press the")) == (0, 1)
    assert "buttons: roll\n" in out and "install --full" in out and "there is no piezo" in out
    assert not any(f" {name} " in out for name in ("blue", "step", "back"))


def test_mending_the_starter_does_not_give_it_buttons(pico, on_pico, person):
    pico.put({"settings.json": STARTER.read_bytes()})
    person("RGB", mend="yes")
    on_pico("doctor", presses=[[11]])
    mended = json.loads(pico.files()["settings.json"])
    assert mended["pins"] == {"roll": 11, "blue": None, "step": None, "back": None}
    assert mended["strip"]["order"] == "RGB"


def test_a_device_with_two_buttons_and_no_piezo_hears_of_no_others(pico, on_pico, person):
    pico.put({"settings.json": b'{"pins": {"blue": null, "back": null, "piezo": null}}'})
    status, out, _ = on_pico("doctor", presses=[[10], [12]])
    assert (status, out.count("button works")) == (0, 2)
    assert "piezo" not in out and pico.events("tone") == []


def test_a_ring_is_healthy_and_is_told_what_it_plays(pico, on_pico):
    pico.put({"settings.json": RING})
    status, out, _ = on_pico("doctor")
    assert status == 0
    assert "the 16 LEDs in use play rainy-day (companion), dice (companion)" in out


def test_no_questions_asks_none_in_a_terminal(pico, on_pico, person):
    assert on_pico("doctor", "--no-questions")[0] == 0
    assert pico.events("wire") == []


def test_each_miswired_button_is_told_apart(on_pico, person):
    out = on_pico("doctor", presses=[[9], [], [12, 13], [13]], stuck=[20])[1]
    assert problems(out) == [
        "the roll button is on GP9, and belongs on GP10",
        "the blue button was not seen in 15 s: it must join GP11 to ground",
        "the step button pulls GP12 and GP13 down: their wires touch",
    ]


def test_swapped_buttons_and_the_colours_are_mended_and_all_else_stays(pico, on_pico, person):
    pico.put({"settings.json": b'{"pins": {"strip": 5}, "strip": {"length": 90}, "sound": "off"}'})
    before, swapped = pico.files(), [[11], [10], [12], [13]]
    person("RGB", mend="no")
    on_pico("doctor", presses=swapped)
    assert pico.files() == before
    person("RGB", mend="yes")
    on_pico("doctor", presses=swapped)
    assert pico.files().keys() == before.keys()
    assert json.loads(pico.files()["settings.json"]) == {
        "pins": {"strip": 5, "roll": 11, "blue": 10},
        "strip": {"length": 90, "order": "RGB"},
        "sound": "off",
    }
    assert on_pico("doctor", presses=swapped)[0] == 0


def test_animal_buttons_are_tested_and_swapped_ones_mended(pico, on_pico, person):
    others = {"players": 2, "layout": {"track": list(range(19, 35))}}
    pico.put({"settings.json": json.dumps(others | {"pins": {"pieces": [6, 7, 8, 9]}}).encode()})
    assert "the piece3 button (GP8) is down" in on_pico("doctor", "--no-questions", stuck=[8])[1]
    swapped = [*IN_ORDER, [6], [8], [7], [9]]
    person("GRB", mend="yes")
    assert problems(on_pico("doctor", presses=swapped)[1]) == [
        "the piece2 button is on GP8, and belongs on GP7",
        "the piece3 button is on GP7, and belongs on GP8",
    ]
    assert json.loads(pico.files()["settings.json"]) == others | {"pins": {"pieces": [6, 8, 7, 9]}}
    status, out, _ = on_pico("doctor", presses=swapped)
    assert (status, out.count("button works")) == (0, 8)


def test_a_cut_while_mending_leaves_the_old_settings_or_the_new(pico, on_pico, person):
    person("RGB", mend="yes")
    old = {"pins": {"strip": 5}}
    pico.put({"settings.json": json.dumps(old).encode()})
    for steps in count():
        on_pico("doctor", presses=IN_ORDER, cut_after=steps)
        if (now := json.loads(pico.files()["settings.json"])) != old:
            break
        assert steps < 10
    assert steps > 1
    assert now == old | {"strip": {"order": "RGB"}}


def test_settings_that_cannot_be_read_are_not_written_over(pico, on_pico, person):
    pico.put({"settings.json": b'{"brightness": 2,'})
    before = pico.files()
    person("RGB", mend="yes")
    assert "until the other problems are mended" in on_pico("doctor", presses=IN_ORDER)[1]
    assert pico.files() == before


@pytest.mark.parametrize("order", ["RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW"])
def test_the_mended_colour_order_is_the_strip_s(pico, on_pico, person, order):
    person(order, mend="yes")
    status, out, _ = on_pico("doctor", presses=IN_ORDER)
    assert status == 1
    assert f"colour order is {order}, and not GRB" in out
    assert json.loads(pico.files()["settings.json"]) == {"strip": {"order": order}}
    assert on_pico("doctor", presses=IN_ORDER)[0] == 0


def test_the_colour_test_keeps_to_the_pin_and_the_current_limit(pico, on_pico, person):
    pico.put({"settings.json": b'{"strip": {"max_milliamps": 70}, "pins": {"strip": 5}}'})
    assert on_pico("doctor", presses=IN_ORDER)[0] == 0
    for pin, wire, _ in pico.events("wire"):
        assert pin == 5
        assert 60 + sum(wire) * 20 / 255 <= 70


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        (["", "purple", "dark"], "the strip stays dark"),
        (["red", "red"], "fit no order"),
        (["mixed", "mixed"], "fit no order"),
        (["mixed", "blue", "red"], "fit no order"),
    ],
)
def test_odd_colours_lead_to_the_wiring(on_pico, person, monkeypatch, answers, words):
    typed = iter([*answers, "yes"])
    monkeypatch.setattr("builtins.input", lambda question: next(typed))
    assert words in problems(on_pico("doctor", presses=IN_ORDER)[1])[0]
