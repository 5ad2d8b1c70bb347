"""From bouncing switches to presses."""

NAMES = ("roll", "blue", "step", "back")
ROLL, BLUE, STEP, BACK = NAMES
MENU = "menu"  # `back`, held

HOLD_MS = 1980  # two seconds, less what polling can miss at both ends
_BACK = 3
_MOST_MS = 20  # a longer gap between polls counts as this, so a stall cannot make a tap a hold


class Buttons:
    """A switch counts as down at its first edge, and as up after `debounce_ms` of quiet."""

    def __init__(self, debounce_ms: int, switches: int) -> None:
        self.held_ms = -1  # how long `back` has been down; -1 if it is up or has opened the menu
        self._debounce_ms = debounce_ms
        self.down = switches  # one that is stuck from the start never gives a press
        self._quiet_ms = [-1, -1, -1, -1]

    def poll(self, switches: int, ms: int) -> str | None:
        if not switches | self.down:
            return None
        ms = min(ms, _MOST_MS)
        press = None
        for button in range(4):
            bit = 1 << button
            if switches & bit:
                self._quiet_ms[button] = -1
                if not self.down & bit:
                    self.down |= bit
                    if button == _BACK:
                        self.held_ms = 0
                    else:
                        press = press or NAMES[button]
                elif button == _BACK and self.held_ms >= 0:
                    self.held_ms += ms
                    if self.held_ms >= HOLD_MS:
                        self.held_ms = -1
                        press = MENU
            elif self.down & bit and self._settled(button, ms):
                self.down ^= bit
                if button == _BACK and self.held_ms >= 0:
                    self.held_ms = -1
                    press = press or BACK
        return press

    def _settled(self, button: int, ms: int) -> bool:
        quiet = self._quiet_ms[button]
        # It may have come up only just before this poll, so the time starts now.
        self._quiet_ms[button] = quiet = 0 if quiet < 0 else quiet + ms
        return quiet >= self._debounce_ms
