"""The valid word that a misspelt one most likely meant. Loaded only once a file is bad."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def nearest(typed: str, known: "Sequence[str]") -> str | None:
    best = None
    fewest = 2 + len(typed) // 4
    for word in known:
        if abs(len(word) - len(typed)) < fewest:
            slips = _distance(typed, word)
            if slips < fewest and slips < len(word):
                best, fewest = word, slips
    return best


def _distance(typed: str, word: str) -> int:
    """How many letters are added, dropped, changed or swapped with their neighbour."""
    before: list[int] = []
    above = list(range(len(word) + 1))
    for i, letter in enumerate(typed):
        row = [i + 1]
        for j, other in enumerate(word):
            slips = min(above[j + 1] + 1, row[j] + 1, above[j] + (letter != other))
            if i and j and letter == word[j - 1] and other == typed[i - 1]:
                slips = min(slips, before[j - 1] + 1)
            row.append(slips)
        before, above = above, row
    return above[-1]
