"""Every press gets an answer, no deliberate press is lost, and hammering burns no turns."""

from statistics import median

import pytest

from bench.robots import turns_ms
from glowboard.games.licht_aus import FACES
from glowboard.ui.lights.strip import FRAME_MS
from tests.support.flashes import most_flashes
from tests.support.looking import bright, first_roll, rig_with, watch
from tests.support.pieces import pieces
from tests.support.reading import DICE
from tests.support.rig import WAYS, Memory, Rig


def actions(rig):
    return rig.app.store.actions(rig.match)


def twin(rig):
    """Another device with the same game, just switched on."""
    return Rig(storage=Memory(rig.storage.files))


def hammer(rig, button, times, apart_ms=330):
    for _ in range(times):
        rig.tap(button, 20)
        rig.wait(apart_ms - 100)


def ms_until(rig, condition):
    start = rig.ms
    while not condition():
        assert rig.ms - start < 100_000
        rig.tick(5)
    return rig.ms - start


def push(rig, button):
    """The shortest press that is sure to count."""
    rig.down(button)
    rig.wait(20)
    rig.up(button)


def with_robots(seed=2):
    rig = Rig("rainy-day", "referee", seed)
    rig.choose("players", "person", "child", "best", "child")
    return rig


def until_robots_play(rig):
    """Until the first of three has begun."""
    while True:
        rig.tap("roll")
        own = len(rig.match.last_press())
        while not rig.ready():
            rig.tick(5)
            if rig.state.turn > 3 and len(rig.match.last_press()) > own:
                return rig


# Steps and undos


@pytest.mark.parametrize("apart_ms", [110, 160, 330, 600])
def test_each_quick_step_moves_the_caretaker_and_each_quick_back_undoes(apart_ms):
    rig = Rig()
    hammer(rig, "step", 5, apart_ms)
    rig.settle()
    assert bright(rig, "space") == ["m1"]
    hammer(rig, "back", 3, apart_ms)
    rig.settle()
    assert bright(rig, "stairs") == [2]


def test_each_quick_step_moves_the_chaser():
    rig = rig_with(box=DICE | {"chaser": {"face": "raven", "spaces": 9}})
    hammer(rig, "step", 4, 160)
    rig.settle()
    assert rig.state.chaser == 4


def test_a_step_during_a_roll_counts_once_the_die_has_been_seen():
    rig = first_roll("cat")
    rig.tap("roll")
    rig.tap("step")
    frames, _ = watch(rig)
    rig.settle()
    assert actions(rig) == ["roll", "white cat", "step"]
    alone = [ms for ms, leds in frames if max(leds[2]) > 80 and not any(leds[7])]
    assert alone[-1] - alone[0] > 60


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("after_ms", [0, 150, 700])
def test_back_undoes_during_a_show_and_three_quick_ones_undo_three(way, after_ms):
    rig = Rig(*way)
    rig.rush("roll", "roll")
    before = actions(rig)
    rig.rush("roll", "roll")
    push(rig, "roll")
    rig.wait(after_ms + 1)
    hammer(rig, "back", 3, 110)
    assert ms_until(rig, lambda: actions(rig) == before) < 300
    rig.settle()
    assert actions(rig) == before and rig.play_loop.shown.report() == rig.state.report()


# Hurrying


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("button", ["roll", "blue"])
def test_every_show_of_a_game_is_hurried_within_300_ms_and_nothing_more_starts(way, button):
    rig, patient = Rig(*way, seed=3), Rig(*way, seed=3)
    hurried = 0
    for _ in range(60):
        patient.rush("roll")
        if patient.state.result:
            break
        push(rig, "roll")
        rig.wait(30)
        if rig.device.pace.showing and not any("peek" in act for act in rig.match.last_press()):
            push(rig, button)
            assert 20 + ms_until(rig, lambda: rig.view.listening) <= 300
            hurried += 1
        rig.settle()
        assert actions(rig) == actions(patient)
    assert hurried > 15


@pytest.mark.parametrize("face", FACES[:5])
def test_whenever_a_roll_is_hurried_its_face_is_lit_within_300_ms(face):
    seed = first_roll(face).match.seed
    for after_ms in range(30, 750, 40):
        rig = Rig()
        rig.match.seed = seed
        push(rig, "roll")
        rig.wait(after_ms)
        push(rig, "blue")
        rig.wait(280)
        assert bright(rig, "white") == [face] and not rig.state.blue, after_ms


