"""The box editor in Chromium."""

import json
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from playwright.sync_api import expect

from glowboard.games import GAMES, boxes
from host_sim import files
from host_sim.files import box_forms
from tests.support import paper
from tests.support.boxes import any_box
from tests.support.editor import COVERED_LABELS, editor, mark, open_file, says
from tests.support.page import TABLET, assert_accessible, click, ready, saved

SAVE = "#steps #save"  # the simulator has a button of that id too
CIRCLES = """() => [...document.querySelectorAll("#board .space .floor")].map((floor) => {
  const { x, y, width } = floor.getBoundingClientRect();
  return [x + width / 2, y + width / 2, width];
})"""


def test_a_school_from_the_stand_in_to_its_file_overlay_and_trial(visit, glowboard, tmp_path):
    page = editor(visit)
    says(page, "It needs 32 LEDs in companion mode and 56 in referee mode")
    page.fill("#corridor-m", "")
    says(page, 'Middle corridor M: this must be a whole number from 1 to 200, not ""')
    page.type("#corridor-m", "10")
    page.press("#stairs", "ArrowDown")
    page.click("#add-corridor")
    says(page, "Corridor S: it meets no other corridor yet.")
    mark(page, "link", "m4", "s1")
    says(page, "the door on L2 cannot be reached from S3")
    expect(page.locator("#save")).to_be_disabled()
    assert_accessible(page)
    mark(page, "link", "s3", "m8")
    mark(page, "door", "r4")
    says(page, "Doors: there must be exactly 4, not 3.")
    page.reload()
    expect(page.locator("#corridor-m")).to_have_value("10")
    page.press('[data-space="s2"]', "Enter")
    expect(page.locator('[data-space="s2"]')).to_be_focused()
    page.fill("#white-joker", "2")
    page.get_by_role("button", name="caretaker 2: one more").click()
    page.check("#two_jokers_free")
    says(page, "the door on S2 cannot be reached from S3, so an arrow or a way back is missing")
    mark(page, "link", "r3", "m2")
    says(page, "This board can be played.")

    path = saved(page, SAVE, tmp_path)
    assert path.name in page.inner_text("#install") and glowboard("check", path)[0] == 0
    box = json.loads(path.read_text(encoding="utf-8"))
    assert (box["stairs"], box["corridors"]) == (3, {"m": 10, "l": 4, "r": 4, "s": 3})
    assert box["links"] == ["m10 l1", "m10 r1", "l4 r1", "r4 l1", "m4 s1", "s3 m8", "r3 m2"]
    assert sorted(box["doors"]) == ["l2", "l4", "r2", "s2"]
    assert (box["white_die"].count("joker"), box["events"]["caretaker-2"]) == (2, 1)
    assert box["house_rules"] == {"two_jokers_free": True, "home_needs_colour": False}
    assert saved(page, "#overlay", tmp_path).read_bytes().startswith(b"%PDF")

    page.click("#try-referee")
    ready(page)
    expect(page.locator('#board [data-space="s3"]')).to_be_visible()
    assert_accessible(page)
    page.click("#end-trial")
    expect(page.locator("#way")).to_have_text("Licht aus! (companion)")


def test_a_house_with_uneven_rooms_on_a_german_tablet(visit, tmp_path):
    page = editor(visit, context={"locale": "de", "viewport": TABLET}, odds=True)
    page.check("#game-rainy-day")
    page.fill("#room-1", "10")
    page.select_option("#colour-2", "red")
    says(page, "zwei Zimmer haben die Farbe rot")
    page.select_option("#colour-2", "blue")
    mark(page, "mouse", "s10")
    says(page, "es müssen 16 Mäusekreise sein, nicht 17")
    mark(page, "paws", "s2")
    mark(page, "corner", "s4")
    mark(page, "doorway", "s1")
    page.fill("#numbers", "9, 9")
    page.fill("#spins-5", "0")
    says(page, "spielbar")
    expect(page.locator("#odds .gauge")).to_have_count(3 + 4)
    assert_accessible(page)
    box = files.read_box(saved(page, SAVE, tmp_path))
    assert box.ring == ".ppcmm.m.m" + ".mpmcm.m" * 3
    assert [box.name(door) for door in box.doors] == ["s11", "s19", "s27"]
    assert box.spinner_colours == box.rooms[:4] == ["red", "blue", "orange", "purple"]
    page.click("#try-companion")
    ready(page)
    click(page, "roll")
    expect(page.locator("#told")).to_contain_text("9")


def test_the_chart_warns_of_a_hopeless_box_and_a_long_one_is_not_refereed(visit):
    page = editor(visit, odds=True)
    page.fill("#events-caretaker-2", "40")
    says(page, "In referee mode this board needs")
    expect(page.locator("#try-referee")).to_be_disabled()
    expect(page.locator("#try-companion")).to_be_enabled()
    says(page, "hopeless")
    expect(page.locator("#odds .gauge")).to_have_text(["0%"] * 9)
    assert_accessible(page)


