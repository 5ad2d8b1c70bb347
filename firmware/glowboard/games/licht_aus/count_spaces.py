"""The menu's flow that counts the caretaker's walk on the family's own board."""

from glowboard.engine.box import MOST_SPACES
from glowboard.engine.waits import listen
from glowboard.games.licht_aus.box import MOST_STAIRS
from glowboard.games.licht_aus.layout import lay_out
from glowboard.games.licht_aus.manifest import WALK
from glowboard.games.manifest import COMPANION
from glowboard.ui import sound
from glowboard.ui.answers import refuse
from glowboard.ui.buttons import BACK, BLUE, ROLL, STEP
from glowboard.ui.lights import colours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from glowboard.engine.state import Options
    from glowboard.engine.waits import Wait
    from glowboard.games.licht_aus.box import Box
    from glowboard.ui.menu_panel import MenuPanel


def run(
    panel: "MenuPanel", remembered: "Options", load_box: "Callable[[], Box]"
) -> "Generator[Wait, str | None, Options | None]":
    """`blue` adds a stair, `step` a space of the corridor, `back` takes one back, `roll` ends."""
    canvas = panel.canvas
    box = load_box()
    walks = [(0, 0)]  # after each press so far, for `back`
    while True:
        stairs, middle = panel.choice = walks[-1]
        layout = lay_out(box, COMPANION, {WALK.name: (stairs, middle)}, canvas.count)
        canvas.clear()
        canvas.cells[panel.item] = colours.RAINBOW[panel.item]
        for led, zone, _ in layout.labelled_leds():
            if zone in ("stairs", "space"):
                canvas.cells[led] = colours.BLUE if zone == "stairs" else colours.BEIGE
        press = yield listen()
        longer = (stairs + (press == BLUE), middle + (press == STEP))
        if press == ROLL and middle:
            return {WALK.name: [stairs, middle], "counted_over": [box.stairs, box.middle]}
        if press in (BLUE, STEP) and _fits(box, longer, canvas.count):
            walks.append(longer)
            panel.sound.play(sound.YES, len(walks) % 6 + (-5 if press == BLUE else 1))
        elif press == BACK and len(walks) > 1:
            walks.pop()
            panel.sound.play(sound.CLICK)
        elif press in (ROLL, BLUE, STEP):
            refuse(canvas, panel.sound)
        else:
            return None


def _fits(box: "Box", walk: tuple[int, int], usable: int) -> bool:
    needed = lay_out(box, COMPANION, {WALK.name: walk}, usable).leds_needed()
    return needed <= usable and walk[0] <= MOST_STAIRS and walk[1] <= MOST_SPACES
