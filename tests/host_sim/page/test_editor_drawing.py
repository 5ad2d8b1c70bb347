"""What the parent draws in the editor stays as it is drawn, and a mistake shows on the drawing."""

from playwright.sync_api import expect

from tests.support.editor import (
    DEAD_ENDS,
    HOUSE,
    SCHOOL,
    editor,
    judged,
    mark,
    open_file,
    ringed,
    saved_box,
    says,
)
from tests.support.page import PHONE, TOUCH


def arrows(page):
    return page.locator("#links b").all_inner_texts()


def test_a_corridor_s_length_moves_no_arrow_and_drops_nothing(visit):
    page = editor(visit)
    open_file(page, DEAD_ENDS)
    assert arrows(page) == ["M5 ↔ L1", "M5 ↔ R1"]
    assert [page.input_value(f"#way-of-{name}") for name in "mlr"] == ["5", "1", "1"]
    page.fill("#corridor-l", "4")
    assert saved_box(page)["links"] == [*DEAD_ENDS["links"], "l4 l3"]

    page.fill("#corridor-l", "2")
    says(page, "Corridor L: it is now too short for the door or arrow on L3.")
    expect(page.locator("#save")).to_be_disabled()
    mark(page, "door", "m2", "m2")
    page.fill("#corridor-m", "4")
    says(page, "Middle corridor M: it is now too short for the door or arrow on M5.")
    page.fill("#corridor-m", "10")
    page.fill("#corridor-l", "3")
    assert saved_box(page) == DEAD_ENDS

    page.fill("#corridor-l", "2")
    page.click("#verdict .mend")
    says(page, "Doors: there must be exactly 4, not 3.")
    assert ringed(page) == ["l1", "r1", "r3"]
    mark(page, "door", "l2")
    assert saved_box(page)["links"] == [link for link in DEAD_ENDS["links"] if link != "l3 l2"]


def test_an_arrow_moves_with_a_corridor_s_end_only_where_the_form_says_so(visit):
    page = editor(visit)
    expect(page.get_by_label("moves with the end of M").first).to_be_checked()
    page.fill("#corridor-m", "13")
    assert arrows(page)[:2] == ["M13 → L1", "M13 → R1"]

    open_file(page, SCHOOL)
    page.get_by_label("moves with the end of M").first.check()
    mark(page, "link", "l4", "m3")
    page.fill("#corridor-m", "13")
    page.fill("#corridor-l", "5")
    assert arrows(page) == ["M13 → L1", "M12 → R1", "L4 → R1", "R4 → L1", "L4 → M3"]
    says(page, "the door on L2 cannot be reached from L5")
    assert ringed(page) == ["l2", "l5"]


def test_each_shape_can_be_played_and_two_taps_make_change_or_remove_an_arrow(visit):
    page = editor(visit)
    page.fill("#stairs", "3")
    found = []
    for shape in page.locator(".shape").all():
        shape.click()
        says(page, "This board can be played.")
        found.append(saved_box(page))
    assert len({tuple(box["links"]) for box in found}) == 4
    assert {box["stairs"] for box in found} == {3}

    before = arrows(page)
    for tool, spaces, added in [
        ("link", ("m2", "l3"), ["M2 → L3"]),
        ("link", ("l3", "m2"), ["L3 ↔ M2"]),
        ("link", ("m2", "l3"), ["M2 → L3"]),
        ("both", ("m2", "m2"), ["M2 → L3"]),
        ("both", ("m2", "l3"), ["M2 ↔ L3"]),
        ("both", ("l3", "m2"), []),
    ]:
        mark(page, tool, *spaces)
        assert arrows(page) == before + added

    page.click("#add-corridor")
    mark(page, "link", "r3", "m4")
    says(page, "Nothing leads into corridor R")
    assert ringed(page) == ["r1", "r2", "r3"]
    expect(page.locator("#verdict")).to_have_class("notice doubtful")
    page.click("#shape-fork")
    page.click("#answer-no")
    mark(page, "link", "m3", "r2")
    says(page, "Nothing leads to R1 in corridor R")
    page.click("#remove-r")
    assert saved_box(page) == found[-1]


def test_neither_an_arrow_nor_a_new_corridor_moves_or_recolours_the_others(visit):
    def spaces():
        script = """all => all.map((it) => [
          it.dataset.space,
          it.getAttribute("transform"),
          it.querySelector(".floor").getAttribute("fill"),
        ].join())"""
        return set(page.locator("#board [data-space]").evaluate_all(script))

    page = editor(visit)
    open_file(page, DEAD_ENDS)
    before = spaces()
    for ends in (("m5", "l1"), ("m1", "l3"), ("m1", "l3"), ("l1", "m5")):
        mark(page, "both", *ends)
        assert spaces() == before
    page.click("#add-corridor")
    assert spaces() > before
    assert ringed(page) == ["s1", "s2", "s3"]


def test_on_a_phone_a_shape_comes_into_view_and_typing_replaces_a_tapped_number(visit):
    page = editor(visit, context=TOUCH | {"viewport": PHONE})
    page.tap("#corridor-m")
    page.keyboard.type("9")
    expect(page.locator("#corridor-m")).to_have_value("9")
    page.tap("#shape-loop")
    page.tap("#answer-yes")
    expect(page.locator('[data-space="l8"]')).to_be_in_viewport()


def test_a_room_s_length_drops_no_door_or_paws_and_moves_none_in_the_next(visit):
    page = editor(visit)
    rooms = [{"colour": "red", "spaces": "mmcmm.p."}, *HOUSE["rooms"][1:]]
    house = HOUSE | {"rooms": rooms, "doors": ["s8", "s9"], "spinner_colours": ["centre", "red"]}
    open_file(page, house)
    for length, lost in (("7", "(door to the centre)"), ("6", "(paws, door to the centre)")):
        page.fill("#room-1", length)
        says(page, f"Room 1: it is now too short for what was on its last spaces {lost}")
        expect(page.locator("#save")).to_be_disabled()
    assert ringed(page) == [f"s{at + 1}" for at in range(6)]
    page.fill("#room-1", "8")
    assert saved_box(page) == house

    page.fill("#room-1", "6")
    page.click("#verdict .mend")
    page.fill("#room-1", "9")
    box = saved_box(page)
    assert (box["rooms"][0]["spaces"], box["doors"]) == ("mmcmm....", ["s10"])
    mark(page, "mouse", "s1")
    assert len(ringed(page)) == 15


def test_two_rooms_that_shine_alike_are_in_the_verdict_and_on_the_drawing(visit):
    page = editor(visit, context={"locale": "de"})
    rooms = [HOUSE["rooms"][0], HOUSE["rooms"][1] | {"colour": "rot"}, *HOUSE["rooms"][2:]]
    open_file(page, HOUSE | {"rooms": rooms, "spinner_colours": ["red"]})
    says(page, "„rot“ kommt zweimal vor")
    assert "spielbar" not in judged(page)
    assert ringed(page) == [f"s{at + 1}" for at in range(16)]


def test_the_chaser_keeps_his_face_while_another_side_is_retyped(visit):
    page = editor(visit)
    open_file(page, {"game": "dice", "roll": ["a", "b"], "chaser": {"face": "a", "spaces": 3}})
    page.fill("#roll-1", "crow")
    page.fill("#roll-2", "crow")
    page.fill("#roll-1", "plum")
    assert saved_box(page)["chaser"]["face"] == "crow"
    page.fill("#roll-2", "a;")
    assert ringed(page) == ["roll.2"]
