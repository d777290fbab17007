"""What two machines must share to take part in one study."""

import hashlib
from functools import cache

import sandtable
from sandtable.files.catalogue import load_game

Installation = tuple[str, dict[str, str]]
"""Sandtable's version, and a digest of each corrected file. Any version can unpickle these."""


def installation(game_id: str) -> Installation:
    """Scenarios do not count, since the caller's is sent along."""
    return sandtable.__version__, {
        name: hashlib.sha256("\n".join(text.splitlines()).encode()).hexdigest()
        for name, text in load_game(game_id).edition.corrections
    }


@cache
def worker_installation(game_id: str) -> Installation:
    """A worker looks once, so that files which change later do not stop a study."""
    return installation(game_id)


def difference(ours: Installation, theirs: Installation) -> str:
    """What they have that we do not, or nothing."""
    (version, digests), (their_version, their_digests) = ours, theirs
    if version != their_version:
        return f"Sandtable {their_version}, not {version}"
    names = sorted({name for name, _ in digests.items() ^ their_digests.items()})
    return f"different corrections ({', '.join(names)})" if names else ""
