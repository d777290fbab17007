"""The log as a history: a row for each turn, which opens to its details and then to the reasons."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sandtable.core.game import Game
from sandtable.core.log import Line, merge, title_of
from sandtable.core.seats import HUMAN
from sandtable.session.frames import LogEntry, Status
from sandtable.session.interface import Session
from sandtable.ui.models.rows import RowsModel

Key = tuple[int, ...]
"""A turn's number, then -1 for its reasons, and then the number of one of those."""


class LogRow(NamedTuple):
    kind: Literal["heading", "turn", "line", "reasons"]
    line: Line
    cursor: int
    """Just after all that it tells of."""
    key: Key = ()
    """What a click opens or closes, if anything."""
    open: bool = False
    spoken: str = ""
    found: bool = False
    """Whether it is a line that the search asks for."""

    def __str__(self) -> str:
        return self.spoken or self.line.text


class LogFilter(NamedTuple):
    words: tuple[str, ...] = ()
    faction: str = ""
    space: str = ""


@dataclass(slots=True)
class _Group:
    """A heading, a remark, or what one faction did in one turn."""

    turn: int
    faction: str
    entries: list[LogEntry] = field(default_factory=list)
    first_row: int = 0

    def hand_over(self, faction: str) -> list[LogEntry]:
        """Take out the reasons of another faction with which it ends."""
        taken: list[LogEntry] = []
        while (last := self.entries[-1].line).style == "reason" and last.faction == faction:
            taken.insert(0, self.entries.pop())
        return taken


