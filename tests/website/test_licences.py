"""The licences of what the site bundles."""

import gzip
import io
import json
import zipfile
from importlib import metadata

import pytest
from playwright.sync_api import expect

from host_sim.common.errors import CommandError
from tests.support.page import assert_accessible
from tests.support.tools import ROOT
from website import licences

OURS = {"glowboard", "host_sim", "website"}


def listed(site_folder):
    return json.loads((site_folder / licences.LIST).read_text(encoding="utf-8"))


def test_every_library_with_code_in_the_site_is_listed_and_unchanged(site_folder):
    owners = metadata.packages_distributions()
    bundled = set()
    for path in site_folder.glob("python/*.zip.gzip"):
        if path.name.startswith("library."):  # Python's own
            continue
        with zipfile.ZipFile(io.BytesIO(gzip.decompress(path.read_bytes()))) as archive:
            for name in archive.namelist():
                top = name.partition("/")[0]
                if name.endswith(".py") and top not in OURS and (code := archive.read(name)):
                    owner = metadata.distribution(owners[top][0])
                    assert code == owner.locate_file(name).read_bytes()
                    bundled.add(f"{owner.name} {owner.version}")
    assert bundled == {part["name"] for part in listed(site_folder)["libraries"]}


def test_every_kept_text_is_in_the_site_byte_for_byte(site_folder):
    parts = [part for group in listed(site_folder).values() for part in group]
    shown = {(site_folder / text).read_bytes() for part in parts for text in part["texts"]}
    kept = [ROOT / "LICENSE", *ROOT.glob("website/licence_texts/*.txt")]
    assert [path.name for path in kept if path.read_bytes() not in shown] == []
    assert [part["name"] for part in parts if not part["texts"]] == ["liblzma 5.2", "SQLite"]


def test_a_library_with_no_licence_stops_the_build(tmp_path, monkeypatch):
    about = tmp_path / "bare-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: bare\nVersion: 1.0\nLicense: MIT\n")
    (about / "RECORD").write_text("bare-1.0.dist-info/METADATA,,\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CommandError, match="bare is installed without its licence"):
        licences.files(["bare"])


def test_a_licence_unfolds_whole_on_a_small_phone(open_site):
    page = open_site("licences.html", {"viewport": {"width": 320, "height": 480}})
    page.wait_for_selector("body[data-ready]")
    assert_accessible(page)
    for name, ends in {
        "Pyodide": ["defined by the Mozilla Public License, v. 2.0."],
        "fpdf2": ["GNU LESSER GENERAL PUBLIC LICENSE", "why-not-lgpl.html"],
        "Adafruit": ["SPDX-FileCopyrightText"],
    }.items():
        part = page.locator("details", has=page.locator("summary", has_text=name))
        part.locator("summary").click()
        expect(part.locator("pre")).to_contain_text(ends)
    expect(page.locator("a[href='https://github.com/pyodide/pyodide']")).to_be_visible()
    page.select_option("#language", "es")
    expect(page.locator("summary", has_text="SQLite")).to_contain_text("dominio público")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
