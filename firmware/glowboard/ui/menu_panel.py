"""The menu's lights and cursor: items on the panel's first group, choices on the second."""

from glowboard.config.settings import GROUP_LEDS
from glowboard.engine.waits import listen
from glowboard.ui import sound
from glowboard.ui.buttons import BLUE, ROLL, STEP
from glowboard.ui.lights.colours import ORANGE, PULSE, RAINBOW, dim, faint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from glowboard.engine.waits import Wait
    from glowboard.ui.lights.canvas import Canvas


class MenuPanel:
    def __init__(self, canvas: "Canvas", piezo: sound.Sound, items: "Sequence[str | None]") -> None:
        """`items` has a name for each LED of the first group, or None where there is nothing."""
        self.canvas = canvas
        self.sound = piezo
        self.items = items
        self.page = 1
        self.item = 0  # the LED of the item that the cursor is on
        self.row: str | None = None  # the name of what has been opened, if anything
        self.choice: object = None  # where the cursor is in that row
        self.choices: Sequence[object] = ()  # those that it goes through, while `pick` asks
        self.dark: Sequence[object] = ()  # those of them that cannot be had
        self.subject: str | None = None  # whom the row asks about, if it is asked of several
        self.track: Sequence[tuple[int, int]] = ()  # the LEDs and cells that go with the row

    def turn_to(self, page: int, items: "Sequence[str | None]") -> None:
        self.page, self.items, self.item = page, items, 0
        self.sound.play(sound.YES, 3)

    def close_row(self) -> None:
        self.row = self.choice = self.subject = None
        self.track = ()

    def paint(self, current: int | None = None) -> None:
        """`current` is the place of the item's present choice, which then glimmers."""
        canvas = self.canvas
        canvas.clear()
        canvas.restart()
        for led, item in enumerate(self.items):
            if item:
                canvas.cells[led] = faint(RAINBOW[led])
        canvas.cells[self.item] = RAINBOW[self.item] | (0 if self.row else PULSE)
        if current is not None:
            canvas.cells[GROUP_LEDS + current] = dim(RAINBOW[self.item])
        for led, cell in self.track:
            canvas.cells[led] = cell

    def move(self, press: str | None) -> None:
        """To the next or the previous item."""
        self.item = _neighbour(self.items, self.item, press)
        self._click(self.item)

    def pick(
        self,
        row: str,
        choices: "Sequence[object]",
        current: object,
        subject: "tuple[str, int, int] | None" = None,
        preview: "Callable[[Any], None] | None" = None,
        before_first: int | None = None,
        dark: "Sequence[object]" = (),
    ) -> "Generator[Wait, str | None, Any]":
        """The choice that `roll` takes, or None after `back`. A choice that is None is skipped.

        `subject` is (name, place in the row, colour) of a light that stays on. `preview` is called
        with each choice that the cursor reaches. `before_first` is the place that `step` goes to
        from the first choice, if that is not the last. The `dark` ones cannot be had.
        """
        cells = self.canvas.cells
        colour = RAINBOW[self.item]
        at = choices.index(current)
        self.row, self.choices, self.dark = row, choices, dark
        self.subject = subject[0] if subject else None
        self.sound.play(sound.CLICK)
        while True:
            self.choice = choices[at]
            self.paint()
            for place, choice in enumerate(choices):
                if choice in dark:
                    cells[GROUP_LEDS + place] = dim(ORANGE) if place == at else 0
                elif choice is not None:
                    cells[GROUP_LEDS + place] = colour | PULSE if place == at else faint(colour)
            if subject:
                cells[GROUP_LEDS + subject[1]] = subject[2]
            press = yield listen()
            if press not in (BLUE, STEP):
                self.choices = self.dark = ()
                return self.choice if press == ROLL else None
            if press == STEP and at == 0 and before_first:
                at = before_first
            else:
                at = _neighbour(choices, at, press)
            if preview:
                preview(choices[at])
            self._click(at)

    def _click(self, place: int) -> None:
        """The pitch rises from left to right."""
        self.sound.play(sound.CLICK, place - 4)


def _neighbour(row: "Sequence[object]", at: int, press: str | None) -> int:
    while True:
        at = (at + (1 if press == BLUE else -1)) % len(row)
        if row[at] is not None:
            return at
