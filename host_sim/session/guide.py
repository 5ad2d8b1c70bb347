"""Turns a tap on the page into the presses that a player would make on the device.

Each guide is a generator that yields once for each tick, and ends as its last press comes up. It
goes by what the device shows, so a tap on something that is not on offer presses nothing.
"""

from collections.abc import Iterator, Sequence

from glowboard.app.view import DeviceView, MatchView, MenuView
from glowboard.config.settings import Settings
from glowboard.ui import soft_buttons
from glowboard.ui.buttons import (
    ACT,
    BACK,
    BLUE,
    BROWSE,
    HOLD_MS,
    MENU,
    MORE,
    NAMES,
    ROLL,
    SHORT_HOLD_MS,
    STEP,
)
from host_sim.overlay import pictures
from host_sim.session import menu_state
from host_sim.session.button_queue import ButtonQueue

Steps = Iterator[None]

_HOLDS = {MENU: (BACK, HOLD_MS + 100), MORE: (BLUE, SHORT_HOLD_MS + 100)}
_TAP_MS = 30


def press_for(settings: Settings, press: str) -> tuple[str, int]:
    """The button that gives that press on this device, and for how long it is down."""
    soft = soft_buttons.offered(settings.buttons(), more=True)
    if press in soft:
        return ROLL, soft_buttons.hold_ms(soft, press)
    return _HOLDS.get(press, (press, _TAP_MS))


class Guide:
    def __init__(self, view: DeviceView, buttons: ButtonQueue) -> None:
        self._view = view
        self._buttons = buttons

    def steps(self, line: str) -> Steps | None:
        """None if that line is no tap."""
        match line.split():
            case ["take", *action]:
                return self._take(" ".join(action))
            case ["point", *action]:
                return self._point(" ".join(action))
            case ["press", button] if button in NAMES:
                return self._tap(button)
            case ["menu"]:
                return self._open_menu()
            case ["item", item]:
                return self._open_item(item)
            case ["choose", picture]:
                return self._choose(picture)
            case ["light", led] if led.isdecimal():
                return self._move_light(int(led))
            case ["leave-menu"]:
                return self._leave_menu()
        return None

    def _take(self, action: str) -> Steps:
        if not (match := self._open_to_choice()):
            return
        for button in (ROLL, BLUE):
            if match.meaning(button) == ACT and match.action(button) == action:
                yield from self._tap(button)
                return
        if action in match.choices:
            yield from self._point(action)
            yield from self._tap(ROLL)

    def _point(self, action: str) -> Steps:
        """Makes it the choice that the device shows."""
        if (match := self._open_to_choice()) and action in match.choices:
            presses = _shortest(match.choices, match.choice, action)
            if BLUE in presses and match.meaning(BLUE) != BROWSE:
                presses = [STEP] * (len(match.choices) - len(presses))
            for press in presses:
                yield from self._tap(press)

    def _open_to_choice(self) -> MatchView | None:
        match = self._view.match()
        if match and self._view.listening and not (self._view.menu() or match.asked):
            return match
        return None

    def _open_menu(self) -> Steps:
        """Holding `back` opens it, and closes whatever is open in it."""
        while self._view.match() and not ((menu := self._view.menu()) and not menu.row):
            yield from self._press(MENU)
            yield from self._settle()

    def _go_to(self, item: str) -> Steps:
        yield from self._open_menu()
        while (menu := self._view.menu()) and menu.item != item:
            on_this_page = item in self._pages()[menu.page - 1]
            yield from self._tap(BLUE if on_this_page else MORE)
            yield from self._settle()

    def _open_item(self, item: str) -> Steps:
        if any(item in page for page in self._pages()):
            yield from self._go_to(item)
            yield from self._tap(ROLL)

    def _choose(self, picture: str) -> Steps:
        menu = self._view.menu()
        if not menu or picture not in _names(menu, menu.choices):
            return
        # The cursor goes round the row. `step` would not: in the game row it leaves one out.
        while (menu := self._view.menu()) and _names(menu, [menu.choice]) != [picture]:
            yield from self._tap(BLUE)
        yield from self._tap(ROLL)

    def _move_light(self, led: int) -> Steps:
        """As near to that LED as it may go."""
        before = None
        while (menu := self._view.menu()) and menu.light is not None and menu.light != led:
            distance = abs(led - menu.light)
            if before is not None and distance >= before:
                return
            before = distance
            yield from self._tap(BLUE if led > menu.light else STEP)

    def _leave_menu(self) -> Steps:
        """Once the game is over there is no leaving, so this goes to where the menu opened."""
        match = self._view.match()
        if match and self._view.menu():
            yield from self._go_to("new-game")
            if not match.shown_state().result:
                yield from self._tap(BACK)

    def _pages(self) -> Sequence[list[str | None]]:
        match = self._view.match()
        return menu_state.pages(match) if match else ()

    def _tap(self, press: str) -> Steps:
        yield from self._settle()
        yield from self._press(press)

    def _press(self, press: str) -> Steps:
        self._buttons.press(*press_for(self._view.settings, press))
        while self._buttons.busy():
            yield

    def _settle(self) -> Steps:
        while not self._view.ready:
            yield


def _names(menu: MenuView, choices: Sequence[object]) -> list[str]:
    return [pictures.of_choice(str(menu.row), choice) for choice in choices if choice is not None]


def _shortest(row: Sequence[str], start: str | None, end: str) -> list[str]:
    """The presses that lead there, in a row that goes round."""
    forward = (row.index(end) - row.index(str(start))) % len(row)
    return min([BLUE] * forward, [STEP] * (len(row) - forward), key=len)
