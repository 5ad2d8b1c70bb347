"""What the site is made of."""

import gzip
import io
import json
import re
import zipfile

import pytest

from host_sim import phrases
from host_sim.common.errors import CommandError
from host_sim.server import static
from tests.support.tools import ROOT
from website import build, offline, pages
from website.python import node

SITE = ROOT / "website"


def test_the_site_has_the_simulator_s_own_scripts_but_for_the_transport(site_folder):
    scripts = {name: path for name, path in static.FILES.items() if path.suffix != ".html"}
    other = [
        n for n, path in scripts.items() if (site_folder / n).read_bytes() != path.read_bytes()
    ]
    assert other == ["page/transport.js"]


def test_the_site_has_the_firmware_and_the_session_as_they_are(site_folder):
    packed = gzip.decompress((site_folder / "python/core.zip.gzip").read_bytes())
    core = zipfile.ZipFile(io.BytesIO(packed))
    for top, folder in ((ROOT / "firmware", "glowboard"), (ROOT, "host_sim/session")):
        for path in (top / folder).rglob("*.py"):
            assert core.read(path.relative_to(top).as_posix()) == path.read_bytes()


def test_a_folder_with_other_files_is_not_emptied_and_an_earlier_site_is(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear")
    for path in (tmp_path, tmp_path / "letter.txt"):
        with pytest.raises(CommandError, match="something else than a site"):
            build.write({"index.html": b""}, path)
    assert (tmp_path / "letter.txt").read_text() == "Dear"
    build.write({offline.SERVICE_WORKER: b"", "old/page.js": b""}, tmp_path / "site")
    build.write({offline.SERVICE_WORKER: b"new"}, tmp_path / "site")
    assert [path.name for path in (tmp_path / "site").iterdir()] == [offline.SERVICE_WORKER]


def test_without_node_the_build_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CommandError, match=r"needs npm: install Node\.js"):
        node.run("npm", "--version")


def test_the_site_s_own_pages_have_every_phrase_that_they_use_and_no_other():
    files = [*SITE.glob("page/**/*.*"), *SITE.glob("worker/**/*.py")]
    files += [SITE / "pages.py", *SITE.glob("welcome/*.py")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    own = pages.own_phrases("en")
    books = [json.loads(path.read_text(encoding="utf-8")) for path in SITE.glob("phrases/*.json")]
    shared = phrases.load("page", "en") | phrases.load("editor", "en")
    assert len(own) == sum(map(len, books)) and not own.keys() & shared.keys()
    wanted = re.findall(r'(?:\bsay\(|data-(?:say|label)=)"([^"]+)"', text)
    assert wanted and [key for key in wanted if key not in own | shared] == []
    families = re.findall(r"`([\w.-]+[.-])\$\{", text)
    assert [k for k in own if f'"{k}"' not in text and not k.startswith(tuple(families))] == []
