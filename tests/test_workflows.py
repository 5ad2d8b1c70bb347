"""What actionlint does not notice in the workflows."""

import os
import re
import subprocess

import pytest
import yaml

from tests.support.tools import ROOT, program

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/download-artifact": 7,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}
RELEASE = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text(encoding="utf-8"))


def test_every_action_runs_on_node_24_since_github_has_retired_node_20():
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob(".github/workflows/*.yml")]
    used = re.findall(r"uses: (\S+)@v?(\w+)", "".join(texts))
    assert used
    assert [action for action, major in used if int(major) < FIRST_ON_NODE_24[action]] == []


def test_the_job_that_installs_and_runs_code_may_write_nothing():
    allowed = {
        name: job.get("permissions", RELEASE["permissions"])
        for name, job in RELEASE["jobs"].items()
    }
    assert allowed == {
        "build": {"contents": "read"},
        "site": {"pages": "write", "id-token": "write"},
        "publish": {"contents": "write"},
    }


def test_the_release_does_not_depend_on_the_site_s_success():
    """GitHub skips a job after a failed one, unless its condition has a status function."""
    condition = RELEASE["jobs"]["publish"]["if"]
    assert "!cancelled()" in condition and "needs.build.result == 'success'" in condition
    assert "needs.site" not in condition


@pytest.mark.parametrize("site", ["", "https://pages.example/glowboard/"])
def test_the_notes_lead_with_the_site_s_address_if_there_is_one(site, tmp_path):
    step = RELEASE["jobs"]["publish"]["steps"][-1]
    usual = step["env"]["NOTES"]
    # The notes are the last of the command's arguments.
    stand_ins = 'gh() { printf %s "${@: -1}"; }; sha256sum() { :; }\n'
    notes = subprocess.check_output(
        [program(["bash"], "GLOWBOARD_BASH", "install bash"), "-ec", stand_ins + step["run"]],
        cwd=tmp_path,
        env=os.environ | {"SITE": site, "NOTES": usual, "GITHUB_REF_NAME": "v1.2.3"},
        encoding="utf-8",
    )
    assert notes.endswith(usual)
    lead = notes.removesuffix(usual)
    assert lead.startswith(f"**Start here: <{site}>**") if site else lead == ""
