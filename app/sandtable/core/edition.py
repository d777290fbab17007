"""Which corrections apply to a game's shipped data."""

from typing import NamedTuple


class Correction(NamedTuple):
    """An owner's version of one of a game's data files."""

    file: str
    """Its name, such as `board.json`."""
    text: str


class Edition(NamedTuple):
    """Plain data that names no path, so it gives the same game in any process on any machine."""

    corrections: tuple[Correction, ...] = ()


SHIPPED = Edition()
