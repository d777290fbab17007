"""How hard the search bot thinks."""

from typing import NamedTuple


class Effort(NamedTuple):
    """The most that one turn may take. Thinking stops at whichever limit comes first."""

    positions: int | None = None
    """Turns and phases tried out. With this limit alone, a game repeats from its seed."""
    seconds: float | None = None


SEARCH = "search"
EASY = "search-easy"
HARD = "search-hard"
LEVELS = {EASY: Effort(12), SEARCH: Effort(200), HARD: Effort(2000)}
"""By the id that `--seat` takes, the weakest first."""
