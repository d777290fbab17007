"""Where Undo, Redo and Restart turn go."""

from collections.abc import Iterable, Iterator

from sandtable.core.decision import CHANCE, DONE, INTERRUPT
from sandtable.core.history import By, HistoryEntry
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN


class UndoPoints:
    """One Undo or Redo passes over all the answers that one click or drag gave."""

    def __init__(self) -> None:
        self._joined: dict[int, HistoryEntry] = {}
        """By index, each answer that was given together with the one before it."""

    def join(self, match: Match, first: int) -> None:
        """Have one Undo take back all the answers since the cursor `first`."""
        self._joined = {index: entry for index, entry in self._joined.items() if index < first}
        for index in range(first + 1, match.cursor):
            if match.history[index].by == "person":
                self._joined[index] = match.history[index]

    def undo(self, match: Match) -> int | None:
        return next(self._stops(match, reversed(range(match.cursor))), None)

    def redo(self, match: Match) -> int | None:
        end = len(match.history)
        if match.cursor == end:
            return None
        return next(self._stops(match, range(match.cursor + 1, end)), end)

    def _stops(self, match: Match, indexes: Iterable[int]) -> Iterator[int]:
        by = _undone_one_by_one(match)
        for index in indexes:
            entry = match.history[index]
            if entry.by in by and self._joined.get(index) != entry:
                yield index


def restart_point(match: Match) -> int | None:
    """Just before a person's first choice in the running turn."""
    cursors = range(match.step_start, match.cursor)
    return next((index for index in cursors if match.history[index].by == "person"), None)


def missed_interrupt(match: Match, faction: str) -> int | None:
    """Where a person was passed over for an interrupt, if nothing has happened since.

    To seek there puts the question to them after all.
    """
    for index in reversed(range(match.cursor)):
        entry = match.history[index]
        if entry.faction == CHANCE or (entry.option is not None and entry.option != DONE):
            break
        if entry.faction == faction and entry.by == "auto":
            return index if match.purpose_at(index) == INTERRUPT else None
    return None


def _undone_one_by_one(match: Match) -> tuple[By, ...]:
    """At the window, Undo goes back over the bots' answers to a person's, if any person plays."""
    people = match.interactive and any(seat.who == HUMAN for seat in match.seats.values())
    return ("person",) if people else ("person", "bot")
