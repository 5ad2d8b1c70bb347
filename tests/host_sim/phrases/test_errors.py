"""An error in a box file names its key in the family's words, whichever key it is."""

import pytest

from glowboard.config.errors import InputError
from glowboard.games import GAMES, boxes
from host_sim.files import box_forms
from host_sim.phrases.errors import explain
from tests.support.editor import HOUSE, SCHOOL

CHASED = {"game": "dice", "roll": [1, 2], "blue": [1, 2], "chaser": {"face": 1, "spaces": 3}}


def refusal(data):
    with pytest.raises(InputError) as raised:
        boxes.from_data(data)
    return raised.value


def spoilt(data):
    """The same with one value, at any depth, that no key takes."""
    yield [[]]
    if isinstance(data, dict):
        yield from (data | {key: bad} for key in data for bad in spoilt(data[key]))
    elif isinstance(data, list):
        for at, item in enumerate(data):
            yield from ([*data[:at], bad, *data[at + 1 :]] for bad in spoilt(item))


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_each_key_has_a_name_of_its_own(game, language):
    data = CHASED if game == "dice" else box_forms.of(boxes.stand_in(game)).tidy()
    errors = {error.place: error for error in map(refusal, spoilt(data)) if error.place}
    names = {place: explain(error, language).partition(": ")[0] for place, error in errors.items()}
    assert set(data) <= set(names)
    for place, name in names.items():
        keys = [key for key in place.split(".") if len(key) > 1]
        assert not [key for key in keys if key in name.lower()], name
    # A room's spaces are the room, to a parent.
    distinct = [name for place, name in names.items() if not place.endswith(".spaces")]
    assert len(set(distinct)) == len(distinct)


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ({key: SCHOOL[key] for key in SCHOOL if key != "doors"}, '"doors" (Türen) fehlt.'),
        (SCHOOL | {"stair": 1}, 'ist "stairs" (Treppe) gemeint?'),
        (SCHOOL | {"blue_die": ["Hund"]}, "zur Wahl stehen fox (Fuchs), tortoise (Schildkröte),"),
        (HOUSE | {"spinner_colours": ["x"]}, "red (rot), green (grün), orange, purple (lila),"),
    ],
)
def test_a_word_that_the_file_must_spell_in_english_comes_with_its_meaning(data, sentence):
    assert sentence in explain(refusal(data), "de")
    assert "(" not in explain(refusal(data), "en")
