"""A position: everything about a game that outlives a step, as plain data."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TypeVar

Value = TypeVar("Value")

HIDDEN = "?"
"""Stands in a zone for a card that the viewer may not see."""


@dataclass(slots=True)
class Position:
    """Read it freely; change it only through commands.

    Every place has a counter for every kind, and every track, flag and zone is present from
    set-up on, so equal positions compare equal. Control, scores and the like are derived.
    """

    counts: dict[str, dict[str, int]]
    """Pieces and markers, by place (a space or a box) and kind."""
    tracks: dict[str, int] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    zones: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Ordered piles of cards, top first."""
    vacant: dict[str, int] | None = field(default=None, compare=False, repr=False)
    """On a large map, one row of zeros that the empty spaces share, so that a copy skips them.

    It must never be changed: a `Move` gives a space its own row first.
    """

    def copy(self) -> "Position":
        counts, vacant = self.counts.copy(), self.vacant
        for place, row in self.counts.items():
            if row is not vacant:
                counts[place] = row.copy()
        return Position(counts, self.tracks.copy(), self.flags.copy(), self.zones.copy(), vacant)

    def become(self, other: "Position") -> None:
        """Take another's contents, so that a running rule which holds this one sees them."""
        for place, row in other.counts.items():
            if self.counts[place] is not self.vacant:
                self.counts[place].update(row)
            elif row is not other.vacant:
                self.counts[place] = row.copy()
        self.tracks.update(other.tracks)
        self.flags.update(other.flags)
        self.zones.update(other.zones)

    def unlike(self, other: "Position") -> "Position":
        """Only the parts that differ from another's, which is all that it needs to `become`."""
        return Position(
            _unlike(self.counts, other.counts),
            _unlike(self.tracks, other.tracks),
            _unlike(self.flags, other.flags),
            _unlike(self.zones, other.zones),
            self.vacant,
        )

    def key(self) -> Hashable:
        """Stands for these contents in a cache, among the positions of one game."""
        rows = tuple(map(tuple, map(dict.values, self.counts.values())))
        return rows, *self.tracks.values(), *self.flags.values(), *self.zones.values()

    def count(self, place: str, kinds: tuple[str, ...]) -> int:
        """How many pieces of any of these kinds are in a place."""
        row = self.counts[place]
        total = 0
        for kind in kinds:  # twice as fast as sum(), and this is the hottest line of a game
            total += row[kind]
        return total


def _unlike(own: dict[str, Value], other: dict[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in own.items() if value != other.get(name)}