def test_a_longer_strip_goes_into_the_trial_and_a_settings_file(visit, flash, glowboard, tmp_path):
    (flash / "settings.json").write_text('{"strip": {"order": "RGB"}}', encoding="utf-8")
    page = editor(visit)
    page.fill("#corridor-m", "30")
    says(page, "needs 72 LEDs, and the strip has 60")
    page.fill("#leds", "9")
    says(page, 'LEDs in all: this must be a whole number from 16 to 300, not "9"')
    page.fill("#leds", "90")
    says(page, "74 in referee mode; the strip has 90")
    expect(page.locator("#metres")).to_have_text("= 1.5 m")
    expect(page.locator("#install")).to_contain_text("--settings settings.json")
    page.fill("#white-fox", "2")
    expect(page.locator("#white-faces")).to_contain_text("7 faces")
    files = [saved(page, button, tmp_path) for button in (SAVE, "#save-settings")]
    assert json.loads(files[1].read_bytes()) == {"strip": {"order": "rgb", "length": 90}}
    assert "referee mode: needs 74 LEDs, and fits" in glowboard("check", *files)[1]
    page.click("#try-referee")
    ready(page)
    expect(page.locator('#board [data-space="m30"]')).to_be_visible()


def test_a_bad_file_or_starting_again_loses_nothing_and_its_text_stays_text(visit):
    page = editor(visit)
    page.fill("#stairs", "7")
    open_file(page, b'{"game": "<b onclick=x>chess</b>"}', "<i>.json")
    expect(page.locator("#news")).to_contain_text('<i>.json was not opened. Game: "<b onclick')
    expect(page.locator("#news *")).to_have_count(0)
    page.click("#reset")
    page.click("#answer-stand-in")
    expect(page.locator("#stairs")).to_have_value("4")
    page.click("#undo")
    expect(page.locator("#stairs")).to_have_value("7")


@pytest.mark.parametrize("stored", ["{", '{"game": "licht-aus", "corridors": 3}'])
def test_a_damaged_draft_gives_way_to_the_stand_in(visit, stored):
    page = editor(visit, script=f"localStorage['glowboard.draft.licht-aus'] = {stored!r}")
    says(page, "stand-in")


def test_any_box_is_drawn_without_overlap_and_saved_as_it_was_opened(visit, tmp_path):
    page = editor(visit)
    seen = set()

    @settings(max_examples=30)
    @given(any_box())
    def check(box):
        seen.add(box.game)
        open_file(page, json.dumps(box.data).encode("utf-16"))
        again = boxes.from_bytes(saved(page, SAVE, tmp_path).read_bytes())
        assert box_forms.of(again).tidy() == box_forms.of(box).tidy()
        if box.game == "dice":
            expect(page.locator("#board .face")).to_have_count(sum(map(len, box.faces.values())))
            return
        circles = page.evaluate(CIRCLES)
        assert len(circles) == len(getattr(box, "spaces", None) or box.ring)
        frame = page.locator("#board").bounding_box()
        for x, y, _ in circles:
            assert 0 < x - frame["x"] < frame["width"] and 0 < y - frame["y"] < frame["height"]
        assert all(dist(a[:2], b[:2]) > a[2] for a, b in combinations(circles, 2))
        assert page.evaluate(COVERED_LABELS) == []

    check()
    assert seen == set(GAMES)


def test_dice_from_the_ordinary_ones_to_their_file_overlay_and_trial(visit, tmp_path):
    page = visit(game="dice")
    page.click("#editor")
    says(page, "They need 16 LEDs in companion mode; the strip has 60.")
    for hidden in ("#try-referee", "#odds-sheet"):
        expect(page.locator(hidden)).to_be_hidden()
    page.check("#has-chaser")
    page.select_option("#chaser-face", "6")
    page.uncheck("#has-blue")
    page.fill("#roll-6", "🐦")
    expect(page.locator("#by-hand")).to_contain_text("It leaves a line")
    page.fill("#roll-6", "")
    page.type("#roll-6", "<i>Rabe</i>")
    expect(page.locator("#by-hand")).to_be_empty()
    page.fill("#roll-1", "a;b")
    says(page, 'The white die, face 1: a face cannot hold the character ";".')
    expect(page.locator("#save")).to_be_disabled()
    assert_accessible(page)
    page.press("#roll-1", "Enter")
    expect(page.locator("#roll-2")).to_be_focused()
    page.click("#roll-1")
    page.keyboard.type("red")
    page.get_by_role("button", name="Remove The white die, face 2").click()
    page.click("#add-roll")
    page.fill("#chaser-spaces", "2")
    page.reload()
    says(page, "These dice can be played.")
    expect(page.locator("#board .face")).to_have_count(6)
    path = saved(page, SAVE, tmp_path)
    assert (path.name, json.loads(path.read_bytes())) == (
        "dice.json",
        {
            "game": "dice",
            "roll": ["red", 3, 4, 5, "<i>rabe</i>", 6],
            "chaser": {"face": "<i>rabe</i>", "spaces": 2},
        },
    )
    assert saved(page, "#overlay", tmp_path).read_bytes().startswith(b"%PDF")
    page.click("#try-companion")
    ready(page)
    click(page, "step", "step")
    expect(page.locator("#told")).to_contain_text("The game is lost.")


