"""The drawn board, the animal buttons and the menu's second page in Chromium."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.page import PHONE, TABLET, assert_accessible, click, press, ready

FIT = [52, 50, 47, 46, 44, 41, 39, 37, 35, 32, 30, 28, 26, 24, 22, 20]

# Whether, of the LEDs drawn beside the spaces, the one below that step's space is the brightest.
BRIGHTEST = """(step) => {
  const lights = document.getElementById("walk-lights");
  const frame = lights.getBoundingClientRect();
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2 - frame.x, y + height / 2 - frame.y];
  };
  const levels = [...document.querySelectorAll("#walk .space")].map((space) => {
    const [x] = middle(space.querySelector(".floor"));
    const [, y] = middle(document.querySelector(`#walk [data-led="${space.dataset.byLed}"]`));
    const [red, green, blue] = lights.getContext("2d").getImageData(x, y, 1, 1).data;
    return [red + green + blue, Number(space.dataset.step)];
  });
  const [first, second] = levels.sort((one, other) => other[0] - one[0]);
  return first[1] === step && first[0] > second[0];
}"""


def set_up(flash, **settings):
    (flash / "settings.json").write_text(json.dumps(settings), encoding="utf-8")


def animal_is(page, number, where):
    expect(page.locator(f"#piece{number}")).to_have_attribute("data-where", where)


@contextmanager
def mouse_on(page, button):
    page.hover(button)
    page.mouse.down()
    yield
    page.mouse.up()


@contextmanager
def finger_on(page, button):
    box, touch = page.locator(button).bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    yield
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@contextmanager
def key_on(page, button):
    key = page.get_attribute(button, "aria-keyshortcuts")
    page.keyboard.down(key)
    yield
    page.keyboard.up(key)


def test_the_strip_is_fitted_to_the_drawn_board_and_the_light_walks_by_its_spaces(visit):
    page = visit()
    figure = page.locator("#walk .piece")
    click(page, "step", "step")
    expect(figure).to_have_attribute("data-at", "2")
    page.click("#fit")
    ready(page)
    expect(page.locator("#walk .chosen")).to_have_attribute("data-step", "1")
    expect(figure).to_be_hidden()
    assert_accessible(page)
    press(page, "blue", "blue", "roll")
    expect(page.locator("#walk .chosen")).to_have_attribute("data-step", "16")
    press(page, "roll", "roll")
    expect(page.locator("#fit")).to_have_text("Fit again")
    for step in (3, 4):
        click(page, "step")
        page.wait_for_function(BRIGHTEST, arg=step)


def test_an_uneven_fit_that_runs_backwards_lies_by_its_spaces_on_a_phone(visit, flash):
    set_up(flash, layout={"track": FIT}, players=4)
    page = visit(context={"viewport": PHONE, "locale": "es"})
    for step in range(1, 11):
        click(page, "step")
        page.wait_for_function(BRIGHTEST, arg=step)
    click(page, "roll", "blue")
    expect(page.locator("#roller img")).to_have_count(1)
    expect(page.locator('#advice img[src$="/player-2.svg"]')).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    for part in ("#walk", "#roll", "#piece4 .face"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_the_chaser_has_a_board_too_and_no_animal_buttons(visit, flash):
    set_up(flash, layout={"track": [20, 25, 27]})
    page = visit(box={"game": "dice", "roll": [1, 2], "chaser": {"face": 1, "spaces": 3}})
    expect(page.locator("#walk .space")).to_have_count(3)
    expect(page.locator("#pieces")).to_be_hidden()
    click(page, "step", "step")
    page.wait_for_function(BRIGHTEST, arg=2)
    assert_accessible(page)


@pytest.mark.parametrize("hold", [mouse_on, finger_on, key_on])
def test_an_animal_is_held_and_tapped_and_holding_blue_asks_which(visit, hold):
    page = visit(context={"viewport": TABLET, "has_touch": True})
    with hold(page, "#piece2"):
        animal_is(page, 2, "caught")
    ready(page)
    expect(page.locator("#spoken")).to_contain_text("tortoise")
    for where in ("out", "home"):
        with hold(page, "#piece2"):
            pass
        ready(page)
        animal_is(page, 2, where)
    asked = page.locator(".asked")
    with hold(page, "#blue"):
        expect(asked).to_have_count(1)
    ready(page)
    expect(page.locator("#step .job")).to_have_text("caught")
    number = asked.get_attribute("id")[-1]  # whichever it had come to
    assert_accessible(page)
    click(page, "step")
    animal_is(page, number, "caught")


def test_the_fourth_animal_home_wins(visit):
    page = visit()
    click(page, "piece1", "piece2", "piece3", "piece4")
    expect(page.locator('#ending img[src$="/we-won.svg"]')).to_be_visible()


def test_holding_blue_in_the_menu_leads_to_the_players(visit):
    page = visit(game="rainy-day")
    expect(page.locator("#walk-panel")).to_be_hidden()
    page.click("#open-menu")
    ready(page)
    first_card = page.get_attribute("#cells img", "src")
    with key_on(page, "#blue"):
        expect(page.locator("#trail")).to_contain_text("page 2")
    ready(page)
    assert page.get_attribute("#cells img", "src") != first_card
    assert_accessible(page)
    press(page, "roll", "blue", "blue", "roll", "back", "back", "roll")
    expect(page.locator("#roller img")).to_have_attribute("src", "pictures/rainy-day/player-1.svg")
    expect(page.locator("#advice img")).to_have_attribute("src", "pictures/rainy-day/player-2.svg")
