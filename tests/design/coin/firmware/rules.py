from glowboard.games.coin import SIDES
from glowboard.games.coin.manifest import TAILS

from glowboard.engine.state import CHANCE, PLAYERS, WE_WON, WON, GameState, tally


class State(GameState):
    FIELDS = ("result", "flying", "tosses", "side")

    def __init__(self, box, options):
        super().__init__(box, options)
        self.sides = SIDES[: 1 + TAILS.value(options)]
        self.flying, self.tosses, self.side = False, 0, None

    def current_player(self):
        return None if self.result else CHANCE if self.flying else PLAYERS

    def legal_actions(self):
        if self.result:
            return []
        return sorted(self.chance_outcomes()) if self.flying else ["toss", WE_WON]

    def chance_outcomes(self):
        return tally("side", self.sides)

    def draw_outcome(self, dealer):
        return "side " + dealer.die(0, self.tosses, self.sides)

    def play(self, action):
        self.flying = action == "toss"
        if action == WE_WON:
            self.result = WON
            return [(WON,)]
        if self.flying:
            return []
        self.tosses += 1
        self.side = action.split()[1]
        return [("landed", self.side)]

    def public_state(self):
        return {"side": self.side, "result": self.result}
