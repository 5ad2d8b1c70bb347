"""The odds in words and tables that a parent can read."""

from collections.abc import Iterator

from host_sim import phrases
from host_sim.odds import game_odds
from host_sim.odds.figures import Figures
from host_sim.odds.tables import columns, percent, wrap

_WHO = {
    "random": "chooses blindly",
    "child": "forgets cards and misjudges now and then",
    "best": "remembers everything and plans ahead",
}
_NEVER_ENDS = (
    "Some games on this box do not end. Check that every player can get where it must with these "
    "dice, cards or spins."
)
_BAR = 40


def describe(found: Figures, box: str) -> str:
    """`box` says which box it was."""
    odds = game_odds.of(found["game"])
    name = phrases.load("words", "en")[found["game"]]
    warnings = {"never-ends": _NEVER_ENDS, **odds.WARNINGS}
    games = f"{found['games']:,} simulated game{'s' * (found['games'] > 1)}"
    parts = [
        wrap(f"{name}, {box}: {games} with each player."),
        columns([[kind, who] for kind, who in _WHO.items()], str.ljust),
        *odds.tables(found),
        _histogram(found["turns"]["child"]["histogram"]),
        *_unfinished(found),
        wrap("Brackets hold the true rate 19 times in 20. More --games make them narrower."),
        *[wrap(f"Warning: {warnings[warning]}") for warning in found["warnings"]],
    ]
    return "\n\n".join(parts)


def _histogram(histogram: Figures) -> str:
    width, counts = histogram["width"], histogram["counts"]
    used = [bar for bar, count in enumerate(counts) if count]
    lines = ["Turns in a child's game"]
    for bar in range(used[0], used[-1] + 1):
        turns = f"{bar * width + 1}-{(bar + 1) * width}" if width > 1 else str(bar + 1)
        marks = "#" * round(_BAR * counts[bar] / max(counts))
        lines.append(f"{turns:>10} {percent(counts[bar] / sum(counts)):>5}  {marks}".rstrip())
    return "\n".join(lines)


def _unfinished(found: Figures) -> Iterator[str]:
    shares = [f"{kind} {percent(share)}" for kind, share in found["unfinished"].items() if share]
    if shares:
        yield wrap(
            f"Given up after {found['most_turns']:,} turns, and counted as not won: "
            f"{', '.join(shares)}."
        )