@pytest.mark.parametrize("button", ["roll", "blue"])
@pytest.mark.parametrize("way", [way for way in WAYS if way != ("rainy-day", "referee")])
@pytest.mark.parametrize("after_ms", [1, 100, 200, 400])
def test_a_press_counts_from_the_moment_that_the_result_shows(way, button, after_ms):
    rig, patient = Rig(*way), Rig(*way)
    seed = first_roll("fox").match.seed  # after a flashlight, the referee rolls on by itself
    for one in (rig, patient):
        one.match.seed = seed
        one.tap("roll")
    patient.settle()
    patient.press(button)
    canvas = rig.device.strip.canvas
    ms_until(rig, lambda: not canvas.glow_area[2])  # which ends as the die lands
    rig.wait(after_ms)
    rig.press(button)
    assert actions(rig) == actions(patient) and rig.match.presses() > 1


def test_a_press_between_the_die_and_the_caretaker_s_step_only_hurries():
    rig = first_roll("fox", "flashlight")
    rig.press("roll")
    rig.tap("blue")
    ms_until(rig, lambda: not rig.device.strip.canvas.glow_area[2])
    rig.press("roll")
    assert rig.match.presses() == 2 and bright(rig, "stairs") == [1]


@pytest.mark.parametrize("button", ["roll", "blue", "step", "back", "menu"])
def test_a_keyhole_s_look_is_never_cut_short(button):
    rig = Rig("rainy-day", "referee")
    while rig.state.phase != "peek":
        rig.rush(*rig.advised("child"))

    def house_while(disturb):
        device = twin(rig)
        taken = {led for led, _ in pieces(device).values()}
        house = set(device.play_loop.screen.layout.leds("space")) - taken
        frames, _ = watch(device)
        device.tap("roll")
        start = device.ms
        disturb(device)
        device.wait(5000)
        lit = [(ms, sum(max(leds[led]) > 15 for led in house)) for ms, leds in frames if ms > start]
        curtain_ends = next(ms for ms, count in lit if count < len(house))
        # On its circle the mouse may take turns with a cat, but not under its cat's picture.
        cats = device.play_loop.screen.layout.leds("cat")
        lit = [(ms, sum(max(leds[led]) > 15 for led in cats)) for ms, leds in frames]
        look_ends = next(ms for ms, count in lit if ms > curtain_ends + 100 and count != 1)
        return curtain_ends - start, look_ends - curtain_ends

    curtain, look = house_while(
        lambda device: device.tap("back", 2000) if button == "menu" else hammer(device, button, 13)
    )
    assert curtain > 2600 and look >= 1500 - FRAME_MS


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("button", ["roll", "blue", "step", "back"])
def test_a_press_at_any_moment_of_a_show_is_answered_by_light_within_100_ms(way, button):
    start = Rig(*way)
    start.rush("roll", "roll", "roll")

    def lights(after_ms, pressed):
        rig = twin(start)
        rig.wait(1100)
        push(rig, "roll")
        rig.wait(after_ms)
        if pressed:
            rig.down(button)
        return [rig.wait(20) or rig.leds() for _ in range(5)]

    def lands_anyway(after_ms):
        """Then the result is the answer to a press that would have hurried it."""
        rig = twin(start)
        push(rig, "roll")
        rig.wait(after_ms)
        return rig.device.pace.showing and not (rig.wait(40) or rig.device.pace.showing)

    for after_ms in range(40, 1800, 220):
        assert lights(after_ms, True) != lights(after_ms, False) or lands_anyway(after_ms)


# Hammering


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("apart_ms", [110, 330, 595])
def test_hammering_on_roll_plays_one_turn(way, apart_ms):
    rig = Rig(*way)
    frames, _ = watch(rig)
    hammer(rig, "roll", 20, apart_ms)
    rig.settle()
    assert rig.match.presses() == 1 and most_flashes(frames) <= 3
    rig.press("roll")
    assert rig.match.presses() == 2


@pytest.mark.parametrize("game", ["rainy-day", "dice"])
@pytest.mark.parametrize("apart_ms", [110, 330, 595])
def test_hammering_on_blue_rolls_once(game, apart_ms):
    rig = Rig(game)
    hammer(rig, "blue", 20, apart_ms)
    rig.settle()
    assert rig.match.presses() == 1
    rig.press("blue")
    assert rig.match.presses() == 2


