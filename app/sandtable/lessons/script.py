"""The answers that a step accepts, some of them in any order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sandtable.core.decision import DONE


@dataclass(frozen=True, slots=True)
class AnyOrder:
    """Every part is to be played, and one that is begun is finished before the next."""

    parts: tuple["Path", ...]


Path = tuple[str | AnyOrder, ...]


@dataclass(frozen=True, slots=True)
class Script:
    """What is left to play. Parts that begin alike leave several ways open."""

    ways: tuple[Path, ...]

    @property
    def finished(self) -> bool:
        return () in self.ways

    @property
    def wanted(self) -> tuple[str, ...]:
        """The answers that may come next, the author's first."""
        return tuple(dict.fromkeys(answer for way in self.ways for answer, _ in _openings(way)))

    def after(self, answers: Iterable[str]) -> "Script":
        """What is left after these answers. It wants nothing if they stray from every way."""
        ways = self.ways
        for given in answers:
            rests = (rest for way in ways for answer, rest in _openings(way) if answer == given)
            ways = tuple(dict.fromkeys(rests))
        return Script(ways)

    def times(self, answer: str) -> int:
        """How often in a row an answer may be given. Each `done` ends a different thing."""
        rest = self.after([answer])
        if not rest.ways:
            return 0
        return 1 if answer == DONE else 1 + rest.times(answer)

    def admit(self, gesture: Sequence[str]) -> tuple[str, ...]:
        """The answers to take of those that one click or drag gave: none, if it was a wrong one.

        A gesture that only brings too many of the right thing is cut down to size.
        """
        kept = next((n for n in range(len(gesture)) if not self.after(gesture[: n + 1]).ways), None)
        if kept is None or set(gesture[kept:]) <= set(gesture[:kept]):
            return tuple(gesture[:kept])
        return ()


def _openings(path: Path) -> Iterator[tuple[str, Path]]:
    """Each answer that can begin a path, with what then remains of it."""
    if not path:
        return
    head, tail = path[0], path[1:]
    if isinstance(head, str):
        yield head, tail
        return
    for part in dict.fromkeys(head.parts):
        at = head.parts.index(part)
        others = head.parts[:at] + head.parts[at + 1 :]
        later = (AnyOrder(others), *tail) if others else tail
        for answer, rest in _openings(part):
            yield answer, rest + later
