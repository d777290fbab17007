"""What two machines must share if a seed is to give the same game on both."""

import hashlib
from functools import cache

import sandtable
from sandtable.files.catalogue import load_game
from sandtable.files.corrections import corrected
from sandtable.files.reading import located, read_text

Edition = tuple[str, dict[str, str]]
"""Sandtable's version, and a digest of each corrected file. Any version can unpickle these."""


def edition(game_id: str) -> Edition:
    """Scenarios do not count, since the caller's is sent along."""
    digests = {}
    for shipped in load_game(game_id).resources.glob("*.json"):
        if (own := corrected(game_id, shipped)) != shipped:
            with located(own):
                lines = read_text(own).splitlines()
            digests[own.name] = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    return sandtable.__version__, digests


@cache
def loaded_edition(game_id: str) -> Edition:
    """A worker reads a game once, so files that change later do not change what it plays."""
    return edition(game_id)


def difference(ours: Edition, theirs: Edition) -> str:
    """What they have that we do not, or nothing."""
    (version, digests), (their_version, their_digests) = ours, theirs
    if version != their_version:
        return f"Sandtable {their_version}, not {version}"
    names = sorted({name for name, _ in digests.items() ^ their_digests.items()})
    return f"different corrections ({', '.join(names)})" if names else ""
