"""What two machines must share to take part in one study. Corrections are sent with the study."""

import sandtable
from sandtable.core.edition import DATA_VERSION, SHIPPED
from sandtable.files.catalogue import load_game

Installation = tuple[str, dict[str, str]]
"""Sandtable's version, and that of its games' data. Any version can unpickle these."""


def installation(game_id: str) -> Installation:
    """Raises InputError if the game is not installed."""
    load_game(game_id, SHIPPED)
    return sandtable.__version__, {"data": str(DATA_VERSION)}


def worker_installation(game_id: str) -> Installation:
    """Workers of every version are asked by this name."""
    return installation(game_id)


def difference(ours: Installation, theirs: Installation) -> str:
    """What they have that we do not, or nothing."""
    (version, data), (their_version, their_data) = ours, theirs
    if version != their_version:
        return f"Sandtable {their_version}, not {version}"
    return "another version of the games' data" if data != their_data else ""
