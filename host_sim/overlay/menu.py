"""The menu, drawn below the panel's windows.

A path in the colour of its light runs from each item down and across to its row of choices. The
paths nest, so the rightmost item has the top row and none crosses another.
"""

from glowboard import games
from glowboard.app import menu_items
from glowboard.config.settings import GROUP_LEDS, PANEL_LEDS
from host_sim import phrases
from host_sim.overlay import buttons, design, paints, pen, pictures
from host_sim.overlay.art import parts

_ITEMS = 17.0  # mm, the height of the items and of the question beside them
_ROW = 10.4
_GAP = 0.7
_LEAST_TITLE = 12
_PAINTS = [pen.tint(paints.rainbow(led), 0.3) for led in range(GROUP_LEDS)]


class Menu:
    def __init__(self, game: str, mode: str, language: str, pitch: float) -> None:
        self.pitch = pitch
        self.art = pictures.of(game)
        self.words = phrases.load("words", language, game)
        self.say = phrases.load("paper", language, game)
        self.way = pictures.of_choice("way", (game, mode))
        self.items = menu_items.items(game, mode)
        self.choices = {
            item: menu_items.choices(game, mode, item) for item in ("sure", *self.items) if item
        }
        self.rows = [item for item in reversed(self.items) if item and self.choices[item]]
        self.jobs = design.of(game).MENU_JOBS
        self.height = _ITEMS + _ROW * len(self.rows) + 2

    def draw(self) -> str:
        paths, marks = "", self._question()
        for led, item in enumerate(self.items):
            if item is None:
                continue
            left, bottom = led * self.pitch + _GAP, _ITEMS
            if item in self.rows:
                top = _ITEMS + _ROW * self.rows.index(item) + _GAP
                bottom = top + _ROW - _GAP
                width = PANEL_LEDS * self.pitch - _GAP - left
                paths += pen.rect(left, top, width, bottom - top, _PAINTS[led], 4)
                marks += self._row(item, top)
            else:
                bottom += _ROW * len(self.jobs.get(item, ()))
            paths += pen.rect(left, 1, self.pitch - 2 * _GAP, bottom - 1, _PAINTS[led], 4)
            marks += self._entry(item, item, led, 2, 11) + self._jobs(item, led)
        return paths + marks

    def _entry(self, picture: str, word: str, led: int, top: float, size: float) -> str:
        x, y = (led + 0.5) * self.pitch, top + size
        caption = self.words[word]
        return pen.place(self.art[picture], x, top + size / 2, size) + pen.text(
            caption, x, y + 1.5 + size / 16, 1.5 + size / 14, room=self.pitch - 2.4, anchor="middle"
        )

    def _choices(self, item: str, top: float, size: float) -> str:
        drawn = ""
        for led, value in enumerate(self.choices[item], GROUP_LEDS):
            drawn += self._entry(
                pictures.of_choice(item, value), _word(item, value), led, top, size
            )
        return drawn

    def _row(self, item: str, top: float) -> str:
        x, y = GROUP_LEDS * self.pitch, top + (_ROW - _GAP) / 2
        edges = [x + at * self.pitch for at in range(len(self.choices[item]) + 1)]
        # White lines lead the eye from a lit window down its column.
        columns = "".join(f"M{edge:.2f} {top:.2f}v{_ROW - _GAP:.2f}" for edge in edges[:GROUP_LEDS])
        drawn = pen.line(columns, _GAP, pen.WHITE) + pen.place(self.art[item], x - 10, y, 7)
        drawn += pen.line(f"M{x - 4:.2f} {y - 1.6:.2f}l1.6 1.6l-1.6 1.6", 0.6)
        end = PANEL_LEDS * self.pitch - 3
        room = 0.85 * (end - 13 - edges[-1])  # less than is free, for a browser's wider font
        if item == "way" and room > _LEAST_TITLE:  # once cut out, overlays must still be told apart
            name = self.words[self.way]
            drawn += pen.place(self.art[self.way], end - 4, y, 8)
            drawn += pen.text(name, end - 10, y + 1.1, 3.2, room=room, anchor="end", bold=True)
        return drawn + self._choices(item, top + 0.4, 6.8)

    def _question(self) -> str:
        left = GROUP_LEDS * self.pitch
        x = left + len(self.choices["sure"]) * self.pitch
        return (
            pen.rect(left + _GAP, 1, left - 2 * _GAP, _ITEMS - 1, pen.tint(parts.GREY, 0.4), 4)
            + self._choices("sure", 2, 11)
            + pen.place(self.art["new-game"], x + 10, 9, 9)
            + pen.place(self.art["sure"], x + 16, 11, 7)
            + pen.text(self.words["sure"], x + 22, 10.4, 3.6, bold=True)
        )

    def _jobs(self, item: str, led: int) -> str:
        """What each button does in a menu flow that has no row, or under LED 1 in the menu."""
        if led == 0:
            item, signs = "menu", buttons.CHOOSING | {"back-button": parts.CROSS}
        else:
            signs = {button: self.art[name] for button, name in self.jobs.get(item, {}).items()}
        x = (led + 0.5) * self.pitch
        drawn = ""
        for at, (button, sign) in enumerate(signs.items()):
            y, does = _ITEMS + 4.2 + at * _ROW, self.say[f"job-{item}-{button}"]
            drawn += pen.place(self.art[button], x - 3, y, 6.4) + pen.place(sign, x + 3.6, y, 5)
            drawn += pen.text(does, x, y + 5.2, 2, room=self.pitch - 3, anchor="middle")
        return drawn


def _word(item: str, choice: object) -> str:
    """A way to play and a button get a short name, since their pictures say the rest."""
    if isinstance(choice, tuple):
        game, mode = choice
        return str(mode if len(games.modes(game)) > 1 else game)
    return str(choice) if choice in buttons.BUTTONS else pictures.of_choice(item, choice)
