"""The box editor in a browser."""

import json

from playwright.sync_api import expect

from glowboard.games import boxes

SCHOOL = boxes.stand_in("licht-aus").data
HOUSE = boxes.stand_in("rainy-day").data

# Two dead ends leave the middle corridor at its fifth space, and it ends in a third.
DEAD_ENDS = SCHOOL | {
    "stairs": 5,
    "corridors": {"m": 10, "l": 3, "r": 3},
    "links": [
        *("m5 l1", "m5 r1", "l3 l2", "l2 l1", "l1 m5", "r3 r2", "r2 r1", "r1 m5"),
        *("m10 m9", "m9 m8", "m8 m7", "m7 m6", "m6 m5"),
    ],
    "doors": ["l1", "l3", "r1", "r3"],
    "white_die": ["fox", "tortoise", "cat", "bat", "flashlight", "flashlight"],
    "events": {"caretaker-1": 2, "caretaker-2": 1, "advance-1": 2, "advance-2": 2, "free": 1},
    "house_rules": {"two_jokers_free": False, "home_needs_colour": False},
}

# The names that an arrow's line or head touches.
COVERED_LABELS = """() => {
  const points = [...document.querySelectorAll("#board :is(.link, .head)")].flatMap((path) =>
    Array.from({ length: path.getTotalLength() / 4 + 1 }, (_, at) =>
      path.getPointAtLength(4 * at).matrixTransform(path.getScreenCTM())));
  return [...document.querySelectorAll("#board text")].filter((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return points.some(({ x, y }) => left < x && x < right && top < y && y < bottom);
  }).map((text) => text.textContent);
}"""

# The odds take a core for seconds, so a test that does not look at them leaves them unanswered.
NO_ODDS = """{
  const send = fetch;
  window.fetch = (url, ...rest) =>
    String(url).includes("box/odds") ? new Promise(() => {}) : send(url, ...rest);
}"""


def editor(visit, script="", odds=False, **options):
    page = visit("editor", script=script if odds else f"{NO_ODDS}\n{script}", **options)
    judged(page)
    return page


def judged(page):
    """The verdict, once it is that of the newest change."""
    return page.locator('#verdict[aria-busy="false"]').text_content()


def says(page, text):
    expect(page.locator('#verdict[aria-busy="false"]')).to_contain_text(text)


def mark(page, tool, *spaces):
    page.check(f"#tool-{tool}")
    for space in spaces:
        page.click(f'[data-space="{space}"]')


def ringed(page):
    judged(page)
    return page.eval_on_selector_all("#board .faulty", "all => all.map((it) => it.dataset.space)")


def open_file(page, data, name="ours.json", answer="yes"):
    """With `answer` for the question, if one is asked."""
    data = json.dumps(data).encode() if isinstance(data, dict) else data
    with page.expect_file_chooser() as chooser:
        page.click("#open")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})
    page.wait_for_selector("#question[open], body:not(:has(#open[aria-busy=true]))")
    if page.is_visible("#question"):
        page.click(f"#answer-{answer}")
    page.wait_for_selector("#open[aria-busy=false]")


def saved_box(page):
    judged(page)
    with page.expect_download() as download:
        page.click("#save")
    return json.loads(download.value.path().read_bytes())
