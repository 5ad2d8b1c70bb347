"""One simulated game: the device's own rules and players, with a quicker dealer."""

import random
from collections.abc import Callable, Container, Generator, Mapping
from typing import Any, NamedTuple

from glowboard.engine.state import CHANCE, PLAYERS

KINDS = ("random", "child", "best")  # of simulated players
# Hours of play. Some boxes allow a game that never ends, and this is where we leave it.
MOST_TURNS = 1000

Chooser = Callable[[Any, Any], Generator[None, None, str]]


class Outcome(NamedTuple):
    result: str | None  # None if the game was left unfinished
    turns: int
    events: list[tuple[Any, ...]]  # those of the kinds that were watched


class QuickDealer:
    """Stands in for the firmware's `Dealer` and `Draws`. It has no undo, so it can be simpler."""

    def __init__(self, seed: str) -> None:
        # Of this generator's methods, only `random` is promised to stay the same in new Pythons.
        self._random = random.Random(seed).random
        self._decks: dict[tuple[int, int], list[str]] = {}

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def die(self, purpose: int, turn: int, faces: list[str]) -> str:
        return faces[int(self._random() * len(faces))]

    def card(self, purpose: int, shuffle: int, cards: list[str], place: int) -> str:
        if (purpose, shuffle) not in self._decks:
            self._decks[purpose, shuffle] = sorted(cards, key=lambda _: self._random())
        return self._decks[purpose, shuffle][place]


def decide(thinking: Generator[None, None, str]) -> str:
    """Let a player think without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return str(done.value)


def play(
    state: Any, choosers: Mapping[str, Chooser], seed: str, watched: Container[str] = ()
) -> Outcome:
    """Play to the end. `choosers` has a player for each name that `current_player()` gives."""
    dealer = QuickDealer(seed)
    turn = 0
    events = []
    while (who := state.current_player()) and (turn := state.turn) < MOST_TURNS:
        if who == CHANCE:
            action = state.draw_outcome(dealer)
        elif who == PLAYERS:  # a team has no secrets, so it needs no copy, which is slow
            action = decide(choosers[who](state, dealer))
        elif len(actions := state.legal_actions()) == 1:
            action = actions[0]
        else:
            action = decide(choosers[who](state.seen_by(who), dealer))
        for event in state.play(action):
            if event[0] in watched:
                events.append(event)
    return Outcome(state.result, min(turn + 1, MOST_TURNS), events)
