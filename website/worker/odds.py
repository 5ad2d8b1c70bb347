"""The editor's odds, told to the page as they grow."""

import base64

from glowboard.games import boxes
from host_sim import odds
from host_sim.odds.figures import Figures
from host_sim.session.editor import ODDS_GAMES
from website.worker import page


def measure(box_file: str) -> Figures:
    return odds.measure(
        boxes.from_bytes(base64.b64decode(box_file)),
        ODDS_GAMES,
        so_far=lambda found: page.tell({"done": found["games"] / ODDS_GAMES, "so_far": found}),
    )
