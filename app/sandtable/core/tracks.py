"""The numbered tracks of a game's board, and their ends."""

from collections.abc import Mapping
from typing import NamedTuple

from sandtable.core.position import Position


class TrackLimits(NamedTuple):
    name: str
    low: int
    high: int
    start: int
    """Where it stands unless a scenario says."""
    rule: str = ""

    def clamp(self, value: int) -> int:
        """What would pass either end is lost."""
        return max(self.low, min(self.high, value))


def off_track(tracks: Mapping[str, TrackLimits], position: Position) -> list[str]:
    """A sentence for each of these tracks that stands past an end."""
    return [
        f"tracks.{name}: this should be from {track.low} to {track.high}."
        for name, track in tracks.items()
        if not track.low <= position.tracks[name] <= track.high
    ]
