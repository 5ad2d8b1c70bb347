"""The windows on rendered pages, for strips of any density and for rings."""

import math
import re

import numpy
import pytest

from glowboard.config.settings import Settings
from glowboard.games import boxes
from host_sim import phrases
from host_sim.overlay import pdf
from host_sim.overlay.pieces import Cutter
from host_sim.overlay.strip import Overlay
from tests.support import paper

A_DOT = 1.5 / paper.DOTS


def overlay_of(game, length, every=1, mode="companion", language="en", skip=0, **spacing):
    settings = Settings({"strip": {"length": length}, "layout": {"every": every, "skip": skip}})
    return Overlay(boxes.stand_in(game), mode, {}, settings, language, **spacing)


def sheets_of(overlay, size):
    return paper.sheets_and_card(paper.pages(pdf.document([overlay], size, stand_in=False)))[0]


@pytest.mark.parametrize(
    ("game", "length", "per_metre", "every", "size", "window"),
    [
        ("dice", 16, 10, 1, "letter", 7),
        ("licht-aus", 33, 33.3, 1, "a4", 7),
        ("licht-aus", 75, 74, 1, "letter", 5.7),
        ("rainy-day", 100, 100, 1, "a4", 5.2),
        ("licht-aus", 144, 144, 1, "a4", 5.2),
        ("licht-aus", 160, 160, 1, "letter", 5.2),
        ("licht-aus", 144, 144, 2, "a4", 6.1),
        ("rainy-day", 160, 160, 3, "letter", 7),
        ("dice", 61, 60, 2, "a4", 7),
    ],
)
def test_each_led_in_use_has_a_whole_window_over_it(game, length, per_metre, every, size, window):
    sheets = sheets_of(overlay_of(game, length, every, leds_per_metre=per_metre), size)
    pitch, leds = every * 1000 / per_metre, 0
    for band in (band for sheet in sheets for band in paper.bands(sheet)):
        # The grey line to cut along takes a little of each end.
        assert band.width == pytest.approx(len(band.windows) * pitch, abs=0.3 + A_DOT)
        for at, (middle, width) in enumerate(band.windows):
            assert middle == pytest.approx((at + 0.5) * pitch, abs=0.15 + A_DOT)
            assert width == pytest.approx(window, abs=2 * A_DOT)
        leds += len(band.windows)
    assert leds == math.ceil(length / every)


def ring_windows(sheet):
    """The middles of the round white areas that have the dark band all round them."""
    image, found = paper.printed(sheet), []
    grey, reach = numpy.asarray(image), 4 * paper.DOTS
    down, right = numpy.mgrid[-reach : reach + 1, -reach : reach + 1]
    distance = numpy.hypot(down, right) / paper.DOTS
    for y in range(reach, image.height - reach, paper.DOTS):
        for start, end in paper.dark_runs(image, y / paper.DOTS, rb"[\xf0-\xff]{24,44}"):
            x = int((start + end) / 2 * paper.DOTS)
            if not reach <= x < image.width - reach:
                continue
            column = numpy.nonzero(grey[y - reach : y + reach + 1, x] >= 0xF0)[0]
            middle = y - reach + int(column.mean())
            near = grey[middle - reach : middle + reach + 1, x - reach : x + reach + 1]
            white = (near > 0x9C) & (distance < 3.8)
            rim = near[abs(distance - math.sqrt(white.sum() / math.pi) / paper.DOTS - 0.6) < 0.1]
            if white[distance < 2.3].all() and ((rim >= 0x30) & (rim <= 0x48)).all():
                place = numpy.array([x + right[white].mean(), middle + down[white].mean()])
                place = (place + 0.5) / paper.DOTS
                if all(math.dist(place, seen) > 1 for seen in found):
                    found.append(place)
    return numpy.array(found)


def circle_through(points):
    """Its centre and its diameter."""
    (a, b, c), *_ = numpy.linalg.lstsq(
        numpy.c_[2 * points, numpy.ones(len(points))], (points**2).sum(axis=1)
    )
    return numpy.array([a, b]), 2 * math.sqrt(c + a * a + b * b)


