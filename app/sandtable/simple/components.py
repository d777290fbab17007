"""What comes in a simple game's box."""

from typing import NamedTuple

ROUND = "round"
"""The track that counts the rounds, from 1."""
TURN = "turn"
"""The flag that names the faction to play."""


class Piece(NamedTuple):
    """A kind of piece. Its picture is `art/<id>.svg`."""

    id: str
    faction: str
    name: str
    plural: str
    help: str = ""


class Track(NamedTuple):
    """A number that is shown beside the map. It starts at `low` unless the scenario says."""

    id: str
    name: str
    low: int
    high: int
    help: str = ""