def test_blue_hurries_the_white_die_and_then_rolls_its_own():
    rig = Rig("dice")
    rig.tap("roll")
    hammer(rig, "blue", 2, 160)
    assert rig.state.face("blue") and rig.match.presses() == 2


def test_a_roll_counts_again_after_600_ms_and_its_face_shows_at_once():
    rig = Rig("rainy-day")
    for turn in range(1, 9):
        hammer(rig, "roll", 3, 160)
        assert rig.match.presses() == turn and bright(rig, "number") == [rig.state.spin]
        rig.wait(445)


def test_in_the_menu_each_quick_press_counts():
    rig = Rig()
    rig.tap("back", 1985)
    for button in ["step", "step", "step", "roll", "blue", "roll", "back"]:
        push(rig, button)
        rig.wait(30)
    rig.settle()
    assert rig.device.strip.brightness == 4 and not rig.app.menu


def about_to_lose():
    rig = Rig()
    rig.rush(*["step"] * 15)
    return rig


@pytest.mark.parametrize("buttons", [["roll"], ["step"], ["step", "blue", "roll"]])
def test_the_ending_plays_in_full_and_stays_until_someone_presses_after_a_pause(buttons):
    rig = about_to_lose()
    rig.tap("step")
    frames, _ = watch(rig)
    for button in buttons * (30 // len(buttons)):
        hammer(rig, button, 1)
    assert any(all(max(led) > 15 for led in leds[:32]) for _, leds in frames), "his beam floods"
    assert rig.state.result and (rig.app.menu.panel.item, rig.app.menu.panel.row) == (0, None)
    rig.settle()
    rig.press("roll")
    assert (rig.state.result, rig.state.caretaker) == (None, 0)


def test_hammering_through_we_won_starts_no_new_game():
    rig = Rig()
    rig.press("step", "menu", "blue")
    hammer(rig, "roll", 30)
    assert rig.state.result == "won"


def test_a_roll_after_a_pause_hurries_the_ending_and_starts_nothing():
    rig = about_to_lose()
    rig.tap("step")
    rig.wait(1500)
    push(rig, "roll")
    assert ms_until(rig, lambda: rig.app.menu) < 280
    rig.settle()
    assert rig.state.result


@pytest.mark.parametrize("after_ms", [1, 1500, 9000])
def test_back_takes_back_an_ending_at_any_moment(after_ms):
    rig = about_to_lose()
    hammer(rig, "step", 3, 110)
    rig.wait(after_ms)
    rig.press("back")
    assert (rig.state.result, rig.state.caretaker, rig.app.menu) == (None, 15, None)


# Robots


def test_the_menu_opens_while_robots_play_and_they_go_on_afterwards():
    rig = until_robots_play(with_robots())
    patient = twin(rig)
    rig.tap("back", 2000)
    assert ms_until(rig, lambda: rig.app.menu) < 200 and rig.state.current_robot()
    rig.press("back")
    assert actions(rig) == actions(patient)


def test_undo_while_robots_play_goes_back_to_the_person_s_last_press():
    rig = until_robots_play(with_robots())
    patient = twin(rig)
    patient.press("back")
    rig.tap("back")
    assert ms_until(rig, lambda: actions(rig) == actions(patient)) < 200
    rig.cut()
    assert actions(rig) == actions(patient)


@pytest.mark.parametrize("button", ["roll", "blue"])
def test_one_press_hurries_all_the_robots_and_starts_nothing(button):
    rig = until_robots_play(with_robots())
    patient = twin(rig)
    push(rig, button)
    assert 20 + ms_until(rig, lambda: rig.view.listening) <= 300
    rig.settle()
    assert actions(rig) == actions(patient)


def test_hurrying_one_s_own_show_does_not_skip_the_robots():
    rig = with_robots()
    while not rig.state.current_robot():
        rig.settle()
        hammer(rig, "roll", 2, 110)
    assert ms_until(rig, rig.ready) > 3000


class Impatient(Rig):
    def settle(self):
        """Not even after power-on."""


def test_the_menu_opens_while_robots_play_after_power_on():
    rig = Impatient(storage=Memory(until_robots_play(with_robots()).storage.files))
    rig.wait(100)
    rig.tap("back", 2000)
    assert ms_until(rig, lambda: rig.app.menu) < 200 and rig.state.current_robot()


def test_unhurried_a_robot_s_turn_takes_a_median_of_at_most_6_s():
    assert 3000 < median(turns_ms(2)) <= 6000
