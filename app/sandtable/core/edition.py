"""Which version of the shipped data a game is built from, and which corrections apply to it."""

from typing import NamedTuple

DATA_VERSION = 2
"""Raised by a release that changes a shipped data file in a way that would alter a saved game."""


class Correction(NamedTuple):
    """An owner's version of one of a game's data files."""

    file: str
    """Its name, such as `board.json`."""
    text: str


class Edition(NamedTuple):
    """Plain data that names no path, so it gives the same game in any process on any machine."""

    corrections: tuple[Correction, ...] = ()
    data_version: int = DATA_VERSION


SHIPPED = Edition()
