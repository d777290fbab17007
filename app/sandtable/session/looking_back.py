"""Finding one's way in the history of a match."""

from collections.abc import Collection, Sequence

from sandtable.core.commands import Move
from sandtable.core.decision import DONE
from sandtable.core.errors import InputError
from sandtable.core.history import HistoryEntry, shared_length
from sandtable.core.match import EDIT, Match
from sandtable.session.frames import BranchSummary, LogEntry
from sandtable.session.seating import reseat
from sandtable.session.visibility import Visible

_MOST_BRANCHES = 200
"""The newest are listed, of the thousands that a program's trials can leave in a save."""


def log_since(match: Match, visible: Visible, since: int) -> list[LogEntry]:
    found, turn = [], match.opening_before(min(since, match.cursor))
    for index, entry in enumerate(match.history[since : match.cursor], since):
        turn = index if entry.option in (None, EDIT) else turn
        found += [LogEntry(index + 1, line, turn) for line in visible.lines(entry)]
    return found


def last_turn(match: Match, factions: Collection[str]) -> int:
    entries = reversed(list(enumerate(match.history[: match.cursor], 1)))
    return next((n for n, each in entries if each.by == "person" and each.faction in factions), 0)


def choice_from(match: Match, cursor: int) -> int | None:
    places = range(cursor, match.cursor)
    return next((index for index in places if match.history[index].by != "auto"), None)


def seek(match: Match, cursor: int) -> None:
    check_stopping_place(match, cursor)
    match.seek(cursor)


def check_stopping_place(match: Match, cursor: int) -> None:
    """Play can stand only at a choice, a chance to interrupt that went by, or its latest point."""
    entry = match.history[cursor] if 0 <= cursor < len(match.history) else None
    if cursor != len(match.history) and not (
        entry and (entry.by != "auto" or entry.option == DONE)
    ):
        raise InputError("Play cannot be taken up at that moment.")


def moves_between(match: Match, visible: Visible, before: int, now: int) -> tuple[Move, ...]:
    """The moves that a seat may watch on the way from one cursor to another, even backwards."""
    entries = match.history[min(before, now) : max(before, now)]
    moves = [move for entry in entries for move in visible.moves(entry)]
    return tuple(moves if now >= before else (move.inverse() for move in reversed(moves)))


def summaries(match: Match, visible: Visible) -> list[BranchSummary]:
    found = []
    for number, branch in list(enumerate(match.branches))[-_MOST_BRANCHES:]:
        line = branch.history()
        fork = shared_length(match.history, line)
        found.append(BranchSummary(number, fork, _describe(line, fork, visible)))
    return found


def switch(match: Match, number: int) -> None:
    """The seats stay as they are, even if that line of play was left before they changed."""
    if not 0 <= number < len(match.branches):
        raise InputError("There is no such line of play.")
    match.switch(list(match.branches)[number])
    reseat(match, {})


def _describe(line: Sequence[HistoryEntry], fork: int, visible: Visible) -> str:
    """Where a line of play leaves this one, what was done instead, and how far it got."""
    before = (each for entry in reversed(line[:fork]) for each in [*visible.lines(entry)][::-1])
    after = (each for entry in line[fork:] for each in visible.lines(entry))
    where = next((each.text for each in before if each.style == "card"), "The start")
    told = (each.text for each in after if each.style not in ("card", "reason"))
    instead = next(told, "").rstrip(".")
    choices = sum(entry.by != "auto" for entry in line[fork:])
    length = f"{choices} choice{'s' * (choices != 1)}"
    return f"{where}: {instead} ({length})" if instead else f"{where} ({length})"
