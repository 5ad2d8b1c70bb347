"""On the Pico: for each position, prints the microseconds of every stretch between two pauses."""

import gc
import json
import time

from glowboard import games
from glowboard.engine.dealer import SIMULATED_PLAYERS, Draws
from glowboard.games import boxes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def stretches(thinking: "Iterator[None]") -> list[int]:
    took = []
    thinks = True
    while thinks:
        start = time.ticks_us()
        try:
            next(thinking)
        except StopIteration:
            thinks = False
        took.append(time.ticks_diff(time.ticks_us(), start))
    return took


def run(name: str, kind: str, positions: str) -> None:
    choose = games.part(name, "ai.players").choose
    box = boxes.stand_in(name)
    with open(positions) as lines:
        for number, line in enumerate(lines):
            fresh, snapshot = json.loads(line)
            if fresh:  # as after a resume, when a player has worked out nothing yet
                box = boxes.stand_in(name)
            game = boxes.new_state(box, "referee", {})
            game.restore(snapshot)
            gc.collect()  # as the device does whenever it waits for a press
            print(*stretches(choose(kind, game, Draws(0, SIMULATED_PLAYERS, number))))
