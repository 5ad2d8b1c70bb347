"""Which presses count, which only hurry a show, and so how long the task waits."""

from glowboard.config.settings import PIECES
from glowboard.engine import waits
from glowboard.ui.buttons import BACK, BLUE, MENU, MORE, NAMES, ROLL, STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glowboard.engine.waits import Wait

PAUSE_MS = 600  # presses that come closer than this are hammering
COMPANION_TURN, REFEREE_TURN, ROBOTS_TURNS, ENDING, IN_MENU = range(5)  # the stages

_MOST_STEP_MS = 50
# A robot's shows take this many percent of a person's. What they reveal is given the most time.
_ROBOT_PERCENT = {waits.SLEEP: 40, waits.FLOURISH: 40, waits.LINGER: 60}


class Pace:
    """The device tells it the presses and the task's waits. The task tells it what is going on."""

    def __init__(self) -> None:
        self.waiting: list[str] = []  # presses that count, until the task listens
        self.hurried = False
        self.listening = False
        self.extras: Sequence[str] = ()  # the presses beyond the usual that the task takes now
        self.buttons_down = 0
        self.stage = IN_MENU
        self.kind: int | None = None  # of the task's wait
        self._wait_ms = 0  # until the task goes on
        self.showing = False  # whether a result is still to come
        self._last_taken: str | None = None
        self._last_added: str | None = None
        self.forget_presses()

    def forget_presses(self) -> None:
        """As if the last had been long ago."""
        self._since_roll_ms = self._since_blue_ms = self._since_press_ms = PAUSE_MS + 1

    # For the task

    def enter(self, stage: int, extras: "Sequence[str]" = ()) -> None:
        """Hurrying one's own roll must not skip the robots' turns or the ending too."""
        self.stage = stage
        self.want(extras)
        if stage in (ROBOTS_TURNS, ENDING):
            self.begin_show()
            self.hurried = bool(self.waiting)

    def want(self, extras: "Sequence[str]") -> None:
        self.extras = extras
        if self.waiting:
            self.waiting = [press for press in self.waiting if self.wants(press)]

    def is_down(self, button: str) -> bool:
        return bool(self.buttons_down >> NAMES.index(button) & 1)

    def begin_show(self) -> None:
        """A press that was made for what showed before has now only hurried."""
        self.showing = True
        if self.waiting:
            self.waiting = [press for press in self.waiting if self._always_counts(press)]

    # For the device

    def wait(self, wait: "Wait") -> None:
        self.kind = kind = waits.kind_of(wait)
        self._wait_ms = waits.duration_ms(wait)
        self.listening = kind == waits.LISTEN
        if kind is not None:
            self.showing = kind not in (waits.LINGER, waits.LISTEN)
        if self.listening:
            self.hurried = False
        elif self.stage == ROBOTS_TURNS and kind in _ROBOT_PERCENT:
            self._wait_ms = self._wait_ms * _ROBOT_PERCENT[kind] // 100

    def tick(self, ms: int) -> None:
        if self._wait_ms > 0:
            # A long gap, such as a flash write, delays a show instead of skipping part of it.
            self._wait_ms = max(0, self._wait_ms - min(ms, _MOST_STEP_MS))
        if self._since_press_ms <= PAUSE_MS:
            self._since_press_ms += ms
            self._since_roll_ms += ms
            self._since_blue_ms += ms

    def keep_listening(self) -> None:
        """While a press is on its way, a question does not time out."""
        if self.listening and 0 <= self._wait_ms < PAUSE_MS:
            self._wait_ms = PAUSE_MS

    def wants(self, press: str) -> bool:
        return press in NAMES or press == MENU or press in self.extras

    def blue_acts_when_up(self) -> bool:
        """Where its tap would roll a die, that must wait until it is known not to be a hold."""
        return MORE in self.extras and self.stage == COMPANION_TURN and not self.showing

    def add(self, press: str) -> bool:
        """Returns whether the lights are about to answer it anyway."""
        at_once = self.listening and not self.waiting
        hammered = self._hammered(press)
        counts = not hammered and (self._always_counts(press) or not self.showing)
        if counts:
            self.waiting.append(press)
        # `step` lets a die roll out, since its own action may put the die away.
        hurries = not (
            self.listening or (press == STEP and self.showing) or (hammered and self._ending())
        )
        self.hurried = self.hurried or hurries
        self._since_press_ms = 0
        self._last_added = press
        if press == ROLL:
            self._since_roll_ms = 0
        elif press == BLUE:
            self._since_blue_ms = 0
        return (counts and at_once) or (hurries and self.showing and self.due())

    def take(self) -> str | None:
        """The press that the task should get now."""
        if not (self.listening and self.waiting):
            return None
        press = self._last_taken = self.waiting.pop(0)
        self.hurried = bool(self.waiting)
        if self._ending() and press != MENU:
            self.stage = IN_MENU
        return press

    def start_afresh(self) -> None:
        """For a new task, which the presses so far were not meant for."""
        self.waiting.clear()
        self.extras = ()
        self.hurried = False
        self.wait(waits.NEXT_TICK)

    def due(self) -> bool:
        """Whether the task should go on without a press."""
        return self._wait_ms == 0 or (
            self.hurried and self.kind not in (waits.INSIST, waits.LISTEN)
        )

    def ready(self) -> bool:
        """Whether any press would count at once."""
        return (
            self.listening
            and not self.waiting
            and not (self._hammered(ROLL) or self._hammered(BLUE))
        )

    def _ending(self) -> bool:
        return self.stage == ENDING

    def _always_counts(self, press: str) -> bool:
        if press == STEP:
            return self.stage == COMPANION_TURN
        return press not in (ROLL, BLUE)

    def _hammered(self, press: str) -> bool:
        """Quick presses are meant in the menu, and where `blue` goes through the choices."""
        if self._ending():
            return press not in (BACK, MENU) and self._since_press_ms <= PAUSE_MS
        if press in PIECES:  # or a double tap would free an animal, and send it home too
            return press == self._last_added and self._since_press_ms <= PAUSE_MS
        if press == BLUE == self._last_taken and self.stage == COMPANION_TURN:
            return self._since_blue_ms <= PAUSE_MS
        return press == ROLL and self.stage != IN_MENU and self._since_roll_ms <= PAUSE_MS