@pytest.mark.parametrize(
    ("game", "length", "diameter", "every", "size", "pieces"),
    [
        ("dice", 16, 38, 1, "a4", [16]),
        ("rainy-day", 24, 59, 1, "letter", [24]),
        ("dice", 35, 88, 2, "a4", [9, 9]),
        ("licht-aus", 60, 151, 1, "a4", [30, 30]),
        ("licht-aus", 60, 151, 1, "letter", [20, 20, 20]),
    ],
)
def test_a_ring_s_windows_lie_evenly_on_its_circle(game, length, diameter, every, size, pieces):
    sheets = sheets_of(overlay_of(game, length, every, ring=diameter), size)
    windows = numpy.concatenate(
        [found + 1000 * at for at, found in enumerate(map(ring_windows, sheets)) if len(found)]
    )
    chord = diameter * math.sin(math.pi * every / length)
    counts = []
    while len(windows):
        # A piece's windows are those that can be reached from neighbour to neighbour.
        joined = numpy.arange(len(windows)) == 0
        for _ in windows:
            gaps = numpy.linalg.norm(windows[:, None] - windows[joined], axis=2)
            joined = gaps.min(axis=1) < 1.2 * chord
        piece, windows = windows[joined], windows[~joined]
        centre, across = circle_through(piece)
        assert across == pytest.approx(diameter, abs=2 * A_DOT)
        x, y = (piece - centre).T
        assert numpy.hypot(x, y) == pytest.approx(diameter / 2, abs=A_DOT)
        along = numpy.sort(numpy.arctan2(x, -y)) * diameter / 2
        wanted = numpy.arange(len(piece)) * math.pi * diameter * every / length
        assert along - along[0] == pytest.approx(wanted, abs=A_DOT)
        counts.append(len(piece))
    assert counts == pieces


def test_a_ring_s_pictures_and_numbers_go_clockwise_from_the_top():
    sheet = sheets_of(overlay_of("rainy-day", 24, ring=59), "a4")[0]
    centre, _ = circle_through(ring_windows(sheet))
    text = sheet.get_textpage()
    for words, led in (("blue cat", 7), ("warning", 14), ("16", 16)):
        start, count = text.search(words).get_next()
        boxes_of_letters = numpy.array([text.get_charbox(start + at) for at in range(count)])
        left, bottom, right, top = boxes_of_letters.mean(axis=0) * 25.4 / 72
        x, y = (left + right) / 2 - centre[0], 210 - (bottom + top) / 2 - centre[1]
        assert math.degrees(math.atan2(x, -y)) % 360 == pytest.approx((led - 1) * 15, abs=2)


@pytest.mark.parametrize("diameter", [120, 151, 200, 318, 700, 1900])
@pytest.mark.parametrize(("every", "skip"), [(1, 0), (2, 1), (1, 30)])
def test_a_ring_of_any_size_comes_in_arcs_that_fit_and_join(diameter, every, skip):
    overlay = overlay_of("licht-aus", 60, every, skip=skip, ring=diameter)
    arcs = [piece for piece in Cutter(overlay, 259.4, 164).pieces() if piece.outline]
    assert all(arc.width <= 259.4 and arc.height <= 164 for arc in arcs)
    spans = [re.search(r"LEDs (\d+) to (\d+)", arc.caption).groups() for arc in arcs]
    leds = [led for first, last in spans for led in range(int(first), int(last) + 1)]
    assert leds == list(range(1, (60 - skip - 1) // every + 2))
    joints = re.findall(">([^<]+)</text>", "".join(arc.marks for arc in arcs))
    assert joints[1::2] == joints[2::2] + joints[:1]


@pytest.mark.parametrize("language", phrases.LANGUAGES)
@pytest.mark.parametrize("per_metre", [76, 100, 160])
@pytest.mark.parametrize("game", ["licht-aus", "rainy-day"])
def test_a_dense_strip_s_words_are_no_smaller_than_the_usual_strip_s(game, per_metre, language):
    def sizes(density):
        overlay = overlay_of(game, 60, 1, "referee", language, leds_per_metre=density)
        found = re.findall(r'font-size="([\d.]+)"[^>]*>([^<]+)<', overlay.row(overlay.leds).svg)
        captions = {cell.caption for cell in overlay.pictured.values()}
        return {words: float(size) for size, words in reversed(found) if words in captions}

    usual, dense = sizes(60), sizes(per_metre)
    assert usual and [words for words in usual if dense[words] < min(2.4, usual[words])] == []


@pytest.mark.parametrize(
    "spacing", [{"leds_per_metre": 10}, {"leds_per_metre": 144}, {"ring": 151}]
)
def test_a_menu_card_that_cannot_lie_along_the_leds_has_their_numbers(spacing):
    overlay = overlay_of("licht-aus", 60, **spacing)
    pieces, wanted = Cutter(overlay, 277, 164).pieces(), list(range(1, 17))
    card = next(piece for piece in pieces if piece.caption.startswith("Menu card"))
    numbers = re.findall(r'<text x="([\d.]+)"[^>]*"bold"[^>]*>(\d+)<', card.svg)
    assert [int(number) for _, number in numbers] == wanted
    assert [float(x) for x, _ in numbers] == pytest.approx(
        [(led - 0.5) * card.width / 16 for led in wanted], abs=0.001
    )
    on_leds = "".join(piece.svg for piece in pieces if piece.caption.startswith("Piece"))
    assert list(map(int, re.findall(r'"2.4"[^>]*"bold"[^>]*>(\d+)<', on_leds))) == wanted
