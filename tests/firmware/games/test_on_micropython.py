"""The rules under real MicroPython."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.files import transcript
from tests.support.boxes import new_games, random_play
from tests.support.reading import EXAMPLES, run_script


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.game")), ids=lambda path: path.stem)
def test_an_example_replays_to_its_expected_states(path, micropython, tmp_path):
    record = transcript.read(path)
    job = [record.box.data, record.mode, record.options, [action for _, action in record.lines]]
    states = run_script(micropython, "replay_games.py", [json.dumps(job)], tmp_path)
    expected = map(json.loads, path.with_suffix(".jsonl").read_text("utf-8").splitlines())
    for (report, _, _), state in zip(states, expected, strict=True):
        assert {key: report[key] for key in state} == state


@settings(max_examples=40)
@given(game=new_games(mode="referee"), seed=st.integers())
def test_any_game_has_the_same_states_choices_and_events(game, seed, micropython, tmp_path):
    actions, states = [], [[game.report(), game.legal_actions(), []]]
    for action, events in random_play(game, random.Random(seed), 300):
        actions.append(action)
        states.append([game.report(), game.legal_actions(), [list(event) for event in events]])
    job = json.dumps([game.box.data, "referee", game.options, actions], ensure_ascii=False)
    assert run_script(micropython, "replay_games.py", [job], tmp_path) == states
