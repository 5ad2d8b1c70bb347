"""The editor loses nothing: not to a reload, a second tab, a new start or a restarted server."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host_sim.server import application
from tests.support import paper
from tests.support.editor import (
    DEAD_ENDS,
    HOUSE,
    NO_ODDS,
    SCHOOL,
    editor,
    judged,
    mark,
    open_file,
    saved_box,
    says,
)
from tests.support.page import ready, saved, served


def holds(page, field, value):
    expect(page.locator(field)).to_have_value(value)


def editor_during_a_trial(visit):
    page = editor(visit)
    url = page.url
    page.click("#try-referee")
    ready(page)
    page.goto(url)
    return page


def test_the_strip_the_paper_and_the_way_back_outlast_a_reload(visit, tmp_path):
    page = editor(visit)
    page.fill("#density", "30")
    page.select_option("#paper-size", "letter")
    page.fill("#stairs", "7")
    open_file(page, DEAD_ENDS, answer="no")
    page.click("#reset")
    page.keyboard.press("Escape")
    holds(page, "#stairs", "7")
    open_file(page, DEAD_ENDS)
    page.click("#reset")
    page.click("#answer-stand-in")
    holds(page, "#stairs", "4")
    for button, stairs in (("#undo", "5"), ("#undo", "7"), ("#redo", "5")):
        page.reload()
        page.click(button)
        holds(page, "#stairs", stairs)
    sheet = paper.pages(saved(page, "#overlay", tmp_path).read_bytes())[0]
    assert "for 30 LEDs a metre" in paper.words(sheet)
    assert sorted(map(round, sheet.get_size())) == [612, 792]


def test_trying_an_even_fit_keeps_the_one_given_by_hand(visit):
    page = editor(visit)
    page.check("#way-each")
    page.fill("#step-2", "20")
    for way in ("even", "paper", "each"):
        page.check(f"#way-{way}")
        judged(page)
    holds(page, "#step-2", "20")


def test_two_tabs_work_on_one_draft(visit):
    first = editor(visit)
    second = first.context.new_page()
    second.add_init_script(NO_ODDS)
    second.goto(first.url)
    judged(second)
    first.fill("#stairs", "7")
    first.fill("#density", "30")
    first.check("#players-2")
    expect(second.locator("#players-2")).to_be_checked()
    holds(second, "#density", "30")
    second.fill("#corridor-m", "9")
    holds(first, "#corridor-m", "9")
    assert saved_box(first)["stairs"] == 7

    # A tab that was asleep may not have heard of a change.
    first.evaluate("""() => {
      const draft = JSON.parse(localStorage["glowboard.draft.licht-aus"]);
      localStorage["glowboard.draft.licht-aus"] = JSON.stringify({ ...draft, stairs: 2 });
    }""")
    first.fill("#corridor-m", "8")
    first.click("#undo")
    holds(first, "#stairs", "2")


def test_a_browser_that_keeps_nothing_is_named_and_undo_still_works(visit):
    page = editor(visit, script="Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.fill("#stairs", "7")
    expect(page.locator("#news")).to_contain_text("does not keep your changes")
    page.click("#undo")
    holds(page, "#stairs", "4")


# As the first release kept them, with the lengths that had been typed as text.
OLD_SCHOOL = DEAD_ENDS | {
    "corridors": {"m": "10", "l": 3, "r": 3, "a": "2"},
    "links": [
        *(
            [{"l3": "end of l", "r3": "end of r", "m10": "end of m"}.get(start, start), end]
            for start, end in map(str.split, DEAD_ENDS["links"])
        ),
        ["m2", "a1"],
        ["end of a", "m3"],
    ],
    "white_die": {"fox": "1", "tortoise": 1, "cat": 1, "bat": 1, "flashlight": 2},
    "blue_die": dict.fromkeys(SCHOOL["blue_die"], 1),
}
OLD_HOUSE = {
    "game": "rainy-day",
    "rooms": [
        {"colour": room["colour"], "length": "8", "marks": room["spaces"], "doors": [0], "spins": 1}
        for room in HOUSE["rooms"]
    ],
    "centre": {"colour": "centre", "spins": 1},
    "numbers": "2, 3 4",
    "luck_cards": HOUSE["luck_cards"],
}


def test_the_first_release_s_drafts_open_whole(visit):
    kept = {f"glowboard.draft.{old['game']}": json.dumps(old) for old in (OLD_SCHOOL, OLD_HOUSE)}
    page = editor(visit, script=f"Object.assign(localStorage, {json.dumps(kept)})")
    assert saved_box(page) == DEAD_ENDS | {
        "corridors": {"m": 10, "l": 3, "r": 3, "a": 2},
        "links": [*DEAD_ENDS["links"], "m2 a1", "a2 m3"],
    }
    page.fill("#corridor-l", "4")
    page.fill("#corridor-a", "3")
    assert {"l3 l2", "l4 l3", "a3 m3"} <= set(saved_box(page)["links"])
    page.check("#game-rainy-day")
    assert saved_box(page) == HOUSE | {"spinner_numbers": [2, 3, 4]}


@pytest.fixture
def page(browser):
    """With no server yet. Its failed requests are no fault, but a script's error is."""
    faults = []
    with browser.new_context(locale="en") as context:
        opened = context.new_page()
        opened.set_default_timeout(60_000)
        opened.on("pageerror", lambda error: faults.append(error))
        yield opened
    assert faults == []


