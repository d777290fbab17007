"""Which version of the shipped data a game is built from, and which corrections apply to it."""

import json
from collections.abc import Mapping
from typing import Any, Final, NamedTuple

DATA_VERSION = 2
"""Raised by a release that changes a shipped data file in a way that would alter a saved game."""
HOUSE_RULES: Final = "house_rules"
SETUPS: Final = "setups"
"""The two parts of a game's data that are not named after a file."""


class Correction(NamedTuple):
    """One way in which an owner's box differs from the shipped data."""

    place: str
    """A part of the data and the keys within it, such as `board.spaces.delhi.population`."""
    value: str
    """As JSON text. `null` takes away what is there."""


class Edition(NamedTuple):
    """Plain data that names no path, so it gives the same game in any process on any machine."""

    corrections: tuple[Correction, ...] = ()
    data_version: int = DATA_VERSION

    @classmethod
    def of(cls, values: Mapping[str, Any], data_version: int = DATA_VERSION) -> "Edition":
        corrections = (Correction(place, json.dumps(values[place])) for place in sorted(values))
        return cls(tuple(corrections), data_version)

    def within(self, part: str = "") -> dict[str, Any]:
        """The corrected values by place: all of them, or those in one part, without its name."""
        stem = f"{part}." if part else ""
        return {
            place.removeprefix(stem): json.loads(value)
            for place, value in self.corrections
            if place.startswith(stem)
        }


SHIPPED = Edition()
