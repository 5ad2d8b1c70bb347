"""Licht aus! in companion mode: each button is one thing that the players do."""

from glowboard.games.licht_aus.base_screen import BaseScreen
from glowboard.ui.buttons import BLUE, ROLL, STEP
from glowboard.ui.lights.colours import PULSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.games.licht_aus.companion import State

_ACTIONS: dict[str | None, str] = {ROLL: "roll", BLUE: "roll-blue", STEP: "step"}


class Screen(BaseScreen):
    state: "State"

    def action(self, press: str | None) -> str | None:
        action = _ACTIONS.get(BLUE if press == ROLL and self.state.owes_blue() else press)
        return action if action in self.state.legal_actions() else None

    def read_state(self) -> None:
        super().read_state()
        self.owed = self.state.owes_blue()
        self.unrolled = not self.state.white and not self.state.result

    def paint(self) -> None:
        super().paint()
        if self.owed:
            self.invite("blue", PULSE)
        elif self.unrolled:
            self.invite("white")
