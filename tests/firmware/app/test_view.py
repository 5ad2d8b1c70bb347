"""The one view through which a computer reads the device."""

import random

import pytest

from tests.support.looking import watch
from tests.support.rig import WAYS, Rig, apply


def spoil(thing):
    """Empty every list and mapping that it holds."""
    for part in thing.values() if isinstance(thing, dict) else thing:
        if isinstance(part, list | dict):
            spoil(part)
    if isinstance(thing, list | dict):
        thing.clear()


class Meddler(Rig):
    def tick(self, ms):
        super().tick(ms)
        match, menu = self.view.match(), self.view.menu()
        if match and not self.ms % 15:
            spoil([match.options, match.report(), match.actions(), match.problems()])
            spoil(match.shown_state().snapshot())
            match.shown_state().result = "meddled"
        if menu:
            menu.item = menu.row = menu.choice = None


@pytest.mark.parametrize("way", WAYS)
def test_reading_it_and_changing_what_it_gives_changes_nothing_on_the_device(way):
    def played(rig):
        frames, tones = watch(rig)
        if way == ("rainy-day", "referee"):
            rig.choose("players", "person", "child", "nobody", "nobody")
        rig.press(*random.Random(1).choices(["roll", "roll", "blue", "back"], k=8), "menu", "blue")
        return frames, tones, rig.storage.files

    assert played(Meddler(*way)) == played(Rig(*way))


def test_the_shown_state_waits_for_the_lights_and_a_script_s_table_does_not():
    rig = Rig("dice")
    rig.tap("roll")
    match = rig.view.match()
    face = match.report()["roll"]
    assert face and match.shown_state().public_state()["roll"] is None and not match.events
    rig.settle()
    match = rig.view.match()
    assert match.shown_state().public_state()["roll"] == face
    assert match.events == (("white", face),)


def test_a_mouse_that_one_cat_has_peeked_at_is_not_in_it():
    rig = Rig("rainy-day", "referee")
    for action in ("first blue", "spin 1", "go s1", "card keyhole", "peek s2", "mouse pink"):
        apply(rig.play_loop.shown, action)
    assert "pink" in rig.play_loop.shown.mice
    assert set(rig.view.match().shown_state().mice) == {None}


def test_it_counts_presses_with_a_result_even_if_they_give_the_same_events():
    rig = Rig("dice")
    rig.press("roll", "roll", "back")
    before = rig.view.match()
    rig.press("step", "back")
    after = rig.view.match()
    assert after.events == before.events and after.press_count == before.press_count + 1
