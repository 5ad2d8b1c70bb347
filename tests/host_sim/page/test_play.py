"""The simulator's page in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from glowboard.games import boxes
from glowboard.games.licht_aus import ANIMALS
from tests.support.page import (
    LAPTOP,
    TABLET,
    assert_accessible,
    choose,
    click,
    open_menu,
    press,
    ready,
    saved,
)
from tests.support.rig import REFEREED, WAYS

# The colour in the middle of an LED's window, for the panel's LED `at`.
PIXEL = """async (at) => {
  await new Promise(requestAnimationFrame);
  const lights = document.getElementById("lights");
  const frame = lights.getBoundingClientRect();
  const hole = document.querySelector(`#cells [data-led="${at}"]`).getBoundingClientRect();
  const [x, y] = [hole.x + hole.width / 2 - frame.x, hole.y + hole.height / 2 - frame.y];
  return [...lights.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
}"""

LISTEN = """
window.notes = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  notes.push(value);
  return set.call(this, value, when);
};
window.gains = new Set();
const aim = AudioParam.prototype.setTargetAtTime;
AudioParam.prototype.setTargetAtTime = function (value, ...rest) {
  gains.add(value);
  return aim.call(this, value, ...rest);
};
"""


def facts(page):
    return dict(fact.split(": ", 1) for fact in page.locator("#facts li").all_text_contents())


def dice_and_caretaker(page):
    return {name: fact for name, fact in facts(page).items() if name not in ANIMALS}


def replayed(page, glowboard, folder):
    status, output, _ = glowboard("replay", "--json", saved(page, "#save", folder))
    assert status == 0
    return json.loads(output.splitlines()[-1])


def over(page):
    return page.get_attribute("body", "data-menu") == "true"


def test_a_whole_companion_game_of_licht_aus_by_clicks(visit, glowboard, tmp_path):
    page = visit()
    while not over(page):
        click(page, "roll")
        if not over(page):
            click(page, "blue")
        if not over(page):
            click(page, "step")
    expect(page.locator("#ending")).to_contain_text("The game is lost.")
    assert replayed(page, glowboard, tmp_path)["result"] == "lost"
    assert_accessible(page)
    click(page, "roll")
    assert dice_and_caretaker(page) == {"caretaker": "below the stairs"}


def test_the_menu_leads_to_rainy_day_s_spinner_and_its_light_is_under_the_number(visit):
    page = visit()
    open_menu(page)
    choose(page, "game", "Rainy Day (companion)")
    expect(page.locator("#way")).to_have_text("Rainy Day (companion)")
    for _ in range(3):
        click(page, "roll")
        number = int(facts(page)["spinner"])
        expect(page.locator("#told")).to_have_text(f"The spinner stops at {number}.")
        levels = [max(page.evaluate(PIXEL, led)) for led in range(6)]
        assert levels.index(max(levels)) == number - 1 and max(levels) > 200
    click(page, "blue")
    assert facts(page)["dog"] in page.inner_text("#told")


@pytest.mark.parametrize("game", REFEREED)
def test_a_whole_referee_game_by_presses(visit, glowboard, tmp_path, game):
    page = visit(game=game, mode="referee")
    open_menu(page)
    choose(page, "coach", "on")
    if game == "rainy-day":
        choose(page, "players", "person", "clever robot", "nobody", "nobody")
    else:
        press(page, "back")
    while not over(page):
        if " to " in page.inner_text("#roll .job"):
            expect(page.locator("#board .chosen")).to_have_count(1)
        press(page, "roll")
    state = replayed(page, glowboard, tmp_path)
    assert state["result"]
    pieces = state.get("animals") or {f"cat-{cat}": at for cat, at in state["cats"].items()}
    for piece, space in pieces.items():
        expect(page.locator(f'[data-piece="{piece}"]')).to_have_attribute("data-at", space)


def test_a_piece_stands_on_the_space_that_was_chosen(visit):
    page = visit(game="rainy-day", mode="referee", context={"reduced_motion": "reduce"})
    press(page, "roll", "roll", "blue")
    expect(page.locator("#board .offered")).to_have_count(4)
    space = page.locator("#board .chosen").get_attribute("data-space")
    expect(page.locator("#roll .job")).to_have_text(f"Go to space {space[1:]}")
    expect(page.locator("#spoken p").last).to_have_text(f"Go to space {space[1:]} (2 of 4)")
    assert page.evaluate("document.getAnimations().length") == 0
    press(page, "roll")
    cat = page.locator('[data-piece^="cat"]:not([data-at="centre"])')
    floor = page.locator(f'[data-space="{cat.get_attribute("data-at")}"] .floor').bounding_box()
    base = cat.locator(".base").bounding_box()
    for axis, size in (("x", "width"), ("y", "height")):
        assert base[axis] + base[size] / 2 == pytest.approx(floor[axis] + floor[size] / 2, abs=1)


def test_keys_a_screen_reader_s_click_and_holding_back(visit):
    page = visit()
    press(page, "step", "step", "back")
    page.focus("#step")
    for key in ("Enter", "Space"):
        page.keyboard.press(key)
        ready(page)
    page.evaluate("document.getElementById('step').click()")
    ready(page)
    assert dice_and_caretaker(page) == {"caretaker": "stair 4"}
    spoken = page.locator("#spoken p").all_text_contents()
    assert "The last press is taken back." in spoken and "stair 4" in spoken[-2]
    page.keyboard.down("Backspace")
    expect(page.locator("#trail")).to_contain_text("new game")
    page.keyboard.up("Backspace")
    ready(page)
    assert over(page) and dice_and_caretaker(page) == {"caretaker": "stair 4"}


def test_touch_taps_once_and_holds(visit):
    page = visit(context={"viewport": TABLET, "has_touch": True, "is_mobile": True})
    page.tap("#step")
    ready(page)
    assert dice_and_caretaker(page) == {"caretaker": "stair 1"}
    box = page.locator("#back").bounding_box()
    touch = page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#trail")).to_contain_text("new game")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#back")).to_have_class("switch button")


def test_leaving_the_window_lets_go_of_a_key(visit):
    page = visit()
    page.keyboard.down("ArrowLeft")
    ready(page)
    page.evaluate("dispatchEvent(new Event('blur'))")
    click(page, "step")
    assert dice_and_caretaker(page) == {"caretaker": "stair 2"}


def test_the_piezo_sounds_and_the_plug_keeps_the_game(visit):
    page = visit(script=LISTEN, speed=1)
    click(page, "step", "step", "back")
    undo_tune = [1568, 1319, 1047, 784, 659]  # two octaves below the piezo
    assert page.evaluate("notes.slice(-5)") == pytest.approx(undo_tune, abs=1)
    silent, quiet, loud = sorted(page.evaluate("[...gains]"))
    assert silent == 0 and loud / quiet >= 10 ** (9 / 20)
    page.click("#plug")
    expect(page.locator("#ask")).to_contain_text("The plug is out.")
    assert_accessible(page)
    page.click("#plug")
    ready(page)
    assert dice_and_caretaker(page) == {"caretaker": "stair 1"}


def test_the_page_follows_the_browser_s_language_until_another_is_chosen(visit):
    page = visit(context={"locale": "de-AT"})
    expect(page.locator("#plug")).to_have_text("Stecker ziehen")
    page.select_option("#language", "es")
    expect(page.locator("#ask")).to_contain_text("dado blanco")
    page.reload()
    expect(page.locator("#plug")).to_have_text("Desenchufar")
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_text_from_a_file_stays_text(visit, flash):
    markup = "<img src=x onerror=alert(1)>"
    (flash / "settings.json").write_text(json.dumps({markup: 1}), encoding="utf-8")
    page = visit()
    expect(page.locator("#trouble")).to_contain_text(markup)
    expect(page.locator("#trouble *")).to_have_count(0)
    assert_accessible(page)


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_every_view_is_accessible_and_needs_no_scrolling(visit, game, mode):
    page = visit(game=game, mode=mode, context={"locale": "de"})
    for action in (lambda: press(page, "roll", "roll"), lambda: open_menu(page)):
        action()
        assert_accessible(page)
        for size in (TABLET, {"width": 1024, "height": 700}, LAPTOP):
            page.set_viewport_size(size)
            for _ in range(4):  # the strip follows its frame's new size two frames later
                page.evaluate("new Promise(requestAnimationFrame)")
            for part in ("html", "#caption"):
                assert page.locator(part).evaluate(
                    "it => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth"
                ), (size, part)
            expect(page.locator("#back")).to_be_in_viewport(ratio=1)


def test_a_box_with_forks_and_ways_back_is_played_on_its_own_drawing(visit):
    box = boxes.stand_in("licht-aus").data | {
        "stairs": 0,
        "corridors": {"m": 9, "a": 1, "attic": 5},
        "links": ["m3 a1", "a1 m3", "m9 attic1", "attic5 m1", "m5 m5"],
        "doors": ["m1", "m9", "a1", "attic3"],
    }
    page = visit(box=box, mode="referee")
    expect(page.locator("#board .head")).to_have_count(5)
    expect(page.locator('#board image[href$="/door.svg"]')).to_have_count(4)
    press(page, *["roll"] * 6)
    assert "stand-in" not in page.inner_text("footer")


def test_a_whole_game_of_dice_shows_each_face_and_keeps_words_as_text(visit, glowboard, tmp_path):
    word = "<img src=x>"
    box = {"game": "dice", "roll": ["red", 3, word], "chaser": {"face": word, "spaces": 4}}
    page, seen = visit(box=box), set()
    badge = page.locator("#badges > :first-child")
    while not over(page):
        click(page, "roll")
        seen.add(face := facts(page)["white die"])
        if face == "red":
            expect(badge).to_have_css("background-color", "rgb(236, 79, 67)")
        elif face == "3":
            expect(badge.locator("img")).to_have_attribute("src", "pictures/dice/pips-3.svg")
        else:
            if not over(page):
                expect(badge).to_have_text(word)
            expect(page.locator("#spoken")).to_contain_text(f"“{word}”")
            expect(page.locator("#told img:not(.icon), #spoken img, #facts img")).to_have_count(0)
    assert seen == {"red", "3", word}
    assert_accessible(page)
    assert replayed(page, glowboard, tmp_path)["chaser"] == 4
