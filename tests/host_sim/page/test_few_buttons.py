"""The page of a Glowboard that lacks buttons, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.one_button import ONE_BUTTON
from tests.support.page import LAPTOP, PHONE, TABLET, assert_accessible, open_menu, ready


@pytest.fixture
def visit_with(visit, flash):
    def open_page(settings=ONE_BUTTON, **arguments):
        (flash / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
        return visit(**arguments)

    return open_page


def visible(page, selector, name):
    return [item.get_attribute(name) for item in page.locator(f"{selector}:visible").all()]


def hold_until(page, press):
    """The page itself lets go, since a busy test could miss the colour's second."""
    page.evaluate(
        """(press) => new Promise((done) => {
          const key = (kind) => document.body.dispatchEvent(
            new KeyboardEvent(kind, { key: " ", code: "Space", bubbles: true }));
          const colour = document.querySelector(`[data-press="${press}"]`);
          const watcher = new MutationObserver(() => {
            if (colour.ariaCurrent !== "true") return;
            watcher.disconnect();
            key("keyup");
            done();
          });
          watcher.observe(colour, { attributes: true });
          key("keydown");
        })""",
        press,
    )
    ready(page)


@pytest.mark.parametrize(
    ("pins", "buttons", "colours"),
    [
        (ONE_BUTTON["pins"], ["roll"], ["blue", "step", "back", "menu", "more"]),
        ({"back": None}, ["step", "blue", "roll"], ["back", "menu"]),
        (
            {"step": None, "pieces": [6, None, 8, None]},
            ["piece1", "piece3", "back", "blue", "roll"],
            ["step"],
        ),
        ({"pieces": None}, ["back", "step", "blue", "roll"], []),
        ({}, ["piece1", "piece2", "piece3", "piece4", "back", "step", "blue", "roll"], []),
    ],
)
def test_the_page_has_the_device_s_buttons_and_colours_for_the_rest(
    visit_with, pins, buttons, colours
):
    page = visit_with({"pins": pins})
    assert visible(page, ".switch", "id") == buttons
    assert visible(page, "#soft li", "data-press") == colours
    assert_accessible(page)


def test_a_hold_goes_by_the_colours_and_a_missing_button_s_key_does_nothing(visit_with):
    page = visit_with(speed=1)
    facts = page.inner_text("#facts")
    page.keyboard.press("ArrowLeft")
    ready(page)
    assert page.inner_text("#facts") == facts
    hold_until(page, "step")
    expect(page.locator("#told")).to_contain_text("caretaker")
    assert page.inner_text("#facts") != facts


def test_the_page_s_own_menu_buttons_hold_roll_for_the_right_time(visit_with):
    page = visit_with()
    open_menu(page)
    expect(page.locator("#trail")).to_contain_text("new game")
    expect(page.locator('[data-press="blue"] .job')).to_have_text("next")
    page.click('.tile[data-tap="item fit"]')
    expect(page.locator("#ask")).to_contain_text("first stair")


def test_a_click_on_a_colour_holds_the_button_until_then(visit_with):
    page = visit_with()
    page.click('[data-press="step"] button')
    ready(page)
    expect(page.locator("#told")).to_contain_text("caretaker")


def test_pink_is_offered_only_where_it_means_something(visit_with):
    page = visit_with(game="rainy-day")
    assert visible(page, "#soft li", "data-press") == ["blue", "step", "back", "menu"]


@pytest.mark.parametrize("mode", ["companion", "referee"])
@pytest.mark.parametrize("viewport", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_the_button_and_its_colours_stay_inside_the_device(visit_with, viewport, mode):
    page = visit_with(context={"viewport": viewport, "locale": "de-DE"}, mode=mode)
    outer = page.locator("#device").bounding_box()
    for part in ("#roll", "#soft"):
        box = page.locator(part).bounding_box()
        for start, size in (("x", "width"), ("y", "height")):
            assert outer[start] <= box[start] <= outer[start] + outer[size] - box[size]
