"""The facts of a match: what was answered, and what followed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from sandtable.core.commands import Command
from sandtable.core.log import Line
from sandtable.core.position import Position

By = Literal["person", "bot", "auto"]


class Beat(NamedTuple):
    """One answer and all that followed, up to the next Decision or the end of the step.

    The beat that opens a step has no `option`. Chance's answers and formalities are `auto`.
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


def lines_of(beats: Iterable[Beat]) -> Iterator[Line]:
    for beat in beats:
        yield from beat.lines


def shared_length(first: Sequence[Beat], second: Sequence[Beat]) -> int:
    """How many beats two lines of play have in common before they part."""
    pairs = enumerate(zip(first, second, strict=False))
    parting = (index for index, (a, b) in pairs if a is not b and a != b)
    return next(parting, min(len(first), len(second)))


def step_ends(start: Position, beats: Sequence[Beat]) -> Iterator[Position]:
    """The position after each step, from the facts alone. The last step may be unfinished."""
    position = start.copy()
    for index, beat in enumerate(beats):
        if beat.option is None and index:
            yield position.copy()
        beat.apply(position)
    if beats:
        yield position
