import json

import pytest

from tests.support.reading import EXAMPLES

GAMES = sorted(EXAMPLES.glob("*.game"))


def assert_states(out, games):
    lines = [
        line for game in games for line in game.with_suffix(".jsonl").read_bytes().splitlines()
    ]
    for printed, line in zip(out.splitlines(), lines, strict=True):
        report, expected = json.loads(printed), json.loads(line)
        assert {key: report[key] for key in expected} == expected
        assert ("odds" in report) == ("odds" in expected)


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.stem)
def test_an_example_replays_to_its_expected_states(glowboard, game):
    status, out, err = glowboard("replay", "--json", game)
    assert (status, err) == (0, "")
    assert_states(out, [game])


def test_several_files_are_replayed_in_turn(glowboard):
    assert_states(glowboard("replay", *GAMES, "--json")[1], GAMES)


def test_a_game_is_told_a_paragraph_a_turn(glowboard, tmp_path):
    file = tmp_path / "a.game"
    file.write_bytes(b"game: licht-aus\nwhite fox\nkeep\nmove fox m2\npick 3\ncard free\n")
    assert glowboard("replay", file)[1].splitlines() == [
        f"{file}: licht-aus",
        "The box is the shipped stand-in, not the printed board.",
        "",
        "The white die shows the fox.",
        "The white die is enough.",
        "The fox goes from M1 to M2.",
        "",
        "Card 3 is turned over.",
        "The card says: one animal may be set free.",
        "",
        "The game is not over yet. Roll the white die.",
    ]


def test_the_story_ends_with_the_result_in_the_language_asked_for(glowboard):
    out = glowboard("replay", "--language", "de", EXAMPLES / "licht-aus-short-box.game")[1]
    assert out.endswith("Leider verloren.\n")
    assert "Ersatzplan" not in out


def test_an_impossible_action_stops_with_file_line_choices_and_the_nearest(glowboard, tmp_path):
    file = tmp_path / "a.game"
    file.write_bytes(b"game: licht-aus\n\nwhite fox\nkepe\nmove fox m2\n")
    status, out, err = glowboard("replay", "--json", file, GAMES[0])
    assert (status, len(out.splitlines())) == (2, 2)
    assert err == (
        f'glowboard: {file}: line 4: "kepe" is not possible; did you mean "keep"? '
        "Possible here: keep, roll-blue\n"
    )


def test_a_refused_box_is_named_with_the_line_that_asked_for_it(glowboard, tmp_path):
    file, box = tmp_path / "a.game", tmp_path / "b.json"
    file.write_bytes(b"game: licht-aus\nbox: b.json\n")
    box.write_bytes(b"\n\n{,}")
    status, out, err = glowboard("replay", file)
    assert (status, out) == (2, "")
    assert f"{file}: line 2: the box is refused: {box}: line 3: " in err


def test_terminal_escapes_stay_harmless(glowboard, tmp_path):
    file = tmp_path / "a\u202e.game"
    file.write_bytes("game: licht-aus\n\x1b]0;x\x07\x9b2J {0}\n".encode())
    status, out, err = glowboard("replay", file)
    assert status == 2
    assert '"?]0;x??2J {0}" is not possible' in err
    assert (out + err).replace("\n", "").isprintable()
