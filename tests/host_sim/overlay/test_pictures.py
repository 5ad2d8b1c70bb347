import io
import json
import re
from importlib import resources
from xml.etree import ElementTree

import pypdfium2
import pytest
from fpdf import FPDF
from PIL import ImageOps

from glowboard.app import menu_items
from glowboard.games import licht_aus, rainy_day
from host_sim import phrases
from host_sim.overlay import names, pictures


def test_all_that_the_firmware_names_has_a_picture():
    wanted = {*licht_aus.FACES, *licht_aus.CHILDREN, *licht_aus.EVENTS, *rainy_day.LUCK_CARDS}
    wanted |= {f"{kind}-{colour}" for kind in ("cat", "mouse") for colour in rainy_day.COLOURS}
    for item, values in menu_items.CHOICES.items():
        wanted |= {item, *(names.choice(item, value) for value in values)}
    assert wanted <= set(pictures.names())


def test_no_two_choices_of_an_item_look_the_same():
    for item, values in menu_items.CHOICES.items():
        assert len({pictures.picture(names.choice(item, v)) for v in values}) == len(values)


def test_every_picture_has_a_name():
    assert set(pictures.names()) <= set(phrases.load("words", "en"))


def test_every_picture_needs_no_font_and_fills_its_square_without_leaving_it():
    pdf = FPDF(unit="pt", format=(140, 140))
    for name in pictures.names():
        svg = pictures.picture(name)
        assert ElementTree.fromstring(svg).get("viewBox") == "0 0 100 100"
        assert "<text" not in svg
        pdf.add_page()
        wider = svg.replace("0 0 100 100", "-20 -20 140 140")
        pdf.image(io.BytesIO(wider.encode()), 0, 0, 140, 140)
    rendered = pypdfium2.PdfDocument(bytes(pdf.output()))
    faults = {}
    for name, page in zip(pictures.names(), rendered, strict=True):
        left, top, right, bottom = ImageOps.invert(page.render().to_pil().convert("L")).getbbox()
        if min(left, top) < 19 or max(right, bottom) > 121 or right - left < 40:
            faults[name] = (left - 20, top - 20, right - 20, bottom - 20)
    assert faults == {}


@pytest.mark.parametrize("topic", ["words", "paper"])
def test_every_phrase_is_in_each_language_and_in_letters_that_the_pdf_has(topic):
    text = resources.files(phrases).joinpath(f"{topic}.json").read_text(encoding="utf-8")
    for key, phrase in json.loads(text).items():
        assert tuple(phrase) == phrases.LANGUAGES, key
        assert all(re.fullmatch("[ -~¡-ÿ]+", words) for words in phrase.values()), key
        assert len({words.count("{}") for words in phrase.values()}) == 1, key
