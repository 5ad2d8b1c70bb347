"""The dice game as the family meets it: by the buttons and the strip."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings

from glowboard.games import boxes
from tests.support import micropython as real
from tests.support.boxes import ODD_WORDS, dice_data
from tests.support.flashes import most_flashes
from tests.support.looking import bright, rig_with, warning_is_on, watch
from tests.support.reading import DICE
from tests.support.rig import Rig


def table(rig):
    return rig.report()["table"]


def dice(settings=None, **keys):
    return rig_with(settings, box={"game": "dice", **keys})


def test_with_no_file_each_button_is_a_die_of_one_to_six_under_its_own_leds():
    rig = Rig("dice")
    assert table(rig) == {"roll": None, "blue": None, "chaser": 0, "result": None}
    seen = set()
    for _ in range(30):
        rig.press("roll", "blue")
        white, blue = table(rig)["roll"], table(rig)["blue"]
        assert [led for led in range(60) if any(rig.leds()[led])] == [white - 1, 8 + blue - 1]
        seen |= {("white", white), ("blue", blue)}
    assert seen == {(die, face) for die in ("white", "blue") for face in range(1, 7)}


def test_it_is_led_13_of_the_menu_s_game_row():
    rig = Rig()
    rig.press("menu", "blue", "blue", "roll", *["blue"] * 4)
    row = [max(led) for led in rig.leds()[8:16]]
    assert 8 + row.index(max(row)) == 13 - 1
    rig.press("roll")
    assert (rig.report()["game"], rig.report()["mode"]) == ("dice", "companion")


@pytest.mark.parametrize(("one", "other"), [("roll", "blue"), ("blue", "roll")])
def test_a_turn_has_each_die_once_in_either_order_and_the_last_turn_s_face_fades(one, other):
    def lit():
        return {"roll": bright(rig, "white"), "blue": bright(rig, "blue")}

    rig = Rig("dice")
    rig.press(one, one)
    assert table(rig)[other] is None
    rig.press(other)
    assert lit() == {die: [table(rig)[die]] for die in (one, other)}
    assert rig.play_loop.events[-1] == ("both", table(rig)["roll"], table(rig)["blue"])
    face = table(rig)[other]
    rig.press(one)
    assert lit() == {one: [table(rig)[one]], other: []}
    assert table(rig)[other] == face and any(rig.leds()[8 * (other == "blue") + face - 1])


def test_a_repeated_face_has_one_led_and_comes_up_as_often_as_it_is_there():
    rig = dice(roll=["a", "b", "a", "a"])
    assert rig.play_loop.screen.layout.labels["white"] == ["a", "b"]
    faces = Counter()
    for _ in range(800):
        rig.rush("roll")
        faces[table(rig)["roll"]] += 1
    assert faces["a"] == pytest.approx(600, abs=40)


@pytest.mark.parametrize("button", ["blue", "step"])
def test_a_button_that_the_box_has_no_use_for_gets_a_gentle_no(button):
    rig = dice(roll=[1, 2])
    _, tones = watch(rig)
    rig.press(button)
    assert tones and not rig.match.presses()


def test_a_colour_shines_in_its_colour_and_a_word_beside_it_in_white():
    rig, lights = dice(roll=["rot", "verde", "blue", "korb", "schwarz"], blue=[1, 2]), {}
    while len(lights) < 5:
        rig.press("roll")
        lights[table(rig)["roll"]] = max(rig.leds()[:8], key=max)
    assert [lights[face].index(max(lights[face])) for face in ("rot", "verde", "blue")] == [0, 1, 2]
    rig.press("blue")
    assert lights["korb"] == lights["schwarz"] == max(rig.leds()[8:10]) == [95] * 3


def test_the_chaser_steps_on_his_face_and_the_game_is_lost_at_his_last_step():
    rig, ravens = rig_with(box=DICE), 0
    while ravens < 5:
        assert table(rig)["result"] is None
        assert bright(rig, "chaser") == [ravens] * bool(ravens)
        rig.press("roll")
        ravens += table(rig)["roll"] == "raven"
        assert table(rig)["chaser"] == ravens
    assert table(rig)["result"] == "lost" and rig.view.menu().item == "new-game"
    rig.press("back")
    assert (table(rig)["chaser"], table(rig)["result"], rig.view.menu()) == (4, None, None)


def test_he_steps_on_step_and_on_his_face_of_the_blue_die_even_if_that_is_zero():
    rig = dice(roll=[1, 2], blue=[0, 0], chaser={"face": 0, "spaces": 3})
    rig.press("roll", "step", "blue")
    assert (table(rig)["chaser"], bright(rig, "blue")) == (2, [0])
    rig.press("step")
    assert table(rig)["result"] == "lost"


def test_undo_is_no_re_roll_even_with_the_other_die_or_a_step_between():
    rig = dice(roll=list(range(20)), blue=list(range(20)), chaser={"spaces": 15})
    for _ in range(10):
        rig.rush("roll")
        face = table(rig)["roll"]
        rig.rush("back", "blue", "step", "roll")
        assert table(rig)["roll"] == face


def test_two_dice_of_twenty_and_a_chaser_fit_the_usual_strip_and_one_of_fifteen_the_panel():
    twenty = list(range(1, 21))
    assert not warning_is_on(dice(roll=twenty, blue=twenty, chaser={"spaces": 19}))
    assert not warning_is_on(dice({"strip": {"length": 16}}, roll=twenty[:15]))
    assert warning_is_on(dice(roll=twenty, blue=twenty, chaser={"spaces": 20}))


@settings(max_examples=40)
@given(dice_data())
def test_any_dice_light_their_own_faces_without_flashing_and_outlast_a_power_cut(data):
    rig = rig_with(box=data)
    layout = rig.play_loop.screen.layout
    leds = [led for led, _, _ in layout.labelled_leds()]
    assert len(set(leds)) == len(leds) and max(leds) < layout.leds_needed()
    frames, _ = watch(rig)
    for button, die in (("roll", "white"), ("blue", "blue")):
        rig.press(button)
        if table(rig)["result"]:
            break
        if die in layout.labels:
            assert bright(rig, die) == [table(rig)[button]]
    assert most_flashes(frames) <= 3
    before = table(rig)
    rig.cut()
    assert table(rig) == before and not rig.play_loop.problems()


def test_words_in_any_script_are_saved_and_resumed_under_micropython(micropython, tmp_path):
    box = {"game": "dice", "roll": list(ODD_WORDS), "chaser": {"face": "🐦", "spaces": 30}}
    presses = ["tap roll", "settle", "cut", "print"] * 40
    (tmp_path / boxes.file_name("dice")).write_text(json.dumps(box), encoding="utf-8")
    (tmp_path / "script").write_text("\n".join(presses), encoding="utf-8")
    told = real.run(
        micropython, "run_script.py", tmp_path / "script", tmp_path, "dice", "companion", 1
    )
    tables = [line["table"] for line in told if isinstance(line, dict)]
    assert {one["roll"] for one in tables} == set(ODD_WORDS)
    assert tables[-1]["chaser"] == sum(one["roll"] == "🐦" for one in tables)
