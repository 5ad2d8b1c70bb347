"""The modes of Rainy Day, with their options and menu items."""

from glowboard.games.manifest import COMPANION, REFEREE, MenuFlow, Mode, Option
from glowboard.games.rainy_day import COLOURS

ROBOTS = ("child", "best")
SEAT_CHOICES = ("person",) + ROBOTS + ("nobody",)

CATS_IN_PLAY = Option("players", list(COLOURS))  # in the order of their turns
VARIANT = Option("variant", "standard", ("beginner", "standard", "expert"))
ROBOT_SEATS = Option("seats", {})  # cat -> one of ROBOTS

MODES = (
    Mode(COMPANION, rules="companion", screen="companion_screen"),
    Mode(
        REFEREE,
        rules="rules",
        screen="referee_screen",
        options=(CATS_IN_PLAY, VARIANT, ROBOT_SEATS),
        # Its row shows the cat in question, and then who may play it.
        menu=(VARIANT, MenuFlow("players", "seat_players", COLOURS + SEAT_CHOICES)),
    ),
)
