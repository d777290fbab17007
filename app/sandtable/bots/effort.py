"""How hard the search bot thinks."""

from typing import NamedTuple


class Effort(NamedTuple):
    """The most that one turn may take. Thinking stops at whichever limit comes first."""

    positions: int | None = None
    """Turns and phases tried out. With this limit alone, a game repeats from its seed."""
    seconds: float | None = None

    def part(self, share: float) -> "Effort":
        positions, seconds = self
        return Effort(positions and max(1, round(share * positions)), seconds and share * seconds)


SEARCH = "search"
BEGINNER = "search-beginner"
EASY = "search-easy"
HARD = "search-hard"
LEVELS = {BEGINNER: Effort(8), EASY: Effort(12), SEARCH: Effort(300), HARD: Effort(3000)}
"""By the id that `--seat` takes, the weakest first."""
SLACK = {BEGINNER: 0.4, EASY: 0.18}
"""For a level that makes mistakes, the most that it gives away in a turn, in log-odds."""

HINT = Effort(500, seconds=3)
"""The seconds are a limit for slow computers."""
REVIEW = Effort(300)
"""For each turn, shared between two searches."""
