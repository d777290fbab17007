"""The log of a match as an item model."""

from typing import NamedTuple

from sandtable.core.log import Line, merge
from sandtable.session.frames import Status
from sandtable.session.interface import Session
from sandtable.ui.models.rows import RowsModel


class LogRow(NamedTuple):
    line: Line
    open: bool = False
    """Whether a bot's working is shown."""

    def __str__(self) -> str:
        return self.line.text


class LogModel(RowsModel[LogRow]):
    """Holds the lines that one seat may read, with repeated moves joined."""

    def __init__(self) -> None:
        super().__init__()
        self.moments: list[int] = []
        """For each row, the cursor just after all that it tells of."""
        self._read = 0
        self._reader: object = None

    def follow(self, session: Session, status: Status, viewer: str | None) -> None:
        """Catch up with the game. Playing on reads only the new lines."""
        read, reader = (
            self._read,
            (viewer, status.rewinds, bool(status.result) and session.game.secrets),
        )
        if reader == self._reader:
            start = max(0, len(self.rows) - 1)  # the last line may merge with the first new one
            lines = [row.line for row in self.rows[start:]]
        else:
            read, start, lines, self.moments = 0, 0, [], []
        for moment, line in session.log(viewer, read):
            if lines and (both := merge(lines[-1], line)):
                lines[-1], self.moments[-1] = both, moment
            else:
                lines.append(line)
                self.moments.append(moment)
        kept = 0
        for row, line in zip(self.rows[start:], lines, strict=False):
            if row.line != line:
                break
            kept += 1
        self.set_rows([LogRow(line) for line in lines[kept:]], start + kept)
        self._read, self._reader = status.cursor, reader

    def toggle(self, number: int) -> None:
        row = self.rows[number]
        self.set_row(number, row._replace(open=not row.open))
