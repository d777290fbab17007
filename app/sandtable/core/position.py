"""A position: everything about a game that outlives a step, as plain data."""

from dataclasses import dataclass, field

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

    def copy(self) -> "Position":
        counts = {place: row.copy() for place, row in self.counts.items()}
        return Position(counts, self.tracks.copy(), self.flags.copy(), self.zones.copy())

    def become(self, other: "Position") -> None:
        """Take another's contents, so that a running rule which holds this one sees them."""
        for place, row in other.counts.items():
            self.counts[place].update(row)
        self.tracks.update(other.tracks)
        self.flags.update(other.flags)
        self.zones.update(other.zones)

    def count(self, place: str, kinds: tuple[str, ...]) -> int:
        """How many pieces of any of these kinds are in a place."""
        row = self.counts[place]
        total = 0
        for kind in kinds:  # twice as fast as sum(), and this is the hottest line of a game
            total += row[kind]
        return total
