"""Where Undo, Redo and Restart turn go."""

from sandtable.core.decision import CHANCE, DONE, INTERRUPT
from sandtable.core.history import By, HistoryEntry
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN


class UndoPoints:
    def __init__(self) -> None:
        self._bundle: tuple[int, HistoryEntry] | None = None
        """Where some answers that were given as one began, and the last of them."""

    def join(self, match: Match, first: int) -> None:
        """Have one Undo take back all the answers since the cursor `first`."""
        if (last := match.last_choice(("person",))) is not None and last > first:
            self._bundle = first, match.history[last]

    def undo(self, match: Match) -> int | None:
        point, bundle = match.last_choice(_undone_one_by_one(match)), self._bundle
        if point is not None and bundle and match.history[point] is bundle[1]:
            return bundle[0]
        return point

    def redo(self, match: Match) -> int | None:
        return match.next_choice(_undone_one_by_one(match))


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
            asked = match.decision_at(index)
            return index if asked and asked.purpose == INTERRUPT else None
    return None


def _undone_one_by_one(match: Match) -> tuple[By, ...]:
    """At the window, Undo goes back over the bots' answers to a person's, if any person plays."""
    people = match.interactive and any(seat.who == HUMAN for seat in match.seats.values())
    return ("person",) if people else ("person", "bot")
