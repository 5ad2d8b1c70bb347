import io
import json
import os
import signal
import subprocess
import sys

import pytest

from glowboard.games import boxes
from host_sim.odds import KINDS, measure
from tests.support.tools import ROOT

SHORT_BOX = ROOT / "tests" / "examples" / "short-box.json"
QUICK = ("--games", 10, "--cores", 1)


def test_json_is_all_that_is_printed(glowboard):
    status, out, err = glowboard("odds", *QUICK, "--seed", 3, "--json", "--box", SHORT_BOX)
    assert (status, err) == (0, "")
    assert json.loads(out) == measure(boxes.from_bytes(SHORT_BOX.read_bytes()), 10, 3)
    assert all(0 <= json.loads(out)["win_rate"][kind] <= 1 for kind in KINDS)


def test_the_table_gives_each_difficulty_and_owns_up_to_the_stand_in(glowboard):
    status, out, _ = glowboard("odds", *QUICK)
    levels = measure(boxes.stand_in("licht-aus"), 10)["difficulty"].values()
    row = next(line for line in out.splitlines() if line.startswith("  child") and "%" in line)
    assert status == 0
    assert row.split()[1::2] == [f"{level['win_rate']['child']:.0%}" for level in levels]
    assert "stand-in" in out
    assert "simulated" in out
    assert max(map(len, out.splitlines())) < 80


def test_rainy_day_takes_its_players_variant_and_rivals(glowboard):
    flags = ("--game", "Rainy-Day", "--players", 3, "--variant", "expert", "--rivals", "best")
    out = glowboard("odds", *QUICK, *flags)[1]
    assert "One of 3 cats, with best as its rivals, in the expert game" in out
    assert "third" in out
    assert "fourth" not in out


def test_a_hopeless_box_is_warned_of(glowboard, tmp_path):
    path = tmp_path / "box.json"
    data = boxes.stand_in("licht-aus").data | {"events": {"caretaker-2": 1}}
    path.write_text(json.dumps(data), encoding="utf-8")
    status, out, _ = glowboard("odds", *QUICK, "--box", path)
    assert status == 0
    assert "Warning: This box is hopeless" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--games", 0], "--games: this must be a whole number from 1"),
        (["--games", "many"], "--games"),
        (["--cores", 0], "--cores: this must be a whole number from 1"),
        (["--players", 3], "--players: this is only for rainy-day"),
        (["--game", "rainy-day", "--players", 5], "--players"),
        (
            ["--game", "rainy-day", "--box", SHORT_BOX],
            "short-box.json: game: this box is for licht-aus",
        ),
        (["--box", "missing.json"], "missing.json: the file cannot be read"),
    ],
)
def test_a_bad_flag_gets_one_sentence(glowboard, flags, cause):
    status, out, err = glowboard("odds", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_terminal_gets_a_progress_bar(glowboard, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    assert glowboard("odds", *QUICK)[0] == 0
    assert "games/s" in terminal.getvalue()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and a process group")
def test_ctrl_c_ends_the_command_and_its_workers_without_a_traceback():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "host_sim", "odds", "--games", "100000", "--cores", "2"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        env=os.environ | {"TQDM_NCOLS": "80", "TQDM_NROWS": "24"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as odds:
        shown = b""
        while b"%|" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(odds.pid, signal.SIGINT)
        # The pipe closes only when the last worker has gone.
        assert odds.communicate(timeout=60)[0] == b""
    os.write(terminal, b"<end>")
    while b"<end>" not in shown:
        shown += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert odds.returncode == 130
    assert b"Traceback" not in shown
