"""SCRIPT FLASH GAME MODE SEED: prints every frame and tone, and each `print`."""

import json
import sys

from glowboard.config.folder import Folder
from host_sim.session import script
from tests.support.rig import Rig

path, flash, game, mode, seed = sys.argv[1:]


def tell(*what):
    print(json.dumps(what))


rig = Rig(game, mode, int(seed), Folder(flash), on_frame=tell, on_tone=tell)
with open(path) as lines:
    for line in lines:
        for report in script.run(script.parse([("", line)]), rig):
            print(json.dumps(report))
