"""GAME MODE GAMES: plays on a real littlefs, switching off between games, and counts the erases."""

import json
import sys

from flash_chip import BLOCK, Chip, mount

from glowboard.config.folder import Folder
from tests.support.rig import Rig

game, mode, games = sys.argv[1:]
FIRMWARE_BLOCKS = 80  # more than it takes; they are never free to share the wear
COMPANION_PRESSES = 100  # only the table knows when such a game is won

chip = mount(Chip())
Folder("/flash").write("firmware", [bytes(BLOCK)] * FIRMWARE_BLOCKS)
chip.erases = {}
for seed in range(int(games)):
    mount(chip)
    rig = Rig(game, mode, seed, Folder("/flash"))
    if seed:
        rig.choose("new-game", *["yes"] * rig.match.under_way())
    presses = 0
    while not rig.state.result and (mode == "referee" or presses < COMPANION_PRESSES):
        rig.rush(*rig.advised("child"))
        presses += 1
print(json.dumps({"erases": sum(chip.erases.values()), "most": max(chip.erases.values())}))
