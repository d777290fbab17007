"""A name for each hex that a player can find on the map: `the desert 2 hexes west of Merv`."""

from collections.abc import Mapping
from functools import cache
from math import atan2, degrees, sqrt

_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
_GROUND = {"mountain": "mountains"}


@cache
def _centre(at: str) -> tuple[int, float]:
    """Even columns lie half a hex further south."""
    return int(at[:2]), int(at[2:]) - int(at[:2]) % 2 / 2


def _offset(at: str, origin: str) -> tuple[int, float]:
    """Columns to the east and rows to the south."""
    (x, y), (left, top) = _centre(at), _centre(origin)
    return x - left, y - top


@cache
def _hexes_between(at: str, origin: str) -> int:
    east, south = _offset(at, origin)
    return round(max(abs(east), abs(south) + abs(east) / 2))


def hex_name(at: str, terrain: str, places: Mapping[str, str]) -> str:
    """`places` gives the name of each place by its hex. Of two as near, the first is used."""
    if at in places:
        return places[at]
    nearest = min(places, key=lambda place: _hexes_between(at, place))
    east, south = _offset(at, nearest)
    way = _COMPASS[round(degrees(atan2(east * sqrt(3) / 2, -south)) / 45) % 8]
    far = _hexes_between(at, nearest)
    return (
        f"the {_GROUND.get(terrain, terrain)} {f'{far} hexes ' * (far > 1)}{way} "
        f"of {places[nearest]}"
    )
