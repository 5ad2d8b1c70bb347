"""Ways to put a player to work in a test or a benchmark."""

import random
from functools import partial
from unittest import mock

from glowboard.engine.dealer import SIMULATED_PLAYERS, Dealer, Draws
from glowboard.engine.state import CHANCE, PLAYERS
from glowboard.games import boxes, part
from host_sim.odds import playing
from host_sim.odds.playing import QuickDealer, decide, play
from tests.support.boxes import random_play
from tests.support.rig import Rig, finish


def player(game, kind):
    return partial(part(game, "ai.players").choose, kind)


def choice(kind, state, seed=0):
    """What this kind of player does now, given what the current player has seen."""
    known = state.seen_by(state.current_player())
    return decide(player(state.box.game, kind)(known, QuickDealer(str(seed))))


def stand_in_decisions(game, games, most_actions):
    """A copy of each state with several legal actions, from random play on the stand-in."""
    for seed in range(games):
        state = boxes.new_state(boxes.stand_in(game), "referee", {})
        for _ in random_play(state, random.Random(seed), most_actions):
            if state.current_player() not in (CHANCE, None) and len(state.legal_actions()) > 1:
                yield state.copy()


# The two callers of the players. A test for leaks must go through them, since it is they who hide
# things. In `choice`, `seed` fixes the player's own random numbers, and `deal` is the seed of the
# dice and shuffles. A real game takes both from one seed.


class DeviceCaller:
    """Asks through `PlayLoop.advice`, as the coach and the robots do."""

    def __init__(self, game):
        self.rig = Rig(game, "referee")

    def choice(self, kind, state, seed, deal=0):
        match = self.rig.match
        match.state.restore(state.snapshot())
        match.seed = deal
        match.player_draws = partial(Draws, seed, SIMULATED_PLAYERS, 0)
        return finish(self.rig.play_loop.advice(kind))


class OddsCaller:
    """Asks through the odds' `play`, and stops that game at its first choice."""

    class Chosen(Exception):
        pass

    def __init__(self, game):
        self.game = game

    def choice(self, kind, state, seed, deal=0):
        def choose_and_stop(known, draws):
            raise self.Chosen((yield from player(self.game, kind)(known, draws)))

        dealer = QuickDealer(str(seed))
        dealer.die, dealer.card = Dealer(deal).die, Dealer(deal).card
        try:
            with mock.patch.object(playing, "QuickDealer", return_value=dealer):
                play(state.copy(), {state.current_player(): choose_and_stop}, "")
        except self.Chosen as chosen:
            return chosen.args[0]
        raise AssertionError("the odds asked no player")


CALLERS = (DeviceCaller, OddsCaller)


def changed_choices(caller, kind, pairs):
    """For how many of these pairs of different states the player's two choices differ."""
    changed = 0
    for seed, (one, other) in enumerate(pairs):
        assert one.snapshot() != other.snapshot()
        changed += caller.choice(kind, one, seed) != caller.choice(kind, other, seed)
    return changed


def install_cheat(monkeypatch, game, cheat):
    """Replace every kind of the game's players with `cheat(state, draws)`."""

    def choose(kind, state, draws):
        yield
        return cheat(state, draws)

    monkeypatch.setattr(part(game, "ai.players"), "choose", choose)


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
