"""The colours that a box file may name, in English, German and Spanish."""

from glowboard.ui.lights import colours

# The English name comes first. An LED cannot shine black or grey, so those have no light.
_COLOURS = (
    (colours.RED, "red rot rojo"),
    (colours.ORANGE, "orange naranja"),
    (colours.YELLOW, "yellow gelb amarillo"),
    (colours.GREEN, "green grün gruen verde"),
    (colours.TEAL, "teal turquoise türkis tuerkis turquesa"),
    (colours.BLUE, "blue blau azul"),
    (colours.PURPLE, "purple violet lila violett morado violeta púrpura"),
    (colours.PINK, "pink rosa rosado"),
    (colours.WHITE, "white weiß weiss blanco"),
    (colours.BEIGE, "beige beis"),
    (colours.BEIGE, "brown braun marrón marron café"),
    (None, "black schwarz negro"),
    (None, "grey gray grau gris"),
)
ENGLISH = tuple([spellings.split()[0] for _, spellings in _COLOURS])


def english(word: object) -> str | None:
    """The colour's English name, or None for a word that is no colour."""
    return _find(word)[1]


def light(word: object) -> int | None:
    return _find(word)[0]


def _find(word: object) -> tuple[int | None, str | None]:
    for colour, spellings in _COLOURS:
        names = spellings.split()
        if word in names:
            return colour, names[0]
    return None, None
