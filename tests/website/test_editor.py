"""A board is entered on the site, printed and played."""

import json

from playwright.sync_api import expect

from glowboard.games import boxes
from host_sim import odds
from host_sim.files import box_forms, transcript
from host_sim.session.editor import ODDS_GAMES
from tests.support.editor import HOUSE, SCHOOL, judged, mark, open_file, says
from tests.support.page import click, ready, saved
from tests.support.rig import Memory, Rig
from tests.support.site import keep, kept, kept_json, loaded, sheets, tab, told

# The odds take a core for seconds, and a tab that nobody sees leaves them alone.
UNSEEN = """if (location.pathname.endsWith("editor.html"))
  Object.defineProperty(document, "hidden", { value: true });"""
WATCH_ODDS = """() => {
  window.seen = [];
  const odds = document.getElementById("odds");
  const note = () => seen.push(odds.querySelector(".about")?.textContent.match(/\\d+/)[0]);
  new MutationObserver(note).observe(odds, { childList: true });
}"""


def test_a_board_is_entered_kept_printed_as_the_command_prints_it_and_played(
    open_site, glowboard, tmp_path
):
    page = loaded(open_site("editor.html", {"locale": "de"}, UNSEEN))
    judged(page)
    assert kept(page) == {}, "looking changes nothing"
    expect(page.locator("#install")).to_be_hidden()
    page.fill("#stairs", "6")
    mark(page, "door", SCHOOL["doors"][0])
    says(page, "genau 4")
    assert kept_json(page, "licht-aus.json")["doors"] == SCHOOL["doors"], "the last good one"
    mark(page, "door", "l1")
    page.fill("#leds", "72")
    page.fill("#density", "30")
    page.select_option("#paper-size", "letter")
    judged(page)
    box = kept_json(page, "licht-aus.json")
    assert box["stairs"] == 6 and set(box["doors"]) == {"l1", *SCHOOL["doors"][1:]}
    assert kept_json(page, "settings.json") == {"strip": {"length": 72}}

    (tmp_path / "box.json").write_text(json.dumps(box), encoding="utf-8")
    flags = ("--leds", 72, "--leds-per-metre", 30, "--paper", "letter", "--language", "de")
    glowboard("overlay", "--box", tmp_path / "box.json", *flags, "-o", tmp_path / "command.pdf")
    wanted = sheets(tmp_path / "command.pdf")
    assert wanted[0][0] == (792, 612)
    assert sheets(saved(page, "#overlay", tmp_path)) == wanted

    page.click("#simulator")
    ready(page)
    expect(page.locator("#trial")).to_be_hidden()
    click(page, "roll")
    assert transcript.read(saved(page, "#save", tmp_path)).box.stairs == 6

    page.goto(page.url.replace("play", "print"))
    expect(loaded(page).locator("#board")).to_contain_text("den ihr eingegeben habt")
    assert sheets(saved(page, "#overlay", tmp_path)) == wanted


def test_a_trial_outlasts_a_reload_and_leaves_the_family_s_game_alone(open_site):
    page = open_site("play.html", script=UNSEEN)
    ready(page)
    click(page, "step", "step")
    own = told(page)
    page.click("#editor")
    loaded(page).wait_for_selector("#form > *")
    open_file(page, HOUSE | {"spinner_numbers": [7]})
    judged(page)
    page.click("#try-companion")
    ready(page)
    click(page, "roll")
    expect(page.locator("#told")).to_contain_text("7")
    tried = told(page)
    page.reload()
    assert told(page) == tried != own
    page.click("#end-trial")
    assert told(page) == own
    assert (
        page.evaluate("async () => (await (await import('./page/files.js')).read()).trial") is None
    )


def test_the_other_pages_say_when_they_do_not_have_the_board_that_is_in_the_editor(open_site):
    game = open_site("play.html", script=UNSEEN)
    ready(game)
    click(game, "step")
    expect(game.locator("#newer-box")).to_be_hidden()
    page = loaded(tab(game, "editor.html"))
    open_file(page, {"glowboard-backup": 1})
    expect(page.locator("#news")).to_contain_text("open it on the settings page")
    page.fill("#stairs", "6")
    judged(page)
    page.fill("#stairs", "x")
    says(page, "whole number")
    page.click("#to-pico")
    expect(page.locator("#unfinished")).to_contain_text("latest changes")
    game.click("#use-box")
    game.click('.tile[data-tap$=" sure-yes"]')
    expect(game.locator("#menu")).to_be_hidden()
    click(game, "step")
    expect(game.locator("#newer-box")).to_be_hidden()
    assert Rig(None, storage=Memory(kept(game))).match.box.stairs == 6


def test_the_editor_and_the_settings_form_follow_each_other(open_site):
    editor = loaded(open_site("editor.html", script=UNSEEN))
    editor.fill("#leds", "50")
    judged(editor)
    form = loaded(tab(editor, "settings.html"))
    expect(form.locator('[id="strip.length"]')).to_have_value("50")
    form.select_option('[id="strip.order"]', label="RGB")
    form.fill('[id="strip.length"]', "60")
    expect(editor.locator("#leds")).to_have_value("60")
    editor.check("#players-3")
    judged(editor)
    wanted = {"strip": {"length": 60, "order": "rgb"}, "players": 3}
    assert kept_json(editor, "settings.json") == wanted


def test_the_odds_grow_while_the_editor_answers_and_end_as_the_command_s(open_site, host):
    quick = HOUSE | {"spinner_numbers": [5, 6]}
    page = open_site("licences.html")
    keep(page, {"rainy-day.json": box_forms.of(boxes.from_data(quick)).text().encode()})
    page.goto(host.url + "editor.html")
    page.evaluate(WATCH_ODDS)
    page.wait_for_selector("#odds .gauge")
    page.fill("#leds", "17")
    says(page, "the strip has 17")
    expect(page.locator("#progress")).to_be_hidden(timeout=180_000)
    counts = [int(count) for count in page.evaluate("seen") if count]
    assert counts == sorted(counts) and counts[0] < counts[-1] == ODDS_GAMES
    rates = odds.measure(boxes.from_data(quick), ODDS_GAMES)["win_rate"].values()
    shown = page.locator("#odds .gauge b").all_text_contents()
    assert [int(text.rstrip("%")) for text in shown[:3]] == [int(100 * r + 0.5) for r in rates]
