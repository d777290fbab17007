"""Conditions on a space that carry their own wording, so that a refusal can explain itself."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache, partial

from sandtable.coin.components import PieceGroup
from sandtable.core.board import Board, Space
from sandtable.core.position import Position

Test = Callable[[Position, Space], object]


class Where:
    """`must` ends the sentence "The space must ...". Combine with `&`, `|` and `~`."""

    __slots__ = ("_causes", "_parts", "must", "test")

    def __init__(self, must: str, test: Test, parts: tuple["Where", ...] = ()) -> None:
        self.must = must
        self.test = test
        self._parts = self._causes = parts

    def __and__(self, other: "Where") -> "Where":
        first, second = self.test, other.test
        return Where(
            f"{self.must} and {other.must}",
            lambda position, space: first(position, space) and second(position, space),
            (self, other),
        )

    def __or__(self, other: "Where") -> "Where":
        first, second = self.test, other.test
        return Where(
            f"{self.must} or {other.must}",
            lambda position, space: first(position, space) or second(position, space),
        )

    def __invert__(self) -> "Where":
        test = self.test
        return Where(f"not {self.must}", lambda position, space: not test(position, space))

    def filter(self, position: Position, spaces: Iterable[Space]) -> Iterator[Space]:
        """The spaces that pass, found lazily and one part at a time, which saves most calls."""
        if not self._parts:
            return filter(partial(self.test, position), spaces)
        first, second = self._parts
        return second.filter(position, first.filter(position, spaces))

    def said(self, must: str) -> "Where":
        """The same condition in better words."""
        return Where(must, self.test)

    def explained_by(self, *causes: "Where") -> "Where":
        """The same condition. A refusal names the first of `causes` that fails, if one does."""
        where = Where(self.must, self.test, self._parts)
        where._causes = (*causes, *self._parts)
        return where

    def unmet(self, position: Position, space: Space) -> str | None:
        """The wording of the first part that a space fails, or None if it passes."""
        if self.test(position, space):
            return None
        failures = (part.unmet(position, space) for part in self._causes)
        return next(filter(None, failures), self.must)

    def furthest_unmet(self, position: Position, spaces: Collection[Space]) -> str:
        """The part that rules out the last of `spaces`, when none of them passes."""
        for part in self._causes:
            passing = [space for space in spaces if part.test(position, space)]
            if not passing:
                return part.furthest_unmet(position, spaces)
            spaces = passing
        return self.must


ANYWHERE = Where("be on the map", lambda position, space: True)
NOWHERE = ~ANYWHERE
SUPPORT = Where("have Support", lambda position, space: position.tracks[space.id] > 0)
OPPOSITION = Where("have Opposition", lambda position, space: position.tracks[space.id] < 0)


def has(group: PieceGroup) -> Where:
    return _has(group, group.name, group.plural)


@lru_cache(maxsize=512)
def _has(group: PieceGroup, *names: str) -> Where:
    """Groups of the same kinds are equal, so the cache needs their names to tell them apart."""
    must = f"have {group.some(1)}"
    if len(group) == 1:
        kind = group[0]
        return Where(must, lambda position, space: position.counts[space.id][kind])
    return Where(must, lambda position, space: position.count(space.id, group))


def among(ids: Collection[str], must: str) -> Where:
    return Where(must, lambda position, space: space.id in ids)


def outside(ids: Collection[str], must_not: str) -> Where:
    """`~among`, at half the calls."""
    return Where(f"not {must_not}", lambda position, space: space.id not in ids)


def next_to(board: Board, where: Where) -> Where:
    return Where(
        f"be next to spaces that {where.must}",
        lambda position, space: any(where.test(position, s) for s in board.neighbours(space)),
    )


def adjacent_to(other: Space) -> Where:
    return among(other.adjacent, f"be next to {other.name}")
