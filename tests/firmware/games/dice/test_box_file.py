import json

import pytest

from glowboard.config.errors import InputError
from glowboard.games import boxes
from tests.support.boxes import ODD_WORDS
from tests.support.reading import DICE, assert_read_alike


def read(**keys):
    return boxes.from_bytes(json.dumps({"game": "dice", "roll": [1, 2], **keys}).encode())


def test_the_example_is_read():
    box = read(**DICE)
    assert box.faces == {"white": DICE["roll"], "blue": [1, 2, 3]}
    assert (box.chaser_face, box.chaser_spaces) == ("raven", 5)


def test_the_blue_die_the_chaser_and_his_face_are_optional():
    for box in (read(), read(blue=None, chaser=None)):
        assert (list(box.faces), box.chaser_spaces) == (["white"], 0)
    box = read(chaser={"spaces": 3})
    assert (box.chaser_face, box.chaser_spaces) == (None, 3)


TYPED = [
    ("3", 3),
    (3.0, 3),
    (0, 0),
    ("-2", -2),
    (" Rabe ", "rabe"),
    ("KÄSE", "käse"),
    ("miss  a turn", "miss a turn"),
    ("\xd72", "\xd72"),
    *[(word, word) for word in ODD_WORDS],
]


@pytest.mark.parametrize(("typed", "face"), TYPED)
def test_a_face_is_a_number_or_the_family_s_own_word(typed, face):
    box = read(roll=[typed, 9], chaser={"face": typed, "spaces": 1})
    assert box.faces["white"] == [face, 9] and box.chaser_face == face


REFUSED = [
    ({"roll": [1]}, "roll: a die has 2 to 20 faces, not 1"),
    ({"blue": [1] * 21}, "blue: a die has 2 to 20 faces, not 21"),
    ({"roll": 6}, "roll: this must be a list"),
    ({"roll": [1, 1.5]}, "roll.2: this must be a whole number from -999 to 999, not 1.5"),
    ({"roll": [True, 1]}, "roll.1: true must be a number, or a word"),
    ({"roll": [1, 1000]}, "not 1000"),
    ({"roll": [1, " "]}, 'roll.2: "" must be a number, or a word of 1 to 16 letters'),
    ({"roll": [1, "a" * 17]}, "a word of 1 to 16 letters"),
    ({"roll": [1, "a;b"]}, 'roll.2: a face cannot hold the character ";"'),
    ({"roll": [1, "#1"]}, 'the character "#"'),
    ({"roll": [1, "a\nb"]}, 'the character "?"'),
    ({"roll": [1, "\x1b[2J"]}, 'the character "?"'),
    ({"roll": [1, "a\u202eb"]}, 'the character "?"'),
    ({"roll": [1, "a\u3000"]}, "a face cannot hold the character"),
    ({"chaser": {"face": "raven", "spaces": 5}}, 'chaser.face: no die has the face "raven"'),
    ({"chaser": {"face": 1}}, 'chaser: the key "spaces" is missing'),
    ({"chaser": {"face": 1, "spaces": 0}}, "chaser.spaces: this must be a whole number from 1"),
    ({"roll": ["red, green", 1]}, 'the character ","'),
    ({"roll": ["raven", 1], "chaser": {"face": "ravn", "spaces": 5}}, 'did you mean "raven"?'),
    ({"chaser": {"face": [1, 2], "spaces": 5}}, "chaser.face: [...] must be a number, or a word"),
    ({"chasre": {}}, 'did you mean "chaser"?'),
]


@pytest.mark.parametrize(("keys", "message"), REFUSED)
def test_a_mistake_is_named(keys, message):
    with pytest.raises(InputError) as refused:
        read(**keys)
    assert message in str(refused.value)


def test_micropython_reads_them_alike(micropython, tmp_path):
    changes = [keys for keys, _ in REFUSED] + [{"roll": [typed, 9]} for typed, _ in TYPED]
    files = [
        ("box", json.dumps({"game": "dice", "roll": [1, 2], **keys}, ensure_ascii=escaped).encode())
        for keys in changes
        for escaped in (True, False)
    ]
    assert_read_alike(micropython, files, tmp_path)
