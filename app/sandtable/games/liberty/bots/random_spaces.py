"""The Random Spaces table, which breaks every tie between spaces (8.2)."""

from collections.abc import Sequence

from sandtable.core.board import Space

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
_PLACES = {
    space: (number, line)
    for number, box in enumerate(_BOXES)
    for line, space in enumerate(box.split())
}


def look_up(candidates: Sequence[Space], column: int, row: int) -> Space:
    """The first candidate in or after the box rolled. The West Indies has no box, so comes last."""
    rolled = (column - 1) * len(COLUMNS[0]) + row - 1

    def distance(space: Space) -> tuple[int, int]:
        if space.id not in _PLACES:
            return len(_BOXES), 0
        number, line = _PLACES[space.id]
        return (number - rolled) % len(_BOXES), line

    return min(candidates, key=distance)
