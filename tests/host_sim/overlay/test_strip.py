import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowboard.app import menu_items
from glowboard.config.errors import InputError
from glowboard.config.settings import Settings
from glowboard.games import boxes, modes
from glowboard.games.rainy_day.base_screen import room_colours
from glowboard.ui.lights.colours import RAINBOW
from host_sim.games.rainy_day import art
from host_sim.overlay import paints, pen, pictures, strip
from host_sim.phrases import LANGUAGES
from tests.support.boxes import any_box, any_options
from tests.support.rig import REFEREED, WAYS

ART = pictures.of("licht-aus")
HOUSE_ART = pictures.of("rainy-day")
SVG = "{http://www.w3.org/2000/svg}"
PITCH = 1000 / 60
LONG = Settings({"strip": {"length": 300}})


def school(**changes):
    return boxes.from_data({**boxes.stand_in("licht-aus").data, **changes})


def rows_of(box, mode, options, settings, language):
    """As the strip is folded, with the menu card laid below the first LEDs."""
    overlay = strip.Overlay(box, mode, options, settings, language)
    first, *rest = [overlay.row(leds) for leds in overlay.folds]
    card = pen.move(overlay.menu(1).draw(), 0, strip.MENU_Y)
    return [replace(first, svg=first.svg.replace("</svg>", f"{card}</svg>")), *rest]


def whole(box, mode="referee", options=None, settings=None):
    (row,) = rows_of(box, mode, options or {}, settings or Settings({}), "en")
    return row


def drawn_at(row, picture, game):
    """The LEDs whose windows have this picture (above, below) them."""
    found = set(), set()
    pattern = r'translate\(([-\d.]+) ([-\d.]+)\) scale\(([\d.]+)\)">' + re.escape(
        pictures.of(game)[picture]
    )
    menu = row.svg.index(f" {strip.MENU_Y:.4f}) scale(1.0000)")  # drawn last, below the windows
    for match in re.finditer(pattern + "</g>", row.svg):
        middle = float(match[1]) + 50 * float(match[3])
        leds = [led for led, x, _ in row.windows if abs(middle - x) < 0.01]
        found[match.start() > menu].update(leds)
    return found


def texts(row):
    return [text.text for text in ElementTree.fromstring(row.svg).iter(SVG + "text")]


@settings(max_examples=40)
@given(any_box(), st.sampled_from(LANGUAGES), st.data())
def test_any_box_has_a_picture_at_every_led_that_has_a_meaning(box, language, data):
    mode = data.draw(st.sampled_from(modes(box.game)))
    options = data.draw(any_options(box.game, mode))
    layout = boxes.led_layout(box, mode, options, 120)
    given = Settings({"strip": {"length": 120}})
    overlay = strip.Overlay(box, mode, options, given, language)
    assert sorted(overlay.cells) == [led for led, _, _ in layout.labelled_leds()]
    rows = [overlay.row(leds) for leds in strip.split(overlay.leds, data.draw(st.integers(8, 40)))]
    for led, _, _ in layout.labelled_leds():
        (row,) = (row for row in rows if led in [window[0] for window in row.windows])
        assert overlay.cells[led].art and overlay.cells[led].art in row.svg
    for row in rows:
        root = ElementTree.fromstring(row.svg)
        assert root.get("width") == f"{round(row.width, 4)}mm"
        holes = [c for c in root[0].findall(SVG + "circle") if float(c.get("r")) == row.radius]
        assert [(float(c.get("cx")), float(c.get("cy"))) for c in holes] == [
            pytest.approx(window[1:], abs=0.001) for window in row.windows
        ]


@pytest.mark.parametrize("game", REFEREED)
def test_each_face_and_card_stands_above_the_led_that_the_firmware_lights(game):
    box = boxes.stand_in(game)
    row, wanted = whole(box), {}
    for led, zone, label in boxes.led_layout(box, "referee", {}, 60).labelled_leds():
        if zone in ("white", "blue", "card", "luck", "keep", "warning"):
            wanted.setdefault(label, set()).add(led)
        elif zone in ("cat", "home"):
            wanted[f"{zone}-{label}"] = {led}
    assert len(wanted) > 12
    assert {picture: drawn_at(row, picture, game)[0] for picture in wanted} == wanted


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_each_menu_item_and_choice_lies_below_its_led(game, mode):
    row = whole(boxes.stand_in(game), mode)
    for led, item in enumerate(menu_items.items(game, mode)):
        assert item is None or led in drawn_at(row, item, game)[1]
    for item in ("sure", *menu_items.items(game, mode)):
        for led, value in enumerate(menu_items.choices(game, mode, item), 8):
            assert led in drawn_at(row, pictures.of_choice(item, value), game)[1]


