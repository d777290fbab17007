"""Where the shipped data and the user's own data live."""

import os
from pathlib import Path

import appdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel or a frozen program carries the data inside the package; a checkout has it at the top.
_SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

RESOURCES = _SHIPPED / "resources"
SCENARIOS = _SHIPPED / "scenarios"
MANUAL = _SHIPPED / "docs" / "players"


def data_folder() -> Path:
    """The user's folder for autosaves and settings. `SANDTABLE_DATA` moves it."""
    return Path(os.environ.get("SANDTABLE_DATA") or appdirs.user_data_dir("Sandtable", False))


def joined_file() -> Path:
    """The list of the games on a network in which this user has a seat."""
    return data_folder() / "joined.json"