def test_a_colour_without_a_light_of_its_own_is_named_until_it_is_changed(visit):
    page = editor(visit, context={"locale": "de-DE"})
    text = json.dumps(boxes.stand_in("rainy-day").data)
    open_file(page, text.replace("green", "küche").replace("red", "light blue").encode())
    says(page, "Glowboard kennt die Farbe „küche“ nicht, darum leuchtet sie rosa.")
    expect(page.locator("#save")).to_be_enabled()
    page.select_option("#colour-2", "green")
    says(page, "spielbar")


def drawn_fit(page, board="#fit-drawing"):
    spaces = page.locator(f"{board} .space")
    leds = spaces.evaluate_all("all => all.map(({ dataset }) => [+dataset.step, +dataset.byLed])")
    return [led for _, led in sorted(leds)]


def test_the_density_that_is_typed_reaches_the_overlay(visit, tmp_path):
    page = editor(visit)
    says(page, "stand-in")
    field = page.get_by_label("LEDs a metre", exact=True)
    field.fill("200")
    says(page, "LEDs a metre: this must be a whole number")
    expect(page.locator("#overlay")).to_be_disabled()
    field.fill("120")
    expect(page.locator("#metres")).to_have_text("= 0.5 m")
    sheet = paper.pages(saved(page, "#overlay", tmp_path).read_bytes())[0]
    assert "for 120 LEDs a metre" in paper.words(sheet)


def test_a_fit_and_the_players_reach_the_settings_file_and_the_trial(visit, glowboard, tmp_path):
    page = editor(visit)
    says(page, "stand-in")
    expect(page.locator("#save-settings")).to_be_hidden()
    page.check("#players-3")
    page.check("#way-even")
    page.fill("#fit-first", "55")
    says(page, "the fit has 7 LEDs, but the walk has 16 steps.")
    for button in ("#save-settings", "#try-companion", "#overlay"):
        expect(page.locator(button)).to_be_disabled()
    assert_accessible(page)
    page.fill("#fit-last", "25")
    says(page, "It needs 55 LEDs in companion mode")
    assert drawn_fit(page) == list(range(55, 24, -2))

    page.check("#way-each")
    page.get_by_role("button", name="LED by “stair 2”: one more").click()
    page.fill("#stairs", "5")
    says(page, "the fit has 16 LEDs, but the walk has 17 steps.")
    page.fill("#step-17", "61")
    says(page, "the fit has LED 61, but the strip has only 60.")
    page.fill("#step-17", "20")
    page.reload()
    says(page, "This board can be played.")
    fit = [55, 54, *range(51, 24, -2), 20]
    assert drawn_fit(page) == fit
    assert_accessible(page)

    files = [saved(page, button, tmp_path) for button in (SAVE, "#save-settings")]
    assert json.loads(files[1].read_bytes()) == {"players": 3, "layout": {"track": fit}}
    assert "the fit matches the walk of licht-aus" in glowboard("check", *files)[1]
    expect(page.locator("#install")).to_contain_text("--settings settings.json")
    assert saved(page, "#overlay", tmp_path).read_bytes().startswith(b"%PDF")
    page.click("#try-companion")
    ready(page)
    assert drawn_fit(page, "#walk") == fit
    expect(page.locator("#fit")).to_have_text("Fit again")
    expect(page.locator("#ask")).to_contain_text("The blue player is next")


def test_an_even_fit_follows_the_walk_and_a_game_without_one_keeps_it(visit, tmp_path):
    page = editor(visit, script="localStorage['glowboard.table.0.'] ??= '{\"way\": \"each\"}'")
    page.check("#way-even")
    page.fill("#corridor-m", "7")
    says(page, "can be played")
    page.check("#game-rainy-day")
    says(page, "stand-in")
    expect(page.locator("#your-fit")).to_be_hidden()
    settings = json.loads(saved(page, "#save-settings", tmp_path).read_bytes())
    assert settings == {"layout": {"track": list(range(19, 50, 3))}}