def test_the_page_recovers_from_a_restart_and_starts_from_the_box_given(page, flash, monkeypatch):
    with served(flash, box=HOUSE | {"spinner_numbers": [7]}, odds_games=100_000) as url:
        page.goto(f"{url}editor")
        holds(page, "#numbers", "7")
        with page.expect_response("**/box/odds*"):
            page.fill("#numbers", "3 4")
    says(page, "Glowboard does not answer.")
    page.fill("#luck-nap", "1")

    listen = application.listen
    monkeypatch.setattr(application, "listen", lambda _: listen(urlsplit(url).port))
    with served(flash, game="rainy-day", odds_games=2):
        expect(page.locator("#odds .gauge")).to_have_count(3 + 4)
        box = saved_box(page)
        assert (box["spinner_numbers"], box["luck_cards"]["nap"]) == ([3, 4], 1)
    with served(flash, box=HOUSE | {"spinner_numbers": [9]}, odds_games=2):
        page.reload()
        holds(page, "#numbers", "9")
        expect(page.locator("#news")).to_contain_text("“Undo” brings back")
        page.click("#undo")
        holds(page, "#numbers", "3 4")
        page.click("#reset")
        page.click("#answer-given")
        holds(page, "#numbers", "9")


@pytest.mark.parametrize(("path", "loaded"), [("editor", "#stairs"), ("", "#roll")])
def test_a_page_whose_server_left_while_it_loaded_comes_back_with_it(page, flash, path, loaded):
    away = "**/{games.json,phrases/*}"
    with served(flash) as url:
        page.route(away, lambda route: route.abort())
        page.goto(url + path)
        for _ in range(3):  # the page's own request, and then it keeps asking
            page.wait_for_event("requestfailed")
        assert not page.is_visible(loaded)
        page.unroute(away)
        expect(page.locator(loaded)).to_be_visible()


def test_the_simulator_never_shows_an_old_trial_as_the_editor_s_board(visit):
    page = editor_during_a_trial(visit)
    url = page.url
    page.fill("#corridor-m", "13")
    page.click("#simulator")
    expect(page.locator('#board [data-space="m13"]')).to_be_visible()
    expect(page.locator("#trial")).to_be_visible()
    page.goto(url)
    mark(page, "door", "l2")
    page.go_back()
    expect(page.locator("#way")).to_have_text("Licht aus! (companion)")
    expect(page.locator("#trial")).to_be_hidden()


def test_a_trial_that_a_mistake_ends_is_not_ended_in_silence(visit):
    page = editor_during_a_trial(visit)
    page.fill("#stairs", "1.5")
    page.click("#simulator")
    expect(page.locator("#question")).to_contain_text("its trial has ended")
    page.click("#answer-yes")
    expect(page.locator("#way")).to_have_text("Licht aus! (companion)")


def test_old_odds_go_with_the_change_and_a_download_shows_that_it_is_working(visit):
    page = editor(visit, odds=True, odds_games=2)
    # What the server answers when another tab has asked since.
    page.route("**/box/odds*", lambda route: route.fulfill(body='{"odds": null}\n'))
    page.fill("#stairs", "5")
    says(page, "The odds are not known yet")
    expect(page.locator("#verdict")).to_have_class("notice pending")
    page.unroute("**/box/odds*")
    page.click("#verdict .resume")
    expect(page.locator("#odds .gauge")).to_have_count(9)
    expect(page.locator("#verdict")).not_to_have_class("notice pending")
    held = []
    page.route("**/box/{check,overlay}*", lambda route: held.append(route))
    with page.expect_request("**/box/check*"):
        page.fill("#stairs", "6")
    assert page.locator("#odds .gauge").count() == 0
    with page.expect_request("**/box/overlay*"):
        page.dblclick("#overlay")
    expect(page.locator("#overlay")).to_have_attribute("aria-busy", "true")
    expect(page.locator("#news")).to_have_text("Making the file…")
    while len(held) < 2:
        page.title()  # lets Playwright hand over the requests
    assert len(held) == 2
    with page.expect_download():
        for route in held:
            route.continue_()
    expect(page.locator("#news")).to_have_text("licht-aus.pdf is now among your downloads.")
