"""The facts of a match: what was answered, and what followed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from sandtable.core.commands import Command
from sandtable.core.log import Line
from sandtable.core.position import Position

By = Literal["person", "bot", "auto"]


class HistoryEntry(NamedTuple):
    """One answer and all that followed, up to the next Decision or the end of the step.

    The entry that opens a step has no `option`. Chance's answers and formalities are `auto`.
    """

    option: str | None
    faction: str
    by: By
    commands: tuple[Command, ...]
    lines: tuple[Line, ...]

    def apply(self, position: Position) -> None:
        for command in self.commands:
            command.apply(position)

    def revert(self, position: Position) -> None:
        for command in reversed(self.commands):
            command.revert(position)


def lines_of(entries: Iterable[HistoryEntry]) -> Iterator[Line]:
    for entry in entries:
        yield from entry.lines


def shared_length(first: Sequence[HistoryEntry], second: Sequence[HistoryEntry]) -> int:
    """How many entries two lines of play have in common before they part."""
    pairs = enumerate(zip(first, second, strict=False))
    parting = (index for index, (a, b) in pairs if a is not b and a != b)
    return next(parting, min(len(first), len(second)))


def step_ends(start: Position, entries: Sequence[HistoryEntry]) -> Iterator[Position]:
    """The position after each step, from the facts alone. The last step may be unfinished."""
    position = start.copy()
    for index, entry in enumerate(entries):
        if entry.option is None and index:
            yield position.copy()
        entry.apply(position)
    if entries:
        yield position
