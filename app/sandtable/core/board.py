"""The spaces of a map and how they join."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sandtable.core.errors import InputError


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """What is printed on the map about one space. Its contents are in the position."""

    id: str
    name: str
    kind: str
    adjacent: tuple[str, ...]
    value: int = 0
    """Its printed number: Population, say, or Econ."""
    slots: int = 0
    """Its room for Bases and the like."""
    traits: frozenset[str] = frozenset()
    at: tuple[float, float] | None = None
    """Where it lies, across and down in any unit, on the board of a game with no painted map."""


class Board:
    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = tuple(spaces)
        self.by_id = {space.id: space for space in self.spaces}
        # Two walks do not earn networkx's import, which is a fifth of the time to start.
        self._borders: dict[str, dict[str, None]] = {name: {} for name in self.by_id}
        for space in self.spaces:
            for other in space.adjacent:
                if other not in self.by_id or space.id not in self.by_id[other].adjacent:
                    raise InputError(f"{space.id} is next to {other}, but not {other} to it.")
                self._borders[space.id][other] = self._borders[other][space.id] = None
        self._neighbours = {
            space: tuple(self.by_id[other] for other in space.adjacent) for space in self.spaces
        }

    def __getitem__(self, space_id: str) -> Space:
        return self.by_id[space_id]

    def neighbours(self, space: Space) -> tuple[Space, ...]:
        return self._neighbours[space]

    def distances(self, origin: Space) -> dict[str, int]:
        """How many borders lie between a space and each that it is joined to."""
        return self._walk(origin, self.by_id)

    def chain(self, first: Space, through: Collection[str]) -> set[str]:
        """The spaces joined to `first` by a path that stays within `through`, and itself."""
        return set(self._walk(first, through))

    def _walk(self, origin: Space, through: Collection[str]) -> dict[str, int]:
        steps, queue = {origin.id: 0}, [origin.id]
        for here in queue:
            for there in self._borders[here]:
                if there in through and there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps
