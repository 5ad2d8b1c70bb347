"""Whole games by touch alone, and what the board shows on the way."""

import json

import pytest
from playwright.sync_api import expect

from glowboard.games import boxes
from tests.support.page import PHONE, TABLET, TOUCH, ready, tap, tap_tiles

# Notes each different thing that the page has shown, since a test could miss a short show.
WATCH = """(() => {
  window.seen = [];
  const look = () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const pieces = all("#board [data-piece]").map((it) => it.dataset);
    const now = JSON.stringify({
      told: document.querySelector("#told li:last-child")?.textContent ?? "",
      face_up: document.querySelector(".face-up")?.dataset.shows ?? "",
      secret: document.getElementById("board-panel")?.dataset.secret,
      at: Object.fromEntries(pieces.map(({ piece, at }) => [piece, at])),
      covered: all(".token.child").map((it) => it.dataset.shows).filter(Boolean),
    });
    if (now !== seen.at(-1)) seen.push(now);
  };
  const changes = { subtree: true, attributes: true, childList: true };
  new MutationObserver(look).observe(document, changes);
})()"""

# The spaces on offer whose ring does not reach beyond a piece that stands there.
HIDDEN_RINGS = """() => [...document.querySelectorAll("#board .space.offered")].filter((space) => {
  const base = document.querySelector(`[data-at="${space.dataset.space}"] .base`);
  const width = (element) => element.getBoundingClientRect().width;
  return base && width(space.querySelector(".halo")) < 1.1 * width(base);
}).map((space) => space.dataset.space)"""

STYLES = "(all, key) => all.map((it) => getComputedStyle(it)[key]).sort()"

STILL = TOUCH | {"reduced_motion": "reduce"}


def watched(page):
    return [json.loads(moment) for moment in page.evaluate("seen")]


def over(page):
    return page.is_visible("#ending")


