"""The editor on phones and tablets: it fits, and a finger is all that it needs."""

import json

import pytest
from playwright.sync_api import expect

from glowboard.games import GAMES
from host_sim.phrases import LANGUAGES
from tests.support import paper
from tests.support.editor import COVERED_LABELS, DEAD_ENDS, editor, judged, open_file, ringed, says

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1024, 768)]

FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  const paper = document.getElementById("paper");
  if (paper.scrollWidth > paper.clientWidth) faults.push("the drawing scrolls sideways");
  for (const down of [root.scrollHeight, 0]) {
    scrollTo(0, down);
    const { top, bottom } = document.getElementById("verdict").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) faults.push(`the verdict is out of view at ${down}`);
  }
  for (const part of document.querySelectorAll(".sheet :is(.pill, input, .tile)")) {
    const [own, sheet] = [part, part.closest(".sheet")].map((each) => each.getBoundingClientRect());
    if (own.right > sheet.right) faults.push(`too wide: ${part.textContent}`);
  }

  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()];
    if (!text || !lines.length) continue;
    const scale = parent.getScreenCTM?.().a ?? 1;
    if (scale * parseFloat(getComputedStyle(parent).fontSize) < 12) faults.push(`small: ${text}`);
    const frame = parent.closest("svg, .pill, .tile, th, td, .sheet, body").getBoundingClientRect();
    if (lines.some(({ left, right }) => left < frame.left - 1 || right > frame.right + 1))
      faults.push(`sticks out: ${text}`);
    if (!/[ -]/.test(text) && lines.length > 1) faults.push(`broken: ${text}`);
    // What stays in place while the form scrolls lies over it on purpose.
    const layer = parent.closest("#dock, #paper, #drawing");
    texts.push(...lines.map((line) => ({ text, node, layer, line })));
  }
  const overlap = ({ line: a }, { line: b }, from, to) =>
    Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
  texts.forEach((a, at) => texts.slice(at + 1).forEach((b) => {
    const meet = overlap(a, b, "left", "right") && overlap(a, b, "top", "bottom");
    if (meet && a.layer === b.layer && a.node !== b.node) faults.push(`${a.text} on ${b.text}`);
  }));
  return faults;
}"""

# Resize events come with the next frame.
FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_every_game_fits_every_screen_in_every_language(visit):
    page = editor(visit, odds=True, odds_games=2, box=DEAD_ENDS)
    page.check("#way-even")
    open_file(page, {"game": "dice", "roll": ["donaudampfschiff", 2], "chaser": {"spaces": 30}})
    for game in GAMES:
        page.check(f"#game-{game}")
        if game != "dice":
            page.wait_for_selector("#odds .gauge")
        for language in LANGUAGES:
            page.select_option("#language", language)
            page.wait_for_selector(f"html[lang={language}]")
            judged(page)
            for width, height in SIZES:
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate(FRAME)
                assert page.evaluate(FAULTS) == [], (game, language, width)


def test_a_large_board_scrolls_within_its_panel_and_stays_legible(visit):
    page = editor(visit, context={"viewport": {"width": 320, "height": 568}})
    page.fill("#corridor-m", "120")
    judged(page)
    assert page.evaluate(FAULTS) == [] and page.evaluate(COVERED_LABELS) == []
    page.check("#game-rainy-day")
    page.fill("#room-1", "90")
    judged(page)
    assert page.evaluate(FAULTS) == ["the drawing scrolls sideways"]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (820, 1180)])
def test_a_board_with_dead_ends_is_entered_corrected_and_printed_by_touch(visit, width, height):
    screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    page = editor(visit, context=screen)

    def tap(*targets):
        for target in targets:
            page.tap(target if target[0] in "#[" else f'[data-space="{target}"]')

    def count(field, *signs):
        tap(*(f"#form .stepper:has(#{field}) button:text('{sign}')" for sign in signs))

    tap("#shape-cross")
    count("stairs", "+")
    count("corridor-m", "\u2212", "\u2212")
    page.select_option("#way-of-m", label="both ways from M5")
    for name in "lr":
        count(f"corridor-{name}", "\u2212")
        says(page, f"too short for the door or arrow on {name.upper()}4")
        tap("#verdict .mend")
    tap("l2", "r2", "l1", "l3", "r1", "r3", "#remove-join-1", "#remove-join-1")
    tap("#tool-both", "m5", "l1", "#tool-link", "m5", "r1")
    says(page, "the door on L1 cannot be reached from R3")
    assert ringed(page) == ["l1", "r3"]
    count("white-joker", "\u2212")
    tap("#verdict .show")
    expect(page.locator('[data-space="r3"]')).to_be_in_viewport()
    tap("r1", "m5")
    for field, sign in (
        ("white-flashlight", "+"),
        ("events-caretaker-1", "\u2212"),
        ("events-caretaker-2", "+"),
    ):
        count(field, sign)
    says(page, "This board can be played.")
    assert page.evaluate(FAULTS) == [] and page.evaluate(COVERED_LABELS) == []

    def downloaded(button):
        with page.expect_download() as download:
            tap(button)
        return download.value.path().read_bytes()

    box = json.loads(downloaded("#save"))
    assert box | {"links": set(box["links"])} == DEAD_ENDS | {"links": set(DEAD_ENDS["links"])}
    printed = " ".join(map(paper.words, paper.pages(downloaded("#overlay"))))
    assert "both ways" in printed and "stand-in" not in printed
