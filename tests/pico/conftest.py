from types import SimpleNamespace

import pytest

from host_sim import bundle
from host_sim.usb import file_list
from tests.support.pico_play import simulated
from tests.support.rig import Rig


@pytest.fixture(scope="session")
def rolled():
    """The files of an installed Pico after one roll, with its match and its still picture."""
    rig = Rig(seed=1)
    rig.press("roll")
    files = file_list.added_to(bundle.files()) | rig.storage.files
    picture, *later = simulated(files)
    assert later and all(each == picture for each in later), "the tests compare still pictures"
    return SimpleNamespace(files=files, match=rig.match, picture=picture)
