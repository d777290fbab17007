"""The log of a match as an item model."""

from typing import NamedTuple

from sandtable.core.history import Beat
from sandtable.core.log import Line, merge, seen_by
from sandtable.core.match import Match
from sandtable.ui.models.rows import RowsModel


class LogRow(NamedTuple):
    line: Line
    open: bool = False
    """Whether a bot's working is shown."""

    def __str__(self) -> str:
        return self.line.text


class LogModel(RowsModel[LogRow]):
    """Holds the lines of `match.log_for(viewer)`."""

    def __init__(self) -> None:
        super().__init__()
        self.moments: list[int] = []
        """For each row, the cursor just after all that it tells of."""
        self._read = 0
        self._last: Beat | None = None
        self._reader: tuple[str | None, bool] = (None, False)

    def follow(self, match: Match, viewer: str | None = None) -> None:
        """Catch up with the match. Playing on reads only the new beats."""
        read, reader = self._read, (viewer, match.over and match.game.secrets)
        onward = 0 < read <= match.cursor and match.history[read - 1] is self._last
        if onward and reader == self._reader:
            start = max(0, len(self.rows) - 1)  # the last line may merge with the first new one
            lines = [row.line for row in self.rows[start:]]
        else:
            read, start, lines, self.moments = 0, 0, [], []
        for moment, beat in enumerate(match.history[read : match.cursor], read + 1):
            for line in beat.lines if match.over else seen_by(beat.lines, viewer):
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
        self._read, self._reader = match.cursor, reader
        self._last = match.history[match.cursor - 1] if match.cursor else None

    def toggle(self, number: int) -> None:
        row = self.rows[number]
        self.set_row(number, row._replace(open=not row.open))
