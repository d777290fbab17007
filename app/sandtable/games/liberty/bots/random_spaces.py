"""The Random Spaces table, which breaks every tie between spaces (8.2)."""

from collections.abc import Sequence
from functools import cache

from sandtable.core.board import Space
from sandtable.games.liberty.components import WEST_INDIES

COLUMNS = (
    (
        "quebec_city",
        "quebec new_york",
        "new_hampshire",
        "connecticut_rhode_island",
        "new_york_city",
        "new_jersey",
    ),
    (
        "northwest maryland_delaware",
        "philadelphia",
        "pennsylvania",
        "norfolk",
        "southwest virginia",
        "charles_town",
    ),
    ("north_carolina", "savannah", "florida south_carolina", "georgia", "boston", "massachusetts"),
)
_BOXES = [box for column in COLUMNS for box in column]


@cache
def _reading_order(column: int, row: int) -> dict[str, int]:
    """Each space's turn, reading on from one box. The West Indies has no box, so comes last."""
    rolled = (column - 1) * len(COLUMNS[0]) + row - 1
    spaces = " ".join([*_BOXES[rolled:], *_BOXES[:rolled], WEST_INDIES]).split()
    return {space: turn for turn, space in enumerate(spaces)}


def look_up(candidates: Sequence[Space], column: int, row: int) -> Space:
    """The first candidate in or after the box rolled."""
    order = _reading_order(column, row)
    turns = [order[space.id] for space in candidates]
    return candidates[turns.index(min(turns))]
