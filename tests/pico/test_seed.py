import pytest

from host_sim import bundle
from tests.support.pico import Pico
from tests.support.pico_play import press_roll, wait_until_playing

pytestmark = [pytest.mark.pico, pytest.mark.long]


def test_with_constant_urandom_first_presses_microseconds_apart_give_different_seeds():
    entropy, seeds = set(), set()
    for microseconds in (0, 3):
        pico = Pico(bundle.files())
        wait_until_playing(pico)
        seeds.add(press_roll(pico, pico.ms + microseconds / 1000).seed)
        entropy.add(pico.exec("import os; print(os.urandom(4), os.urandom(4))"))
    assert len(entropy) == 1
    assert len(seeds) == 2