def test_the_ring_shows_the_box_s_circles_paws_and_doors():
    box = boxes.stand_in("rainy-day")
    cells, first = strip.Overlay(box, "referee", {}, Settings({}), "en").cells, 16 + 4 + 4 + 1
    for picture, mark in (("mouse", "m"), ("paws", "p")):
        marked = {first + at for at, found in enumerate(box.ring) if found == mark}
        assert {
            led for led in cells if led >= first and HOUSE_ART[picture] in cells[led].art
        } == marked
    assert [
        led - first for led, cell in cells.items() if HOUSE_ART["doorway"] in cell.art
    ] == box.doors


def test_doors_links_and_the_end_of_the_walk_are_marked():
    box = school(
        corridors={"m": 5, "a": 1, "b2": 2},
        links=["m5 a1", "m2 b21", "a1 m1", "b22 m3"],
        doors=["m1", "m5", "a1", "b22"],
    )
    layout = boxes.led_layout(box, "referee", {}, 60)
    cells = strip.Overlay(box, "referee", {}, Settings({}), "en").cells
    cell = {space: cells[layout.led("space", space)] for space in box.spaces}

    def having(picture):
        return [space for space in cell if ART[picture] in cell[space].art]

    assert having("door") == ["m1", "m5", "a1", "b22"]
    assert (having("start"), having("end")) == (["m1"], ["m5"])
    signs = {space: re.findall(">([^<]+)</text>", cell[space].foot) for space in cell}
    assert {space: to for space, to in signs.items() if to} == {
        "m2": ["b2 1"],
        "m5": ["A 1"],
        "a1": ["M 1"],
        "b22": ["M 3"],
    }
    assert [space for space in cell if not cell[space].leads_on] == ["m5", "a1", "b22"]


def test_a_fork_with_more_ways_than_signs_says_how_many_more():
    links = boxes.stand_in("licht-aus").data["links"] + ["m12 l2", "m12 l3", "m12 r2"]
    assert "+3" in texts(whole(school(links=links)))


def test_stairs_that_share_an_led_say_so():
    short = Settings({"strip": {"length": 31}})
    found = texts(whole(school(stairs=5), "companion", settings=short))
    assert [text for text in found if " + " in text] == ["1 + 2", "3 + 4"]


def test_a_counted_walk_moves_the_end():
    overlay = strip.Overlay(school(), "companion", {"walk": [2, 20]}, Settings({}), "en")
    assert [led for led, cell in overlay.cells.items() if ART["end"] in cell.art] == [16 + 2 + 19]


def test_a_fold_starts_a_new_row_at_the_left():
    rows = rows_of(school(), "referee", {}, Settings({"layout": {"fold": 25}}), "en")
    assert [row.windows[0][:2] for row in rows] == [
        (0, PITCH / 2),
        (25, PITCH / 2),
        (50, PITCH / 2),
    ]
    assert [len(row.windows) for row in rows] == [25, 25, 10]


def test_the_track_s_rows_are_shallower_than_the_panel():
    overlay = strip.Overlay(school(), "companion", {}, Settings({}), "en")
    panel, *track = [overlay.row(leds) for leds in (range(16), *strip.split(range(16, 60), 20))]
    assert all(row.height < panel.height for row in track)


def test_the_largest_box_fits_the_longest_strip_and_is_refused_on_the_usual_one():
    box = school(
        stairs=50, corridors={"m": 192, "l": 4, "r": 4}, links=["m192 l1", "l4 r1", "r4 l1"]
    )
    assert len(whole(box, settings=LONG).windows) == 300
    with pytest.raises(InputError, match="needs 257 LEDs"):
        whole(box)


def test_rooms_of_unknown_colours_are_painted_as_the_firmware_lights_them():
    text = json.dumps(boxes.stand_in("rainy-day").data)
    box = boxes.from_bytes(text.replace("green", "küche").replace("purple", "bad").encode())
    cells = strip.Overlay(box, "companion", {}, Settings({}), "en").cells
    wanted = [art.room(paints.rainbow(RAINBOW.index(light))) for light in room_colours(box)[:4]]
    assert [cells[led].art for led in range(8, 12)] == wanted
    assert len(set(wanted)) == 4


def test_a_known_colour_is_translated_and_the_family_s_own_word_is_kept():
    text = json.dumps(boxes.stand_in("rainy-day").data).replace("green", "küche")
    (row,) = rows_of(boxes.from_bytes(text.encode()), "referee", {}, Settings({}), "es")
    assert {"rojo", "küche"} <= set(texts(row))
