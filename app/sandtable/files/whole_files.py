"""Telling which shipped file an edited copy was made from, whatever its name or folder."""

from collections.abc import Mapping
from typing import Any

from sandtable.files.corrections import shipped_data
from sandtable.files.locations import RESOURCES
from sandtable.files.validation import plain

_PARTS = ("board", "cards", "arjuna")
_ANYWHERE = {"game", "title", "note"}
"""Keys that say nothing of what kind of file this is."""


def original_of(data: Mapping[str, Any]) -> tuple[str, str] | None:
    """The game and the part whose keys it has more than half of, if any."""
    kinds = {plain(key): type(value) for key, value in data.items()}
    named = next((plain(str(value)) for key, value in data.items() if plain(key) == "game"), "")
    shares = {}
    for part in _PARTS:
        for path in RESOURCES.glob(f"*/{part}.json"):
            if named in ("", path.parent.name):
                keys = {k: type(v) for k, v in shipped_data(path).items() if k not in _ANYWHERE}
                shares[path.parent.name, part] = len(keys.items() & kinds.items()) / len(keys)
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] > 0.5 else None
