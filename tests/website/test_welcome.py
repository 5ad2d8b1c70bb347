"""The welcome page, as a parent meets it."""

import json
import re
import shutil
from urllib.parse import urldefrag

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from hardware.generate import circuit
from hardware.generate.starter import page as starter_page
from host_sim.common.errors import CommandError
from tests.support import images
from tests.support.page import assert_accessible, saved
from tests.support.tools import ROOT
from website import app_icons, build, downloads, pages, repository, welcome

SMALL_PHONE = {"width": 320, "height": 480}  # what its browser leaves of it
STEPS = ["play", "build", "board", "print", "install"]
HOME = "https://forge.example/family/glowboard"
PHRASES = json.loads((ROOT / "website/phrases/welcome.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def site_folder(tmp_path_factory):
    """With no Python and no address, and with made-up images for only two of the boards."""
    folder = tmp_path_factory.mktemp("welcome")
    (folder / "pico").write_bytes(images.image())
    (folder / "pico2").write_bytes(images.pico2_image())
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(repository.VARIABLE, raising=False)
        files = downloads.files({name: folder / name for name in ("pico", "pico2")})
        build.write(files | pages.files() | welcome.files() | app_icons.files(), folder / "site")
    return folder / "site"


@pytest.fixture
def open_welcome(open_site):
    def open_page(path="", **context):
        page = open_site(path, context)
        page.wait_for_selector("body[data-ready]")
        return page

    return open_page


def unfold(page):
    page.eval_on_selector_all("details", "(all) => all.forEach((one) => (one.open = true))")


def plain(text):
    return re.sub(r"\*\*|\[|\]\(.+?\)", "", text)


def test_every_phrase_has_three_languages_with_the_same_links_and_figures():
    for key, phrase in PHRASES.items():
        assert list(phrase) == ["en", "de", "es"], key
        marks = [sorted(re.findall(r"\{\w+\}|\]\(.+?\)|\*\*", text)) for text in phrase.values()]
        assert marks[0] == marks[1] == marks[2], key


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_a_small_phone_has_the_first_screen_whole_and_the_starter_s_own_words(
    open_welcome, language, tmp_path
):
    page = open_welcome(viewport=SMALL_PHONE, locale=language)
    for selector in ("#title-picture", "#what", "#play-now"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert page.text_content("#play-now") == PHRASES["welcome.play-now"][language]
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert not re.search(r"\*\*|\]\(|[{}`]|undefined|null|false", page.inner_text("body"))

    paper = starter_page.write(circuit.starter(circuit.ALL_PINS), language)
    shown = page.text_content("#build")
    left_out = [block for block in paper.blocks if plain(block.text) not in shown]
    assert [block.number for block in left_out[:1]] == [1]  # which says where the files are
    assert left_out[1:] == paper.blocks[-4:]  # which say how to make them in a terminal
    (sheet,) = pypdfium2.PdfDocument(saved(page, "#starter-pdf", tmp_path))
    assert paper.title in sheet.get_textpage().get_text_range()


def test_it_leads_through_five_steps_and_every_link_and_picture_is_there(
    open_welcome, host, site_folder
):
    page = open_welcome()
    assert page.eval_on_selector_all(".step", "(all) => all.map(({ id }) => id)") == STEPS
    addresses = page.eval_on_selector_all("a, img", "(all) => all.map((e) => e.href ?? e.src)")
    paths = {address.removeprefix(host.url) for address in addresses}
    assert paths >= {f"#{step}" for step in STEPS} | {"settings.html#backup"}
    assert paths >= {f"{name}.html" for name in ("play", "editor", "print", "pico", "licences")}
    for path, place in map(urldefrag, paths):
        content = (site_folder / (path or "index.html")).read_bytes()
        assert not place or f'id="{place}"'.encode() in content
    assert not [path for path in host.asked if path.startswith(("python/", "downloads/"))]
    unfold(page)
    assert_accessible(page)


def test_a_link_to_a_step_lands_on_it_and_another_language_keeps_what_was_chosen(open_welcome):
    page = open_welcome("index.html#install")
    expect(page.locator("#install h2")).to_be_in_viewport()
    page.click("#starter-safety summary")
    page.check("[value=pico2]")
    page.check("[value=full]")
    page.select_option("#language", "de")
    expect(page.locator("#starter-safety[open] summary")).to_have_text("Sicherheit")
    expect(page.locator("#download")).to_have_text("Datei herunterladen")
    assert page.get_attribute("#download", "download") == "glowboard-full-pico2.uf2"


def test_the_chosen_file_comes_with_its_drive_and_a_lacking_one_is_named(
    open_welcome, site_folder, tmp_path
):
    page = open_welcome()
    for board, kit, drive in (("pico", "starter", "RPI-RP2"), ("pico2", "full", "RP2350")):
        page.check(f"[value={board}]")
        page.check(f"[value={kit}]")
        name = f"glowboard-{kit}-{board}.uf2"
        assert saved(page, "#download", tmp_path).name == name
        assert (tmp_path / name).read_bytes() == (site_folder / "downloads" / name).read_bytes()
        assert page.inner_text("#dragging").count(drive) == 2
        assert page.locator(f"#dragging img[src*='{drive}']").count() == 2
        assert ("Nobody has started" in page.inner_text("#ready-file")) == (board != "pico")
    assert "has no file for: Pico W or WH, Pico 2 W." in page.inner_text("#lacking")
    page.check("[value=pico-w]")
    assert "glowboard-full-pico-w.uf2 is not here" in page.inner_text("#ready-file")
    assert page.locator("#ready-file a").count() == 0


def test_with_the_project_s_address_it_links_there_even_with_no_image(
    open_welcome, host, monkeypatch, tmp_path
):
    monkeypatch.setenv(repository.VARIABLE, f"{HOME}/")
    monkeypatch.setattr(starter_page, "LANGUAGES", ["en"])  # each PDF takes its time
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    for path, content in (welcome.files() | downloads.files({})).items():
        (host.folder / path).write_bytes(content)
    page = open_welcome()
    assert page.eval_on_selector_all("a[href^=https]", "(all) => all.map((a) => a.href)") == [
        f"{HOME}/blob/HEAD/hardware/README.md#the-starter",
        f"{HOME}/blob/HEAD/hardware/guide.md",
        f"{HOME}/releases",
    ]
    assert page.locator("#boards small").count() == 4


def test_half_an_address_stops_the_build(monkeypatch):
    monkeypatch.setenv(repository.VARIABLE, "family/glowboard")
    with pytest.raises(CommandError, match="GLOWBOARD_REPOSITORY must be a whole address"):
        downloads.files({})


def test_chromium_would_install_it_and_start_at_the_game(open_welcome, host):
    page = open_welcome()
    ask = page.context.new_cdp_session(page).send
    found = ask("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{host.url}play.html"
    assert found["manifest"]["scope"] == host.url
    errors = ask("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # as a test's profile is


@pytest.mark.parametrize("size", app_icons.SIZES)
def test_a_launcher_s_mask_cuts_nothing_bright_from_an_icon(site_folder, size):
    icon = Image.open(site_folder / f"icons/{size}.png")
    assert (icon.size, icon.mode) == ((size, size), "RGB")
    spots = [(x, y) for x in range(0, size, 2) for y in range(0, size, 2)]
    bright = [complex(*spot) / size for spot in spots if max(icon.getpixel(spot)) > 160]
    assert 0.3 < max(abs(spot - (0.5 + 0.5j)) for spot in bright) < 0.4