class LogModel(RowsModel[LogRow]):
    """The newest turn is open, and the others are closed until they are clicked."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.entries: list[LogEntry] = []
        """Every line that the seat may read, with repeated moves joined."""
        self.filter = LogFilter()
        self._game = game
        self._groups: list[_Group] = []
        self._chosen: dict[Key, bool] = {}
        self._read = 0
        self._reader: object = None

    def follow(self, session: Session, status: Status, viewer: str | None) -> None:
        """Catch up with the game. Playing on reads only the new lines."""
        watching = all(seat.who != HUMAN for seat in status.seats.values())
        reader = viewer, status.rewinds, self._game.secrets and (watching or bool(status.result))
        if afresh := reader != self._reader:
            self.entries, self._groups, self._chosen, self._read = [], [], {}, 0
        first = max(0, len(self._groups) - 2)
        new = session.log(viewer, self._read) if status.cursor != self._read else []
        for entry in new:
            self._add(entry)
        self._read, self._reader = status.cursor, reader
        if new or afresh:
            self._rebuild(first)

    def set_filter(self, wanted: LogFilter) -> None:
        self.filter, self._chosen = wanted, {}
        self._rebuild(0)

    def toggle(self, number: int) -> None:
        row = self.rows[number]
        self._chosen[row.key] = not row.open
        self._rebuild(row.key[0])

    def row_at(self, cursor: int) -> int:
        """The row that tells of a moment, or -1 for the set-up."""
        if not self.entries or cursor < self.entries[0].cursor:
            return -1
        begun = [n for n, group in enumerate(self._groups) if group.entries[0].cursor <= cursor]
        first = self._groups[begun[-1]].first_row
        inside = (n for n in range(first + 1, len(self.rows)) if self.rows[n].cursor <= cursor)
        return min(
            len(self.rows) - 1,
            max((n for n in inside if self.rows[n].kind == "line"), default=first),
        )

    def _add(self, entry: LogEntry) -> None:
        line, last = entry.line, self._groups[-1] if self._groups else None
        if self.entries and (both := merge(self.entries[-1].line, line)):
            self.entries[-1] = entry._replace(line=both)
        else:
            self.entries.append(entry)
        if line.style == "card" and line.text == self._last_heading():
            return  # an edit or a change of seats has begun the card's first turn again
        if _stands_alone(line):
            self._groups.append(_Group(-1, line.faction, [entry]))
            return
        acted = last is not None and any(each.line.style == "action" for each in last.entries)
        another = last and line.style == "action" and acted and line.faction != last.faction
        if last is None or last.turn != entry.turn or another:
            # A bot gives the reason for its first move before the move has a heading.
            early = last.hand_over(line.faction) if last and last.turn == entry.turn else []
            self._groups.append(last := _Group(entry.turn, line.faction, early))
        elif line.style == "action":
            last.faction = line.faction
        last.entries.append(entry)

    def _last_heading(self) -> str:
        lines = (group.entries[0].line for group in reversed(self._groups))
        return next((line.text for line in lines if line.style == "card"), "")

    def _rebuild(self, first: int) -> None:
        start = self._groups[first].first_row if first else 0
        rows: list[LogRow] = []
        for number in range(first, len(self._groups)):
            self._groups[number].first_row = start + len(rows)
            rows += self._rows_of(number)
        self.set_rows(rows, start)

    def _rows_of(self, number: int) -> Iterator[LogRow]:
        group, filtered = self._groups[number], self.filter != LogFilter()
        if filtered and not self._admits(group):
            return
        if group.turn < 0:
            [entry] = group.entries
            yield LogRow(
                "heading" if entry.line.style == "card" else "line", entry.line, entry.cursor
            )
            return
        told = _joined([each for each in group.entries if each.line.style != "reason"])
        reasons = [each for each in group.entries if each.line.style == "reason"]
        actions = [each.line for each in told if each.line.style == "action"]
        if not told and not reasons:
            return
        lead = actions[0] if actions else (told or reasons)[0].line
        if len(actions) <= 1:  # its title is all that the one action line would say
            told = [each for each in told if each.line is not lead]
        spaces = tuple(dict.fromkeys(s for each in group.entries for s in each.line.spaces))
        title = lead._replace(text=title_of(actions) or lead.text, spaces=spaces, working=())
        newest = number == len(self._groups) - 1
        searching = bool(self.filter.words or self.filter.space)
        key: Key = (number,) if told or reasons else ()
        is_open, end = self._chosen.get(key, newest or searching), group.entries[-1].cursor
        who = (
            self._game.about.faction(lead.faction).name
            if lead.faction in self._game.factions
            else ""
        )
        yield LogRow("turn", title, end, key, is_open, f"{who}: {title.text}" if who else "")
        if is_open:
            yield from (self._line(each) for each in told)
            yield from self._reasons(number, reasons)

    def _reasons(self, number: int, reasons: list[LogEntry]) -> Iterator[LogRow]:
        if not reasons:
            return
        words = self.filter.words
        wanted = bool(words) and any(_has(words, each.line.text) for each in reasons)
        is_open = self._chosen.get((number, -1), wanted)
        yield LogRow(
            "reasons", Line("Why the bot did this"), reasons[-1].cursor, (number, -1), is_open
        )
        for place, each in enumerate(reasons if is_open else ()):
            key: Key = (number, -1, place) if each.line.working else ()
            yield self._line(each, key)

    def _line(self, entry: LogEntry, key: Key = ()) -> LogRow:
        words, _, space = self.filter
        found = _has(words, entry.line.text) if words else space in entry.line.spaces
        is_open = self._chosen.get(key, False)
        return LogRow("line", entry.line, entry.cursor, key, is_open, found=found)

    def _admits(self, group: _Group) -> bool:
        words, faction, space = self.filter
        lines = [each.line for each in group.entries]
        return (
            faction in ("", group.faction)
            and (not space or any(space in line.spaces for line in lines))
            and _has(words, " ".join(line.text for line in lines))
        )


def _stands_alone(line: Line) -> bool:
    """A heading, or a remark about the game that belongs to no faction's turn."""
    return line.style == "card" or line.is_remark


def _has(words: tuple[str, ...], text: str) -> bool:
    return all(word in text.casefold() for word in words)


def _joined(entries: list[LogEntry]) -> list[LogEntry]:
    """Like moves are joined even if other moves came between them."""
    joined: list[LogEntry] = []
    for entry in entries:
        for index in reversed(range(len(joined))):
            if both := merge(joined[index].line, entry.line):
                joined[index] = entry._replace(line=both)
                break
            if not joined[index].line.many:
                joined.append(entry)
                break
        else:
            joined.append(entry)
    return joined
