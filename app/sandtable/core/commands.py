"""The only ways to change a position. Each is a fact that can be applied and reverted.

A command refuses to start from anything but what is really there. A game's own limits
(stacking, the ends of a track) are checked by `Table.do`, so that they bind every rule but not
the facts in a save made under earlier rules.
"""

from typing import NamedTuple

from sandtable.core.errors import RuleError
from sandtable.core.position import Position


class Move(NamedTuple):
    """Take `n` of `kind` from `src` to `dst`, where they count as `becomes` (a flip)."""

    src: str
    dst: str
    kind: str
    becomes: str
    n: int

    def apply(self, position: Position) -> None:
        source, target = position.counts[self.src], position.counts[self.dst]
        if not 0 < self.n <= source[self.kind]:
            raise RuleError(f"{self.src} does not hold {self.n} {self.kind}")
        if target is position.vacant:
            target = position.counts[self.dst] = target.copy()
        target[self.becomes] += self.n
        source[self.kind] -= self.n
        if position.vacant and source == position.vacant:
            position.counts[self.src] = position.vacant

    def revert(self, position: Position) -> None:
        self.inverse().apply(position)

    def inverse(self) -> "Move":
        return Move(self.dst, self.src, self.becomes, self.kind, self.n)


class SetTrack(NamedTuple):
    """Change a number."""

    name: str
    old: int
    new: int

    def apply(self, position: Position) -> None:
        if position.tracks[self.name] != self.old:
            raise RuleError(f"{self.name} is not at {self.old}")
        position.tracks[self.name] = self.new

    def revert(self, position: Position) -> None:
        self.inverse().apply(position)

    def inverse(self) -> "SetTrack":
        return SetTrack(self.name, self.new, self.old)


class SetFlag(NamedTuple):
    """Change a word, such as the phase or what a faction has done on this card."""

    name: str
    old: str
    new: str

    def apply(self, position: Position) -> None:
        if position.flags[self.name] != self.old:
            raise RuleError(f"{self.name} is not {self.old!r}")
        position.flags[self.name] = self.new

    def revert(self, position: Position) -> None:
        self.inverse().apply(position)

    def inverse(self) -> "SetFlag":
        return SetFlag(self.name, self.new, self.old)


class MoveCard(NamedTuple):
    """Take a card from its depth in one zone and put it at a depth in another, or the same."""

    card: str
    src: str
    src_depth: int
    dst: str
    dst_depth: int

    def apply(self, position: Position) -> None:
        source, depth = position.zones[self.src], self.src_depth
        if depth < 0 or source[depth : depth + 1] != (self.card,):
            raise RuleError(f"card {self.card} is not at depth {depth} of {self.src}")
        rest = source[:depth] + source[depth + 1 :]
        target = rest if self.dst == self.src else position.zones[self.dst]
        if not 0 <= self.dst_depth <= len(target):
            raise RuleError(f"{self.dst} has no depth {self.dst_depth}")
        position.zones[self.src] = rest
        position.zones[self.dst] = (*target[: self.dst_depth], self.card, *target[self.dst_depth :])

    def revert(self, position: Position) -> None:
        self.inverse().apply(position)

    def inverse(self) -> "MoveCard":
        return MoveCard(self.card, self.dst, self.dst_depth, self.src, self.src_depth)


Command = Move | SetTrack | SetFlag | MoveCard
