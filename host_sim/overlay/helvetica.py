"""Helvetica, the font that every PDF reader has: which letters it knows, and how wide they are.

The PDF library has these figures too, but the page measures text without it.
"""

import unicodedata

LETTERS = "".join(map(chr, [*range(32, 127), *range(160, 256)]))  # Latin-1

# For each of LETTERS, in thousandths of the font's size.
_REGULAR = """
278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778
667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556
556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584 278
333 556 556 556 556 260 556 333 737 370 556 584 333 737 333 400 584 333 333 333 556 537 278 333
333 365 556 834 834 834 611 667 667 667 667 667 667 1000 722 667 667 667 667 278 278 278 278 722
722 778 778 778 778 778 584 778 722 722 722 722 667 667 611 556 556 556 556 556 556 889 500 556
556 556 556 278 278 278 278 556 556 556 556 556 556 556 584 611 556 556 556 556 500 556 500
"""
_BOLD = """
278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556
556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778
667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611
611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584 278
333 556 556 556 556 280 556 333 737 370 556 584 333 737 333 400 584 333 333 333 611 556 278 333
333 365 556 834 834 834 611 722 722 722 722 722 722 1000 722 667 667 667 667 278 278 278 278 722
722 778 778 778 778 778 584 778 722 722 722 722 667 667 611 556 556 556 556 556 556 889 556 556
556 556 556 278 278 278 278 611 611 611 611 611 611 611 584 611 611 611 611 611 556 611 556
"""
_WIDTHS = [dict(zip(LETTERS, map(int, table.split()), strict=True)) for table in (_REGULAR, _BOLD)]
_OTHER = 1000  # as wide as the widest scripts
_LOOK_ALIKES = str.maketrans("łŁđĐħĦıœŒ\u2018\u2019\u2013\u2212", "lLdDhHioO''--")


def width_of(words: str, size: float, bold: bool = False) -> float:
    return sum(_WIDTHS[bold].get(letter, _OTHER) for letter in words) * size / 1000


def printable(text: str) -> str | None:
    """In the font's own letters, which may cost an accent. None if that is not enough."""
    letters = [
        letter if letter in LETTERS else unicodedata.normalize("NFKD", letter)[0]
        for letter in unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES)
    ]
    return "".join(letters) if set(letters) <= set(LETTERS) else None
