"""A stock Firefox for the page's tests, with what Playwright lacks there. `make test-firefox`."""

import shutil
import tempfile
import time
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import BrowserContext, Locator, Page

from tests.support.tools import program

# The page's security policy refuses the empty style that Playwright adds for a screenshot.
SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA="

_COARSE, _FINE, _HOVER = 1, 2, 4
_PREFERENCES = {
    # With no names and no proxy, Firefox's own services reach no other host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "pdfjs.disabled": True,  # or a downloaded overlay would open in a tab, over the page
}
_CATCH_FILE_INPUT = """() => {
  window.clickedFileInput = null;
  addEventListener("click", (event) => {
    if (event.target.type !== "file") return;
    event.preventDefault();
    window.clickedFileInput = event.target;
  }, true);
}"""


@contextmanager
def launched(playwright, downloads):
    """Gives what stands in for Playwright's browser."""
    path = program(["firefox-esr", "firefox"], "GLOWBOARD_FIREFOX", "`apt install firefox-esr`")

    @cache
    def firefox(touch, still):
        """Only preferences reach the media queries, so each kind of device is another Firefox."""
        pointer = _COARSE if touch else _FINE | _HOVER
        device = {
            "ui.primaryPointerCapabilities": pointer,
            "ui.allPointerCapabilities": pointer,
            "ui.prefersReducedMotion": int(still),
        }
        return playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=path,
            downloads_path=downloads,
            firefox_user_prefs=_PREFERENCES | device,
        )

    def new_context(**options):
        touch, still = options.get("has_touch", False), options.get("reduced_motion") == "reduce"
        return firefox(touch, still).new_context(**options)

    with pytest.MonkeyPatch.context() as patch:
        for kind in (Page, Locator):
            patch.setattr(kind, "tap", kind.click)  # Playwright's tap silently does nothing here
        mouse = property(lambda page: SimpleNamespace(tap=page.mouse.click))
        patch.setattr(Page, "touchscreen", mouse)
        patch.setattr(Page, "expect_download", lambda page: _download(page, downloads))
        patch.setattr(Page, "expect_file_chooser", _file_chooser)
        patch.setattr(BrowserContext, "new_cdp_session", lambda *_: pytest.skip("needs Chromium"))
        yield SimpleNamespace(new_context=new_context)


@contextmanager
def _file_chooser(page):
    """After a real file dialog the page's next click hangs, so we keep it from opening."""
    page.evaluate(_CATCH_FILE_INPUT)
    chooser = SimpleNamespace()
    yield chooser
    field = page.wait_for_function("() => window.clickedFileInput").as_element()
    chooser.value = SimpleNamespace(set_files=field.set_input_files)


@contextmanager
def _download(page, folder):
    """Playwright drops Firefox's news of a download from a blob, so we watch the folder."""
    for earlier in folder.glob("*.*"):
        earlier.unlink()
    download = SimpleNamespace()
    yield download
    end = time.monotonic() + 60
    while not (file := _whole_file(folder)):
        assert time.monotonic() < end, "nothing was downloaded"
        page.wait_for_timeout(50)
    kept = file.rename(Path(tempfile.mkdtemp(dir=folder), file.name))
    download.value = SimpleNamespace(
        suggested_filename=kept.name, path=lambda: kept, save_as=partial(shutil.copy, kept)
    )


def _whole_file(folder):
    """Until a file is whole, it is empty and has a ".part" beside it."""
    files = list(folder.glob("*.*"))
    if len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size:
        return files[0]
    return None
