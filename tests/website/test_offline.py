"""The site without its server, and its updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.editor import DEAD_ENDS
from tests.support.page import click, ready, saved
from tests.support.site import keep, kept, loaded, sheets, tab, told
from website import offline

COPIED = "async () => (await import('./page/offline.js')).outcome"
# Has the browser look for a new version, and gives what became of it.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (["parsed", "installing"].includes(worker.state))
    await new Promise((done) => (worker.onstatechange = done));
  return worker.state;
}"""
UNTIL_ONE_PAGE = """async () => {
  while ((await clients.matchAll({ includeUncontrolled: true })).length > 1);
}"""


def test_after_one_look_at_the_start_page_all_works_with_the_server_stopped(
    open_site, host, tmp_path
):
    page = open_site("", offline=True)
    expect(page.locator("#offline")).to_contain_text("without the internet")
    assert not [path for path in host.asked if path.startswith("downloads/")]
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.click('a[href="play.html"]')
    ready(page)
    click(page, "roll", "step")
    game = told(page)
    page.reload()
    assert told(page) == game
    page.goto(host.url + "print.html")
    assert len(sheets(saved(loaded(page), "#overlay", tmp_path))) > 2
    page.goto(host.url + "editor?from=a-link")
    expect(loaded(page).locator("#verdict")).to_contain_text("stand-in")


@pytest.fixture
def release(host, tmp_path):
    """Serves the site with some files changed, as a later release would."""
    folder = shutil.copytree(host.folder, tmp_path / "site")
    host.folder = folder

    def publish(changes):
        for path, ending in changes.items():
            (folder / path).write_bytes((folder / path).read_bytes() + ending)
        paths = [p for p in folder.rglob("*.*") if p.name != offline.SERVICE_WORKER]
        site = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        (folder / offline.SERVICE_WORKER).write_bytes(offline.files(site)[offline.SERVICE_WORKER])

    return publish


def test_an_update_comes_whole_between_games_and_keeps_all(open_site, host, release):
    page = open_site("play.html", offline=True)
    ready(page)
    keep(page, {"licht-aus.json": json.dumps(DEAD_ENDS).encode(), "settings.json": b"{}"})
    click(page, "roll", "step")
    game, files = told(page), kept(page)
    assert page.evaluate(COPIED) == "ready"
    changes = {"page/play/main.js": b"\nwindow.isNew = true;", "page/base.css": b"\n"}
    release(changes)

    host.missing.add("page/base.css")
    assert page.evaluate(UPDATE) == "redundant", "half a release is not taken"
    host.missing.clear()
    host.asked.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert set(host.asked) - {offline.SERVICE_WORKER} <= set(changes)

    other = tab(page, "licences.html")
    assert other.evaluate(COPIED) == "ready"
    assert "isNew" not in other.evaluate("async () => (await fetch('page/play/main.js')).text()")
    other.close()
    page.context.service_workers[0].evaluate(UNTIL_ONE_PAGE)
    host.stop()
    page.reload()
    page.wait_for_function("() => window.isNew")
    assert told(page) == game and kept(page) == files
