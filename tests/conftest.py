import uuid

import pytest
from hypothesis import HealthCheck, settings

from host_sim.cli import main
from tests.support.tools import find_chromium, find_micropython

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def data_folders(tmp_path_factory):
    """Keeps `play` from the user's own game, even in a fixture that outlasts a test."""
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLOWBOARD_DATA", str(folder / "shared"))
        yield folder


@pytest.fixture(autouse=True)
def data_folder(data_folders, monkeypatch):
    """Where `play` keeps this test's games. It does not exist yet."""
    folder = data_folders / uuid.uuid4().hex
    monkeypatch.setenv("GLOWBOARD_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def micropython():
    return find_micropython()


@pytest.fixture(scope="session")
def chromium():
    return find_chromium()


@pytest.fixture
def glowboard(capsys):
    """Runs the command and gives (exit status, standard output, standard error)."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run
