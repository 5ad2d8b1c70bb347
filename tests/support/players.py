"""Ways to put a player to work in a test or a benchmark."""

from functools import partial

from glowboard.engine.state import PLAYERS
from glowboard.games import boxes, part
from host_sim.odds.playing import QuickDealer, decide, play
from tests.support.rig import Rig


def player(game, kind):
    return partial(part(game, "ai.players").choose, kind)


def choice(kind, game, seed=0):
    """What this kind of player does now, asked as the device asks it."""
    return decide(
        player(game.box.game, kind)(game.seen_by(game.current_player()), QuickDealer(str(seed)))
    )


def win_rate(box, chooser, games):
    """In Licht aus!, on deals and dice that are the same for every chooser."""
    new = partial(boxes.new_state, box, "referee", {})
    outcomes = [play(new(), {PLAYERS: chooser}, f"trial {number}") for number in range(games)]
    return sum(outcome.result == "won" for outcome in outcomes) / games


def presses_a_turn(game, kind, games):
    """In referee mode without the coach, going the shorter way round to each choice."""
    presses = turns = 0
    for seed in range(games):
        rig = Rig(game, "referee", seed)
        while not rig.state.result:
            buttons = rig.advised(kind)
            presses += len(buttons)
            rig.rush(*buttons)
        turns += rig.state.turn + 1
    return presses / turns
