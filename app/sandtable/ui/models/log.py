"""The log of a match as an item model."""

from typing import NamedTuple

from sandtable.core.history import Beat, lines_of
from sandtable.core.log import Line, merged
from sandtable.core.match import Match
from sandtable.ui.models.rows import RowsModel


class LogRow(NamedTuple):
    line: Line
    open: bool = False
    """Whether a bot's working is shown."""

    def __str__(self) -> str:
        return self.line.text


class LogModel(RowsModel[LogRow]):
    def __init__(self) -> None:
        super().__init__()
        self._read = 0
        self._last: Beat | None = None

    def follow(self, match: Match) -> None:
        """Catch up with the match. Playing on reads only the new beats."""
        read = self._read
        if 0 < read <= match.cursor and match.history[read - 1] is self._last:
            start = max(0, len(self.rows) - 1)  # the last line may merge with the first new one
            tail = [row.line for row in self.rows[start:]]
            lines = merged([*tail, *lines_of(match.history[read : match.cursor])])
        else:
            start, lines = 0, match.log()
        kept = 0
        for row, line in zip(self.rows[start:], lines, strict=False):
            if row.line != line:
                break
            kept += 1
        self.set_rows([LogRow(line) for line in lines[kept:]], start + kept)
        self._read = match.cursor
        self._last = match.history[match.cursor - 1] if match.cursor else None

    def toggle(self, number: int) -> None:
        row = self.rows[number]
        self.set_row(number, row._replace(open=not row.open))
