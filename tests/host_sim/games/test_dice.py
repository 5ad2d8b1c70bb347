"""The dice game through the commands and on paper."""

import json
from pathlib import Path

import pytest

from glowboard.config.settings import Settings
from glowboard.games import boxes
from host_sim.overlay.art import parts
from host_sim.overlay.strip import Overlay
from tests.support import paper
from tests.support.fake_pico import FakePico
from tests.support.reading import DICE


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(DICE)
    Path("script").write_text("tap step\nsettle\nprint", encoding="utf-8")


def write(box):
    Path("dice.json").write_text(json.dumps(box), encoding="utf-8")


def test_check_says_what_it_understood(glowboard):
    assert glowboard("check", "dice.json")[1].splitlines() == [
        "dice.json: a good box for dice",
        "  white die (roll): red, green, blue, yellow, basket, raven",
        "  blue die: 1, 2, 3",
        "  shown as words, not as colours: basket, raven",
        "  chaser: moves on raven and on `step`; lost at step 5",
        "  companion mode: needs 21 LEDs, and fits on the strip's 60",
    ]


def test_check_refuses_a_path_too_long_for_the_strip(glowboard):
    write(DICE | {"chaser": {"spaces": 50}})
    status, _, error = glowboard("check", "dice.json")
    assert status == 2 and "needs 66 LEDs in companion mode; the strip has 60" in error


def test_pins_at_the_top_of_the_settings_are_not_taken_for_dice(glowboard):
    Path("settings.json").write_text('{"roll": 6, "blue": 7}', encoding="utf-8")
    assert '"blue" is not known' in glowboard("check", "settings.json")[2]


def test_a_script_plays_the_family_s_dice(glowboard):
    report = json.loads(glowboard("run", "script", "--box", "dice.json")[1])
    assert report["table"] == {"roll": None, "blue": None, "chaser": 1, "result": None}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("run script --game dice --mode referee", "dice has no referee mode"),
        ("run script --box dice.json --mode referee", "dice has no referee mode"),
        ("odds --game dice", "dice has no odds"),
        ("replay referee.game", 'line 2: "referee" is not known; the choices are companion'),
    ],
)
def test_what_it_does_not_have_is_refused_by_name(glowboard, command, message):
    Path("referee.game").write_text("game: dice\nmode: referee", encoding="utf-8")
    status, _, error = glowboard(*command.split())
    assert status == 2 and message in error


def test_a_transcript_needs_no_mode_and_tells_the_family_s_words_as_they_are(glowboard):
    write({"game": "dice", "roll": ["red", "{0} <b>"], "chaser": {"face": "{0} <b>", "spaces": 1}})
    actions = "roll\nWhite RED\nroll\nwhite {0} <b>"
    Path("ours.game").write_text(f"game: dice\nbox: dice.json\n{actions}", encoding="utf-8")
    assert glowboard("replay", "--language", "de", "ours.game")[1].splitlines()[2:] == [
        "Der weiße Würfel zeigt rot.",
        "",
        "Der weiße Würfel zeigt „{0} <b>“.",
        "Der Verfolger macht Schritt 1 von 1.",
        "Der Verfolger ist am Ziel. Das Spiel ist verloren.",
    ]


def test_install_puts_the_box_on_the_pico_and_the_doctor_finds_it(glowboard, micropython, tmp_path):
    (tmp_path / "pico").mkdir()
    pico = FakePico(micropython, tmp_path / "pico")
    with pico.plugged_in() as port:
        assert glowboard("install", "--port", port, "--box", "dice.json")[0] == 0
    assert json.loads(pico.files()["dice.json"]) == DICE
    with pico.plugged_in() as port:
        assert "dice.json is good" in glowboard("doctor", "--port", port, "--no-questions")[1]


def test_each_led_has_pips_a_numeral_a_patch_or_a_word():
    box = boxes.from_data({"game": "dice", "roll": [3, 12, "rojo", "brown", "basket"]})
    cells = Overlay(box, "companion", {}, Settings({}), "de").cells
    assert parts.pips(3) in cells[0].art and cells[0].art.count("<circle") == 3
    assert parts.numeral(12, 50, 50, 50) in cells[1].art
    assert (parts.RED in cells[2].art, cells[2].caption) == (True, "rojo")
    assert (parts.BROWN in cells[3].art, cells[3].caption) == (True, "braun")
    assert ">basket</text>" in cells[4].art


@pytest.mark.parametrize(
    ("language", "words"), [("en", "the chaser"), ("de", "der Verfolger"), ("es", "el perseguidor")]
)
def test_the_overlay_keeps_words_as_text_in_each_language(glowboard, language, words):
    write(DICE | {"blue": ["<b>&amp", "{0}", "käse", "a)\\("]})
    status, out, _ = glowboard(
        "overlay", "--box", "dice.json", "--language", language, "-o", "o.pdf"
    )
    text = " ".join(map(paper.words, paper.pages("o.pdf")))
    assert status == 0 and "by hand" not in out
    assert all(
        word in text for word in (words, "basket", "raven", "<b>&amp", "{0}", "käse", "a)\\(")
    )


def test_a_word_that_the_pdf_s_font_lacks_leaves_a_line_and_says_so(glowboard):
    write({"game": "dice", "roll": ["ворон", "żółw"]})
    assert "on their lines by hand" in glowboard("overlay", "--box", "dice.json", "-o", "o.pdf")[1]
    text = paper.words(paper.pages("o.pdf")[0])
    assert "_____" in text and "zólw" in text and "Write in by hand" in text


def test_the_paper_shows_a_blue_die_and_a_chaser_only_if_the_box_has_them(glowboard):
    def printed():
        glowboard("overlay", "--box", "dice.json", "-o", "o.pdf")
        text = " ".join(map(paper.words, paper.pages("o.pdf")))
        return [words in text for words in ("blue die", "chaser: one step", "purple light")]

    assert printed() == [True] * 3
    write({"game": "dice", "roll": [1, 2]})
    assert printed() == [False] * 3


def test_dice_without_their_game_are_asked_for_it(glowboard):
    Path("ours.json").write_text('{"roll": [1, 2, 3]}', encoding="utf-8")
    assert 'the key "game" is missing' in glowboard("check", "ours.json")[2]
