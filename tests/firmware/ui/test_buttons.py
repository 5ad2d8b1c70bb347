import pytest
from hypothesis import given
from hypothesis import strategies as st

from glowboard.ui.buttons import NAMES, Buttons
from tests.support.looking import rig_with
from tests.support.rig import Rig

ROLL, BLUE, STEP, BACK = 1, 2, 4, 8


def presses(levels, poll_us=1000, debounce_ms=25, at_boot=0, offset_us=0):
    """What polling makes of (switches, for how many microseconds) pairs."""
    buttons, found = Buttons(debounce_ms, at_boot), []
    end, now, last_ms = 0, offset_us, 0
    for switches, length in [*levels, (0, 600_000)]:
        end += length
        while now < end:
            found.append(buttons.poll(switches, now // 1000 - last_ms))
            last_ms = now // 1000
            now += poll_us
    return [press for press in found if press]


bounces = st.lists(st.integers(1, 200), min_size=100, max_size=100)


@given(st.integers(0, 3), bounces, bounces, st.integers(300, 12000))
def test_a_hundred_edges_in_20_ms_on_press_and_release_are_one_press(button, down, up, poll_us):
    def bouncing(lengths):
        return [((at + 1) % 2 << button, length) for at, length in enumerate(lengths)]

    levels = [*bouncing(down), (1 << button, 80_000), *bouncing(up)]
    assert presses(levels, poll_us) == [NAMES[button]]


def test_play_buttons_act_as_they_go_down_and_back_as_it_comes_up():
    assert Buttons(25, 0).poll(ROLL, 1) == "roll"
    buttons = Buttons(25, 0)
    assert [buttons.poll(BACK, 10) for _ in range(10)] == [None] * 10
    assert [buttons.poll(0, 10) for _ in range(4)] == [None, None, None, "back"]


@pytest.mark.parametrize(
    ("ms", "press"), [(40, "back"), (1900, "back"), (2000, "menu"), (9000, "menu")]
)
def test_a_long_press_of_back_is_the_menu_and_no_undo(ms, press):
    assert presses([(BACK, ms * 1000)]) == [press]


def test_the_debounce_time_is_a_setting():
    worn = [(ROLL, 60_000), (0, 157_000), (ROLL, 1000)]
    assert presses(worn) == ["roll", "roll"]
    assert presses(worn, debounce_ms=160) == ["roll"]
    rig = rig_with({"buttons": {"debounce_ms": 200}})
    rig.tap("back")
    assert rig.device.buttons.held_ms >= 0


@pytest.mark.parametrize("stuck", range(4))
def test_a_button_stuck_from_boot_blocks_nothing_and_does_nothing(stuck):
    others = [button for button in range(4) if button != stuck]
    levels = [(1 << stuck, 3_000_000)]
    for button in others:
        levels += [(1 << stuck | 1 << button, 80_000), (1 << stuck, 80_000)]
    assert presses(levels, at_boot=1 << stuck) == [NAMES[button] for button in others]


@given(st.integers(0, 12_500))
def test_a_40_ms_press_registers_while_the_longest_strip_is_written(offset_us):
    assert presses([(0, 20_000), (ROLL, 40_000)], 25_000, offset_us=offset_us) == ["roll"]


@pytest.mark.parametrize("stall_ms", [400, 2500])
def test_a_stall_makes_no_long_press_out_of_a_tap(stall_ms):
    rig = Rig()
    rig.press("step")
    rig.down("back")
    rig.wait(50)
    rig.tick(stall_ms)
    rig.up("back")
    rig.wait(80)
    rig.settle()
    assert not rig.app.menu
    assert rig.state.caretaker == 0


def test_a_stall_in_the_middle_of_a_bounce_makes_no_second_press():
    buttons = Buttons(25, 0)
    polls = [(ROLL, 1), (0, 400), (ROLL, 1), (0, 1), (0, 400), (ROLL, 1)]
    assert [buttons.poll(*poll) for poll in polls].count("roll") == 1
