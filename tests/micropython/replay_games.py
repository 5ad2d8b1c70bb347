"""Play games by the firmware's rules: a JSON line for each game in, one for each state out."""

import json
import sys

from glowboard.games import boxes
from tests.support.rig import apply

with open(sys.argv[1], "rb") as jobs:
    for job in jobs:
        box, mode, options, actions = json.loads(job)
        game = boxes.new_state(boxes.from_data(box), mode, options)
        print(json.dumps([game.report(), game.legal_actions(), []]))
        for action in actions:
            events = apply(game, action)
            print(json.dumps([game.report(), game.legal_actions(), events]))