def finger(page, selector):
    """On its middle, whatever lies over it."""
    box = page.locator(selector).first.bounding_box()
    page.locator("body").tap(
        position={"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    )
    ready(page)


def take_the_advice(page):
    """On the board if it is there, and else by its tile or the big button."""
    for target in (
        "#board .moving",
        "#board .chosen .floor",
        ".choice[aria-current=true]",
        "#roll",
    ):
        if page.locator(target).count():
            before = page.text_content("#roll .job"), page.inner_text("#facts")
            finger(page, target)
            if (page.text_content("#roll .job"), page.inner_text("#facts")) != before:
                return
            if "moving" not in target:  # only a piece before a fork needs a second tap
                return


def coached(visit, viewport, **device):
    page = visit(mode="referee", context=STILL | {"viewport": viewport}, script=WATCH, **device)
    tap(page, "#open-menu")
    tap_tiles(page, "coach", "coach-on")
    return page


def test_licht_aus_with_the_referee_on_a_phone(visit):
    page = coached(visit, PHONE)
    tap(page, "#menu-back")
    while not over(page):
        take_the_advice(page)
    moments = watched(page)
    homecomings = [it for it in moments if "safely home" in it["told"]]
    doors = [it for it in moments if "at the door" in it["told"] and it["face_up"]]
    assert homecomings and all(it["at"][it["told"].split()[1]] == "home" for it in homecomings)
    assert doors and all(it["face_up"].title() in it["told"] for it in doors)
    assert any(it["covered"] for it in moments)
    expect(page.locator("#back .job")).to_have_text("undo")
    tap(page, "#play-again")
    expect(page.locator('[data-piece][data-at="m1"]')).to_have_count(4)


def test_rainy_day_with_a_robot_on_a_tablet(visit):
    page = coached(visit, TABLET, game="rainy-day")
    tap_tiles(page, "players", "players-person", "players-best", *["players-nobody"] * 2)
    robots = page.locator('.piece:has([href$="player-best.svg"][visibility="visible"])')
    expect(robots).to_have_attribute("data-piece", "cat-blue")
    while not over(page):
        take_the_advice(page)
    flips = [it for it in watched(page) if " finds a " in it["told"]]
    assert flips and all(it["face_up"] == f"mouse-{it['told'].split()[5]}" for it in flips)
    expect(page.locator("#ending")).to_contain_text("It wins!")


def test_the_three_companions_on_a_phone(visit):
    page = visit(context=STILL | {"viewport": PHONE})
    tap(page, '[data-cell="2"]')
    expect(page.locator("#told")).to_contain_text("The white die shows")
    expect(page.locator("#blue .job")).to_have_text("add the blue die")
    tap(page, '[data-cell="9"]')
    expect(page.locator("#told")).to_contain_text("The blue die shows")
    expect(page.locator("#blue .job")).to_be_empty()
    while not over(page):
        tap(page, "#step")
    expect(page.locator("#ending")).to_contain_text("The game is lost.")
    for way in ("rainy-day", "dice"):
        tap(page, "#other-game")
        tap_tiles(page, f"way-{way}-companion")
        tap(page, "#roll", '[data-cell="9"]', "#open-menu")
        tap_tiles(page, "we-won")
        expect(page.locator("#ending")).to_contain_text("the game is won")
    tap(page, "#open-menu")
    expect(page.locator("#menu-title")).to_have_text("Dice for any game")
    tap(page, "#menu-back")
    assert over(page)


def test_banging_on_the_spinner_spins_once(visit):
    page = visit(game="rainy-day", context=TOUCH, script="performance.now = () => 0")
    bang = """(cell) => {
      const { x, y } = cell.getBoundingClientRect();
      const down = new PointerEvent("pointerdown", { clientX: x, clientY: y });
      cell.dispatchEvent(down);
      cell.click();
      cell.dispatchEvent(down);
    }"""
    for cell in (0, 0, 0, 5):
        page.locator(f'[data-cell="{cell}"]').evaluate(bang)
        ready(page)
    expect(page.locator("#spoken p", has_text="The spinner stops")).to_have_count(2)


def test_what_appears_under_a_tapping_finger_waits_before_it_takes_a_tap(visit):
    page = visit(context=STILL, script="window.setTimeout = () => 0")
    tap(page, "#open-menu")
    tap_tiles(page, "way")
    finger(page, '[data-tap="choose way-dice-companion"]')
    expect(page.locator("#way")).to_have_text("Licht aus! (companion)")
    tap(page, "#menu-back", "#menu-back", "#piece1", "#piece2", "#piece3", "#piece4")
    finger(page, "#roll")
    assert over(page)


def test_a_space_that_two_animals_can_reach_asks_which(visit):
    box = boxes.stand_in("licht-aus").data | {"white_die": ["joker"] * 6}
    page = visit(box=box, mode="referee", context=STILL | {"viewport": PHONE})
    finger(page, '[data-space="die white"] .floor')
    finger(page, '[data-space="die white"] .floor')
    finger(page, '[data-space="m5"] .floor')
    expect(page.locator(".choice")).to_have_count(5)
    finger(page, '[data-space="m2"] .floor')
    expect(page.locator(".choice")).to_have_count(4)
    finger(page, '[data-piece="cat"] .base')
    expect(page.locator('[data-at="m2"]')).to_have_attribute("data-piece", "cat")


def test_after_a_tap_on_an_animal_at_the_fork_the_big_button_moves_no_other(visit):
    school = boxes.stand_in("licht-aus").data
    box = school | {"white_die": ["joker"] * 6, "links": [*school["links"], "m1 l1"]}
    page = visit(box=box, mode="referee", context=STILL | {"viewport": PHONE})
    tap(page, "#roll", '[data-tap="take keep"]')
    finger(page, '[data-piece="cat"] .base')
    expect(page.locator("#ask")).to_have_text("Where to?")
    assert len(set(page.locator(".choice .icon").evaluate_all(STYLES, "backgroundColor"))) == 2
    tap(page, "#all-choices")
    expect(page.locator(".choice")).to_have_count(9)
    finger(page, '[data-piece="bat"] .base')
    expect(page.locator(".choice")).to_have_count(2)
    while "Bat" in page.text_content("#roll .job"):
        tap(page, "#step")
    expect(page.locator(".choice")).to_have_count(9)
    finger(page, '[data-piece="tortoise"] .base')
    tap(page, "#roll")
    expect(page.locator('[data-at="m2"], [data-at="l1"]')).to_have_attribute(
        "data-piece", "tortoise"
    )


def test_each_card_goes_to_the_second_row_which_then_moves_up_in_its_order(visit):
    box = boxes.stand_in("licht-aus").data | {"events": {"nothing": 3}, "white_die": ["fox"] * 6}
    page = visit(box=box, mode="referee", context=STILL | {"viewport": PHONE})

    def lying():
        script = "all => all.map(({dataset: it}) => [it.row, it.place, it.face].join(' ').trim())"
        return page.locator("[data-card]").evaluate_all(script)

    def play_the_dice():
        tap(page, "#roll", "#roll", '[data-tap="take pass"]')

    play_the_dice()
    finger(page, '[data-space="card 3"] .floor')
    assert lying() == ["1 1", "1 2", "2 1 nothing"]
    assert page.get_attribute("#board .way", "d")
    play_the_dice()
    finger(page, '[data-space="card 1"] .floor')
    assert lying() == ["2 2 nothing", "1 2", "2 1"]
    play_the_dice()
    assert lying() == ["1 2", "1 3 nothing", "1 1"]
    expect(page.locator("#told")).to_contain_text("The second row moves up")


def test_the_cat_that_must_flee_is_the_one_that_stands_out(visit):
    house = boxes.stand_in("rainy-day").data
    box = house | {
        "spinner_numbers": [5],
        "spinner_colours": [house["rooms"][0]["colour"], "centre"],
    }
    page = visit(box=box, mode="referee", context=STILL, script=WATCH)
    while "Which corner" not in page.inner_text("#ask"):
        tap(page, "#roll")
    corners = page.locator("#board .offered .floor").evaluate_all(STYLES, "fill")
    assert page.locator(".choice .icon").evaluate_all(STYLES, "backgroundColor") == corners
    fleeing = []
    while "Which corner" in (asked := page.inner_text("#ask")):
        fleeing.append(page.get_attribute(".piece.active", "data-piece"))
        assert fleeing[-1].removeprefix("cat-") in asked
        assert page.evaluate(HIDDEN_RINGS) == []
        finger(page, "#board .offered .floor")
    assert len(set(fleeing)) > 1


def test_one_tap_reaches_any_mouse_and_the_keyhole_s_answer_shows_on_a_darkened_board(visit):
    box = boxes.stand_in("rainy-day").data | {"luck_cards": {"keyhole": 9}, "spinner_numbers": [1]}
    page = visit(box=box, mode="referee", context=STILL | {"viewport": PHONE}, script=WATCH)
    tap(page, "#roll", "#roll", "#roll")
    expect(page.locator("#board .offered")).to_have_count(16)
    finger(page, '[data-space="s18"] .floor')
    expect(page.locator("#told")).to_contain_text("secret look at the mouse on space 18")
    looks = [it for it in watched(page) if it["face_up"].startswith("mouse-")]
    assert looks and {it["secret"] for it in looks} == {"true"}
    expect(page.locator(".face-up")).to_be_hidden()
    expect(page.locator('.seen img[src$="/keyhole.svg"]')).to_be_visible()


def test_counting_by_touch_shows_the_totals_and_asks_before_it_drops_the_game(visit):
    page = visit(context=STILL | {"viewport": PHONE})
    tap(page, "#step", "#open-menu")
    tap_tiles(page, "count", "blue", "blue")
    expect(page.locator(".tile").last).to_be_disabled()
    tap_tiles(page, *["step"] * 3)
    expect(page.locator(".total")).to_have_text(["2", "3"])
    tap_tiles(page, "roll", "sure-yes")
    expect(page.locator("[data-cell]")).to_have_count(16 + 5)


@pytest.mark.parametrize("by_key", [False, True])
def test_the_arrow_keys_play_on_after_a_language_is_picked(visit, by_key):
    page = visit()
    page.focus("#language")
    if by_key:
        page.keyboard.press("ArrowDown")
    else:
        page.select_option("#language", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#told")).to_contain_text("Stufe 1")
    expect(page.locator("#language")).to_have_value("de")
