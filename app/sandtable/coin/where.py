"""Conditions on a space that carry their own wording, so that a refusal can explain itself."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from operator import itemgetter

from sandtable.coin.components import PieceGroup
from sandtable.core.board import Board, Space
from sandtable.core.position import Position

Test = Callable[[Position, Space], object]
Sieve = Callable[[Position, Iterable[Space]], list[Space]]
"""A test of many spaces in one call, which the commonest conditions have as well."""


class Where:
    """`must` ends the sentence "The space must ...". Combine with `&`, `|` and `~`."""

    __slots__ = ("_causes", "_parts", "_sieve", "must", "test")

    def __init__(
        self, must: str, test: Test, sieve: Sieve | None = None, parts: tuple["Where", ...] = ()
    ) -> None:
        self.must = must
        self.test = test
        self._sieve = sieve
        self._parts = self._causes = parts

    def __and__(self, other: "Where") -> "Where":
        first, second = self.test, other.test
        return Where(
            f"{self.must} and {other.must}",
            lambda position, space: first(position, space) and second(position, space),
            None,
            (self, other),
        )

    def __or__(self, other: "Where") -> "Where":
        first, second = self.test, other.test
        return Where(
            f"{self.must} or {other.must}",
            lambda position, space: first(position, space) or second(position, space),
            lambda p, spaces: [space for space in spaces if first(p, space) or second(p, space)],
        )

    def __invert__(self) -> "Where":
        test = self.test
        return Where(
            f"not {self.must}",
            lambda position, space: not test(position, space),
            lambda position, spaces: [space for space in spaces if not test(position, space)],
        )

    def filter(self, position: Position, spaces: Iterable[Space]) -> list[Space]:
        """The spaces that pass, found one part at a time, which saves most calls."""
        if self._sieve:
            return self._sieve(position, spaces)
        if self._parts:
            first, second = self._parts
            passing = first.filter(position, spaces)
            return passing and second.filter(position, passing)
        test = self.test
        return [space for space in spaces if test(position, space)]

    def first(self, position: Position, spaces: Iterable[Space]) -> Space | None:
        test = self.test
        for space in spaces:
            if test(position, space):
                return space
        return None

    def said(self, must: str) -> "Where":
        """The same condition in better words."""
        where = Where(must, self.test, self._sieve, self._parts)
        where._causes = ()
        return where

    def explained_by(self, *causes: "Where") -> "Where":
        """The same condition. A refusal names the first of `causes` that fails, if one does."""
        where = Where(self.must, self.test, self._sieve, self._parts)
        where._causes = (*causes, *self._parts) if self._causes else causes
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


ANYWHERE = Where("be on the map", lambda position, space: True, lambda _, spaces: [*spaces])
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
        [kind] = group
        return Where(
            must,
            lambda position, space: position.counts[space.id][kind],
            lambda position, spaces: [s for s in spaces if position.counts[s.id][kind]],
        )
    if not group:  # the French have no Base, for instance
        return Where(must, lambda position, space: False)
    numbers = itemgetter(*group)
    none = (0,) * len(group)
    return Where(
        must,
        lambda position, space: numbers(position.counts[space.id]) != none,
        lambda position, spaces: [s for s in spaces if numbers(position.counts[s.id]) != none],
    )


def of_kind(kind: str, must: str) -> Where:
    return Where(
        must,
        lambda position, space: space.kind == kind,
        lambda position, spaces: [space for space in spaces if space.kind == kind],
    )


def not_of_kind(kinds: Collection[str], must: str) -> Where:
    return Where(
        must,
        lambda position, space: space.kind not in kinds,
        lambda position, spaces: [space for space in spaces if space.kind not in kinds],
    )


def among(ids: Collection[str], must: str) -> Where:
    return Where(
        must,
        lambda position, space: space.id in ids,
        lambda position, spaces: [space for space in spaces if space.id in ids],
    )


def outside(ids: Collection[str], must_not: str) -> Where:
    """`~among`, at a fraction of the calls."""
    return Where(
        f"not {must_not}",
        lambda position, space: space.id not in ids,
        lambda position, spaces: [space for space in spaces if space.id not in ids],
    )


def next_to(board: Board, where: Where) -> Where:
    return Where(
        f"be next to spaces that {where.must}",
        lambda position, space: any(where.test(position, s) for s in board.neighbours(space)),
    )


def adjacent_to(other: Space) -> Where:
    return among(other.adjacent, f"be next to {other.name}")
