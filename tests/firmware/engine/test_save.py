import json
import random
from pathlib import Path

import pytest

from glowboard.config.errors import InputError
from glowboard.engine import save
from glowboard.engine.save import HISTORY, KEPT, SLOTS, VERSION, Save, seal
from glowboard.games import boxes
from tests.support.looking import rig_with, warning_is_on
from tests.support.rig import WAYS, Memory, Rig, apply

RELEASED = sorted(Path(__file__).parents[2].glob("saves/version-*/*"))


def played(way=("licht-aus", "companion"), presses=5, seed=2):
    rig = Rig(*way, seed=seed)
    rig.rush(*["roll"] * presses)
    return rig


def booted(files):
    return Rig(storage=Memory(files))


@pytest.mark.parametrize("way", WAYS)
def test_power_on_resumes_the_game_with_the_same_picture_after_every_press(way):
    rig, draw = Rig(*way), random.Random(4)
    for _ in range(60):
        rig.rush(draw.choice(["roll", "roll", "roll", "blue", "back"]))
        other = Rig(storage=Memory(rig.storage.files), game=way[0], mode=way[1])
        assert (other.state.report(), other.match.segments) == (
            rig.state.report(),
            rig.match.segments,
        )
        if not rig.play_loop.choice:
            for one in (rig, other):
                one.play_loop.screen.read_state()
                one.play_loop.screen.paint()
            assert other.device.strip.canvas.cells == rig.device.strip.canvas.cells


@pytest.mark.parametrize("way", WAYS)
def test_a_cut_just_as_the_result_begins_to_show_keeps_it(way):
    rig = Rig(*way)
    rig.down("roll")
    while not rig.play_loop.before_show:
        rig.tick(1)
    state = rig.state.report()
    rig.cut()
    assert rig.match.presses() == 1 and rig.state.report() == state


def test_the_saved_game_wins_over_what_would_start_and_keeps_its_own_box():
    short = {**boxes.stand_in("licht-aus").data, "stairs": 1}
    rig = rig_with(box=short)
    rig.rush("step")
    rig.storage.files["licht-aus.json"] = json.dumps({**short, "stairs": 7}).encode()
    rig = Rig("rainy-day", "referee", storage=rig.storage)
    assert (rig.match.mode, rig.match.box.stairs, rig.state.caretaker) == ("companion", 1, 1)
    rig.choose("new-game", "yes")
    assert rig.match.box.stairs == 7


def test_a_game_that_nobody_has_begun_takes_a_new_box_at_once():
    rig = Rig()
    rig.choose("sound", "loud")
    rig.storage.files["licht-aus.json"] = json.dumps({**rig.match.box.data, "stairs": 7}).encode()
    rig.cut()
    assert (rig.match.box.stairs, rig.device.sound.loudness) == (7, 2)


def test_a_save_cut_or_flipped_at_any_byte_falls_back_to_the_last_good_one():
    rig = played(presses=4)
    before = rig.state.report()
    rig.rush("roll")
    newest = rig.storage.writes[-1]
    data = rig.storage.files[newest]
    for at in range(len(data)):
        flipped = data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
        for damaged in (data[:at], flipped):
            match, _ = Save(Memory({**rig.storage.files, newest: damaged})).load(boxes.saved_match)
            assert match.state.report() == before


def test_after_falling_back_the_good_slot_is_not_the_one_overwritten():
    rig = played()
    newest = rig.storage.writes[-1]
    rig = booted({**rig.storage.files, newest: b"junk"})
    assert not warning_is_on(rig)
    rig.rush("roll")
    assert rig.storage.writes == [newest]


@pytest.mark.parametrize("remains", [(b"newer", b"older"), (b"", b"")])
def test_with_both_slots_damaged_a_new_game_starts_and_the_remains_are_kept(remains):
    rig = booted(dict(zip(SLOTS, remains, strict=True)))
    assert warning_is_on(rig)
    rig.press("step")
    assert rig.storage.files[KEPT] == b"".join(remains) and not warning_is_on(rig)
    rig.cut()
    assert rig.state.caretaker == 1


