"""The UF2, written as the boot ROM writes it and then booted."""

import json

import pytest

from glowboard.app import crash
from glowboard.games import boxes
from tests.support import boot_rom
from tests.support.pico import FILES_START, FLASH_BYTES, Pico, image
from tests.support.pico_play import roll, wait_until_playing

pytestmark = pytest.mark.pico


def test_over_old_flash_it_boots_and_rolls_on_the_family_s_board(glowboard, tmp_path):
    box, settings, uf2 = (tmp_path / name for name in ("box.json", "settings.json", "ours.uf2"))
    ours = boxes.stand_in("licht-aus").data | {"stairs": 7, "white_die": ["bat", "cat"]}
    box.write_text(json.dumps(ours), encoding="utf-8")
    settings.write_text('{"strip": {"length": 40}, "brightness": 5}', encoding="utf-8")
    arguments = ("--micropython", image(), "--box", box, "--settings", settings, "-o", uf2)
    assert glowboard("uf2", *arguments)[0] == 0
    old = boot_rom.used_flash(FILES_START, FLASH_BYTES)
    pico = Pico(flash=boot_rom.apply(uf2.read_bytes(), old))
    wait_until_playing(pico)
    match, pictures = roll(pico)
    assert match.box.data == ours
    assert pico.frames[-1].leds in pictures
    assert len(pico.frames[-1].leds) == 40
    assert crash.FILE not in pico.files()
    assert pico.output == b""
