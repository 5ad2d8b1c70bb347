"""The programs that some tests need. A missing one skips its tests, but fails them in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def program(names, variable, how_to_get):
    path = os.pathsep.join([str(ROOT / ".tools/micropython/bin"), os.environ.get("PATH", "")])
    for name in [variable and os.environ.get(variable), *names]:
        if name and (found := shutil.which(name, path=path)):
            return found
    message = f"needs {names[0]} on PATH{f' or in {variable}' if variable else ''}: {how_to_get}"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def find_micropython():
    return program(
        ["micropython"],
        "GLOWBOARD_MICROPYTHON",
        "`micromamba create -p .tools/micropython -c conda-forge micropython`, "
        "or `brew install micropython`",
    )


def find_chromium():
    return program(
        ["chromium", "chromium-browser", "google-chrome"],
        "GLOWBOARD_CHROMIUM",
        "`apt install chromium`, or install Chrome",
    )
