"""What a parent cuts out: the dice card, the menu's cards and the labels."""

import re

import pytest

from glowboard import games
from glowboard.app import menu_items
from glowboard.config.settings import Settings
from glowboard.games import boxes, licht_aus
from host_sim.overlay import paints, pictures
from host_sim.overlay.art import parts
from host_sim.overlay.pieces import Cutter
from host_sim.overlay.strip import Overlay
from tests.support.looking import CHASED
from tests.support.rig import WAYS

A4, LETTER = 277, 259.4
LARGE_DICE = CHASED | {"roll": list(range(1, 10)), "blue": list(range(1, 9))}
COMPANIONS = [*map(boxes.stand_in, games.GAMES), *map(boxes.from_data, (CHASED, LARGE_DICE))]


def overlay_of(box, mode="companion", **more):
    return Overlay(box, mode, {}, Settings({}), "en", **more)


def cut(overlay, caption, room=A4):
    return [piece for piece in Cutter(overlay, room).pieces() if re.match(caption, piece.caption)]


def leds_of(picture, svg, pitch):
    """Those whose middles it stands by."""
    pattern = r'translate\(([-\d.]+) [-\d.]+\) scale\(([\d.]+)\)">' + re.escape(picture) + "</g>"
    places = [(float(x) + 50 * float(size)) / pitch - 0.5 for x, size in re.findall(pattern, svg)]
    return {round(place) for place in places if abs(place - round(place)) < 0.001}


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_no_piece_that_lies_on_the_strip_has_the_menu(game, mode):
    overlay, art = overlay_of(boxes.stand_in(game), mode), pictures.of(game)
    on_strip = "".join(piece.svg for piece in cut(overlay, "Piece"))
    assert overlay.cells[0].art in on_strip
    for item in filter(None, menu_items.items(game, mode)):
        assert not leds_of(art[item], on_strip, overlay.pitch), item


@pytest.mark.parametrize(
    ("box", "mode"), [*((boxes.stand_in(g), m) for g, m in WAYS), (COMPANIONS[-2], "companion")]
)
def test_each_menu_card_has_its_items_and_choices_by_their_leds(box, mode):
    overlay, art = overlay_of(box, mode), pictures.of(box.game)
    second = menu_items.second_page(mode, bool(overlay.layout.walk))
    pages = list(filter(None, [menu_items.items(box.game, mode), second]))
    cards = cut(overlay, "Menu card")
    for page, (items, card) in enumerate(zip(pages, cards, strict=True), 1):
        wanted = [(led, item) for led, item in enumerate(items) if item]
        for item in filter(None, [*items, "sure" if page == 1 or "no-fit" in items else None]):
            choices = enumerate(menu_items.choices(box.game, mode, item), 8)
            wanted += [(led, pictures.of_choice(item, choice)) for led, choice in choices]
        for led, name in wanted:
            assert (led + 1) * overlay.pitch <= card.width + 0.001
            assert led in leds_of(art[name], card.svg, overlay.pitch), name


@pytest.mark.parametrize("room", [A4, LETTER])
@pytest.mark.parametrize("per_metre", [30, 60])
def test_a_menu_card_that_is_too_wide_comes_in_parts_that_join(room, per_metre):
    overlay = overlay_of(boxes.stand_in("licht-aus"), leds_per_metre=per_metre)
    for caption, leds in (("Menu card($|:)", 16), ("Menu card 2", 13)):
        found = cut(overlay, caption, room)
        assert all(part.width <= room for part in found)
        assert sum(part.width for part in found) == pytest.approx(leds * overlay.pitch)
        joints = re.findall(">([^<]+)</text>", "".join(part.marks for part in found))
        assert joints[::2] == joints[1::2] and len(set(joints)) == len(found) - 1


@pytest.mark.parametrize("box", COMPANIONS)
def test_each_player_stands_at_their_led_in_the_colour_of_its_light(box):
    overlay = overlay_of(box)
    screen = games.part(box.game, games.mode(box.game, "companion").screen).Screen
    places = zip(overlay.layout.places, screen.PLAYER_COLOURS, strict=True)
    for number, (led, light) in enumerate(places, 1):
        picture = pictures.of(box.game)[f"player-{number}"]
        assert picture in overlay.row(range(led, led + 1)).svg
        assert paints.of_light(light).replace(parts.GREY, "#ffffff") in picture
    warning = overlay.layout.first["warning"]
    assert pictures.of()["warning"] in overlay.row(range(warning, warning + 1)).svg


def test_players_that_large_dice_push_beyond_the_walk_get_a_piece_of_their_own():
    overlay = overlay_of(boxes.from_data(LARGE_DICE), fitted=True)
    (piece,) = cut(overlay, "With a fit")
    shown = [pictures.of()[f"player-{number}"] in piece.svg for number in range(1, 5)]
    assert shown == [False, True, True, True]
    assert sum(piece.width for piece in cut(overlay, "Piece")) == pytest.approx(18 * overlay.pitch)


@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_the_animal_buttons_have_labels_where_they_have_a_use(game, mode):
    found = cut(overlay_of(boxes.stand_in(game), mode), "Labels for the animal")
    names = [re.findall(">(fox|tortoise|cat|bat)<", piece.svg) for piece in found]
    assert names == [list(licht_aus.ANIMALS)] * ((game, mode) == ("licht-aus", "companion"))
