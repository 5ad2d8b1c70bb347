"""Where Rainy Day lies on the strip."""

from glowboard.games.manifest import COMPANION
from glowboard.games.rainy_day import CENTRE, COLOURS, LUCK_CARDS, MICE_EACH
from glowboard.ui.led_layout import FIRST_GROUP, SECOND_GROUP, TRACK, LedLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowboard.engine.state import Options
    from glowboard.games.rainy_day.box import Box


def lay_out(box: "Box", mode: str, options: "Options", usable: int) -> LedLayout:
    layout = LedLayout()
    layout.add("number", sorted(set(box.spinner_numbers)), FIRST_GROUP)
    if mode == COMPANION:
        layout.add("room", box.rooms, SECOND_GROUP)
        layout.add_one("warning", SECOND_GROUP)
        return layout
    cards = [kind for kind, count in zip(LUCK_CARDS, box.luck_cards) if count]
    layout.add("luck", cards, SECOND_GROUP)
    layout.add_one("pass", FIRST_GROUP)  # and `leave`, which is never offered with it
    layout.add_one("warning", FIRST_GROUP)
    # These take the second group only where the luck cards leave it free.
    layout.add("cat", COLOURS, SECOND_GROUP)
    layout.add("mice", list(range(1, MICE_EACH + 1)), SECOND_GROUP)
    layout.add("space", [box.name(space) for space in range(CENTRE, len(box.ring))], TRACK)
    return layout
