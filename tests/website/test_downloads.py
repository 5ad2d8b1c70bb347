"""The site's files to drag, and the images that they are made from."""

import hashlib
import json
from dataclasses import replace

import pytest

from host_sim.common.errors import CommandError
from host_sim.uf2 import official
from host_sim.uf2.boards import BOARDS
from tests.support import images
from website import downloads

IMAGES = {
    "pico": images.image(),
    "pico-w": images.image(board="pico_w", files_start=images.PICO_W),
    "pico2": images.pico2_image(),
    "pico2-w": images.pico2_image(board="pico2_w"),
}


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_s_files_are_those_that_the_command_makes(board, glowboard, tmp_path):
    image, output = tmp_path / "image.uf2", tmp_path / "out.uf2"
    image.write_bytes(IMAGES[board])
    files = downloads.files({board: image})
    (listed,) = [one for one in json.loads(files[downloads.LIST])["boards"] if one["name"] == board]
    for build, flags in {"starter": ["--starter"], "full": []}.items():
        status, said, _ = glowboard("uf2", "--micropython", image, *flags, "-o", output)
        name, content = f"glowboard-{build}-{board}.uf2", output.read_bytes()
        assert status == 0 and listed["drive"] in said
        assert files.pop(f"downloads/{name}") == content
        assert listed["files"][build] == {
            "name": name,
            "address": f"downloads/{name}",
            "bytes": len(content),
        }
    assert list(files) == [downloads.LIST]


def test_another_board_s_image_stops_the_build(tmp_path):
    (tmp_path / "image.uf2").write_bytes(IMAGES["pico"])
    with pytest.raises(CommandError, match="is not MicroPython for a Pico 2"):
        downloads.files({"pico2": tmp_path / "image.uf2"})


@pytest.fixture
def asked(monkeypatch, tmp_path):
    """What is downloaded. The cache has one whole image and one torn, and one cannot be had."""
    monkeypatch.setattr(official, "user_cache_path", lambda *_, **__: tmp_path)
    for name, image in IMAGES.items():
        pinned = replace(BOARDS[name], sha256=hashlib.sha256(image).hexdigest())
        monkeypatch.setitem(BOARDS, name, pinned)
    official.cached(BOARDS["pico"]).write_bytes(IMAGES["pico"])
    official.cached(BOARDS["pico-w"]).write_bytes(IMAGES["pico-w"][:512])
    names = []

    def download(url):
        (name,) = [name for name in BOARDS if url.endswith(official.cached(BOARDS[name]).name)]
        names.append(name)
        if name == "pico2":
            raise CommandError("no network")
        return IMAGES[name]

    monkeypatch.setattr(official, "_download", download)
    return names


def test_unasked_it_downloads_nothing_and_takes_only_whole_images(asked):
    assert list(downloads.official_images(download=False)) == ["pico"]
    assert asked == []


def test_asked_it_downloads_the_rest_and_does_without_one_that_fails(asked):
    found = downloads.official_images(download=True)
    assert asked == ["pico-w", "pico2", "pico2-w"]
    assert {name: path.read_bytes() for name, path in found.items()} == {
        name: IMAGES[name] for name in ("pico", "pico-w", "pico2-w")
    }
