"""The page on every size of screen, in the widest font that it is likely to get."""

import json

import pytest
from playwright.sync_api import expect

from glowboard.games import boxes
from host_sim.phrases import LANGUAGES
from tests.support.one_button import ONE_BUTTON
from tests.support.page import TOUCH, assert_accessible, click, press, ready, tap, tap_tiles
from tests.support.tools import ROOT

FAULTS = (ROOT / "tests/support/layout_faults.js").read_text(encoding="utf-8")
UPRIGHT = [(320, 568), (390, 664), (600, 960), (768, 1024)]
SIZES = [*UPRIGHT, (568, 320), (844, 390), (1024, 700), (1366, 768)]


@pytest.fixture
def look(visit, flash):
    def open_page(settings=None, **device):
        (flash / "settings.json").write_text(json.dumps(settings or {}), encoding="utf-8")
        page = visit(context=TOUCH | {"reduced_motion": "reduce"}, **device)
        page.evaluate("document.documentElement.style.fontFamily = 'DejaVu Sans'")
        return page

    return open_page


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(FAULTS)


def assert_fits(page):
    """It ends at the laptop's size, where the language can be chosen."""
    faults = []
    for language in LANGUAGES:
        page.select_option("#language", language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        ready(page)
        faults += [f"{language} {size}: {fault}" for size in SIZES for fault in resize(page, *size)]
    assert not faults, "\n".join(faults)


def test_the_check_finds_small_stray_and_colliding_text(look):
    page = look()
    page.evaluate(
        """() => {
          const job = document.querySelector("#roll .job");
          job.style.cssText = "font-size: 9px; height: 0; white-space: pre; line-height: 0";
          job.append("\\n", "a second line");
        }"""
    )
    faults = " ".join(resize(page, 1366, 768))
    assert all(kind in faults for kind in ("is 9.0 px", "sticks out", "collides with"))


def test_a_companion_with_its_fullest_caption_and_its_menu(look):
    faces = {"white_die": ["joker"] * 6, "blue_die": ["fox"] * 6}
    page = look({"players": 3}, box=boxes.stand_in("licht-aus").data | faces)
    page.keyboard.down("1")
    expect(page.locator("#piece1")).to_have_attribute("data-where", "caught")
    page.keyboard.up("1")
    ready(page)
    click(page, "roll", "blue")
    expect(page.locator("#advice .badge")).to_have_count(7)
    assert_fits(page)
    tap(page, "#open-menu")
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize("item", ["way", "count", "self-test", "fit"])
def test_what_opens_from_the_menu(look, item):
    page = look()
    tap(page, "#open-menu")
    tap_tiles(page, item)
    assert_fits(page)
    assert_accessible(page)


def test_an_ending(look):
    page = look()
    click(page, "piece1", "piece2", "piece3", "piece4")
    expect(page.locator("#ending")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize(("game", "presses"), [("licht-aus", 4), ("rainy-day", 2)])
def test_a_referee_s_board_gets_the_free_space(look, game, presses):
    page = look(game=game, mode="referee")
    press(page, *["roll"] * presses)
    expect(page.locator(".choice").first).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    for width, height in UPRIGHT:
        resize(page, width, height)
        drawn = page.locator("#board .night, #board .wall").bounding_box()["width"]
        assert drawn > 0.66 * width, (width, height)
    tap(page, "#swap")
    expect(page.locator("[data-cell]")).to_have_count({"licht-aus": 56, "rainy-day": 57}[game])
    assert resize(page, *UPRIGHT[0]) == []


def test_more_choices_than_there_is_room_for_each_come_into_view_beside_passing(look):
    box = boxes.stand_in("rainy-day").data | {"luck_cards": {"keyhole": 9}, "spinner_numbers": [1]}
    page = look(box=box, mode="referee")
    press(page, "roll", "roll", "roll")
    expect(page.locator("#choices .choice")).to_have_count(16)
    assert_fits(page)
    in_reach = """all => all.filter((tile) => {
      const { left, right, top, bottom } = tile.getBoundingClientRect();
      const hit = (x) => tile.contains(document.elementFromPoint(x, (top + bottom) / 2));
      return hit(left + 3) && hit(right - 3);
    }).map((tile) => tile.dataset.tap)"""
    for size in ((320, 568), (568, 320), (1024, 700)):
        resize(page, *size)
        reached = set()
        for _ in range(8):
            reached |= set(page.locator(".choice").evaluate_all(in_reach))
            if page.is_visible("#tray-more"):
                page.tap("#tray-more")
        assert len(reached) == page.locator(".choice").count(), size


def test_the_choice_between_the_two_dice(look):
    page = look(mode="referee")
    press(page, "roll")
    expect(page.locator(".choice")).to_have_count(2)
    assert_fits(page)


def test_a_die_with_words_and_a_chaser_along_the_strip(look):
    faces = ["red", 3, "raven", "go back two"]
    box = {"game": "dice", "roll": faces, "chaser": {"face": "raven", "spaces": 3}}
    page = look({"layout": {"track": [20, 25, 27]}}, box=box)
    press(page, "roll")
    assert_fits(page)


@pytest.mark.parametrize(("game", "mode"), [("licht-aus", "companion"), ("rainy-day", "referee")])
def test_one_button_and_its_colours(look, game, mode):
    page = look(ONE_BUTTON, game=game, mode=mode)
    press(page, "roll", "roll")
    assert_fits(page)