@pytest.mark.parametrize("slot", SLOTS)
def test_a_save_from_a_newer_version_is_left_untouched(slot):
    newer = b"".join(seal(VERSION + 1, 1, [b"who knows"]))
    files = {**played().storage.files, slot: newer, HISTORY: b"old"}
    rig = Rig("rainy-day", storage=Memory(files))
    rig.rush(*["roll", "roll", "back"] * 50)
    assert rig.state.spins == 50 and warning_is_on(rig)
    assert rig.storage.files == files
    assert "a newer Glowboard" in str(rig.play_loop.problems()[0])


def test_with_the_flash_full_play_and_undo_go_on_under_the_warning_light():
    rig = Rig("rainy-day")
    rig.storage.full = True
    rig.rush(*["roll"] * 50, *["back"] * 20)
    assert rig.state.spins == 30 and warning_is_on(rig)
    rig.storage.full = False
    rig.press("roll")
    assert not warning_is_on(rig)
    rig.cut()
    assert len(rig.app.store.actions(rig.match)) == 2 * 31


def test_a_flash_that_stays_full_costs_the_transcript_but_no_memory_and_not_the_game():
    rig = Rig("rainy-day")
    rig.storage.full = True
    rig.rush(*["roll"] * 400)
    assert rig.match.presses() < 120
    rig.storage.full = False
    rig.rush("roll")
    rig.cut()
    assert rig.state.spins == 401
    with pytest.raises(InputError, match="start of this game"):
        rig.app.store.actions(rig.match)


def test_the_history_is_bounded_and_the_next_game_has_one_again(monkeypatch):
    monkeypatch.setattr(save, "MOST_HISTORY_BYTES", 500)
    rig = played(("rainy-day", "companion"), 200)
    assert len(rig.storage.files[HISTORY]) < 700 and not warning_is_on(rig)
    rig.choose("new-game", "yes")
    rig.rush(*["roll"] * 40)
    assert len(rig.app.store.actions(rig.match)) == 80


def test_a_damaged_history_is_noticed_and_costs_only_the_transcript():
    rig = played(("rainy-day", "companion"), 60)
    rig.storage.files[HISTORY] = rig.storage.files[HISTORY].replace(b"spin 1", b"spin 2")
    rig.cut()
    assert rig.state.spins == 60
    with pytest.raises(InputError):
        rig.app.store.actions(rig.match)


@pytest.mark.parametrize("way", WAYS)
def test_a_game_is_its_list_of_actions_and_the_save_does_not_grow_with_it(way):
    rig, draw, sizes = Rig(*way), random.Random(1), []
    while len(sizes) < 150 and not rig.state.result:
        rig.rush(draw.choice(["roll"] * 5 + ["back"]))
        sizes.append(len(rig.storage.files.get(SLOTS[0], b"")))
    game = boxes.new_state(rig.match.box, rig.match.mode, rig.match.options)
    for action in rig.app.store.actions(rig.match):
        apply(game, action)
    assert game.snapshot() == rig.state.snapshot()
    assert HISTORY in rig.storage.files and max(sizes) < 4096


def test_there_is_a_kept_save_of_this_version_in_each_way_to_play():
    names = {path.name for path in RELEASED if path.parent.name == f"version-{VERSION}"}
    assert names == {"-".join(way) for way in WAYS}


@pytest.mark.parametrize("folder", RELEASED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_save_of_every_released_version_opens_whole(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    rig = booted({path.name: path.read_bytes() for path in folder.iterdir()})
    assert not rig.play_loop.problems()
    assert rig.app.preferences.saved == expected["menu"]
    assert rig.app.store.actions(rig.match) == expected["actions"]
    assert expected["state"].items() <= rig.state.report().items()
    rig.rush("roll")
    assert rig.match.last_press()[0] == expected["next_action"]
    rig.rush(*["back"] * 21)
    assert expected["state_20_presses_back"].items() <= rig.state.report().items()
