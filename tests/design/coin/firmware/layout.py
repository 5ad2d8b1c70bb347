from glowboard.games.coin import SIDES

from glowboard.ui.led_layout import FIRST_GROUP, SECOND_GROUP, LedLayout


def lay_out(box, mode, options, usable):
    layout = LedLayout()
    layout.add("side", SIDES, FIRST_GROUP)
    layout.add_one("warning", SECOND_GROUP)
    return layout
