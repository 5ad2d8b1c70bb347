"""Fair dice and shuffles that follow from a game's seed alone, so that undo is never a re-roll.

The generator is a counter put through a 32-bit mixing function: any draw can be had
directly, and both interpreters give the same numbers.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    _Face = TypeVar("_Face")

_RANGE = 1 << 32
_MASK = _RANGE - 1
_STRIDE = 0x9E3779B9  # odd, so the counter meets every value before it repeats

# Each die and deck has a number, its purpose, which keeps its draws apart from the others'.
# A game picks any numbers but this one. Saved games depend on them.
SIMULATED_PLAYERS = 9


def mix(value: int) -> int:
    """One-to-one on 32 bits, and each input bit flips about half of the output's."""
    value = (value ^ value >> 16) * 0x85EBCA6B & _MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & _MASK
    return value ^ value >> 16


def new_seed(entropy: bytes, microsecond: int) -> int:
    """Some boards give the same entropy at every boot, so the moment of the press counts too."""
    return mix(mix(int.from_bytes(entropy, "little")) + microsecond & _MASK)


class Draws:
    """A stream of fair numbers for one purpose and one turn or shuffle."""

    def __init__(self, seed: int, purpose: int, number: int) -> None:
        self.counter = mix(mix(seed + purpose * _STRIDE & _MASK) + number * _STRIDE & _MASK)

    def below(self, count: int) -> int:
        # The top few values would favour the low faces, so they are drawn again.
        fair = _RANGE - _RANGE % count
        while True:
            self.counter = self.counter + _STRIDE & _MASK
            value = mix(self.counter)
            if value < fair:
                return value % count


class Dealer:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def die(self, purpose: int, turn: int, faces: "Sequence[_Face]") -> "_Face":
        return faces[Draws(self.seed, purpose, turn).below(len(faces))]

    def card(self, purpose: int, shuffle: int, cards: "Sequence[_Face]", place: int) -> "_Face":
        """The card at `place` after that shuffle, which need go no further than `place`."""
        draws = Draws(self.seed, purpose, shuffle)
        left = list(cards)
        for _ in range(place):
            left.pop(draws.below(len(left)))
        return left[draws.below(len(left))]
