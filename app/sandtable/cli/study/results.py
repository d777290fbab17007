"""The files that a study leaves: saves, a CSV and a plot."""

import os
import tempfile
from pathlib import Path

from sandtable.cli.study import extras
from sandtable.cli.study.bot_games import FinishedGame
from sandtable.cli.study.csv_writer import CsvWriter
from sandtable.cli.study.tally import StudyTally
from sandtable.core.errors import InputError
from sandtable.files.saves import SUFFIX
from sandtable.files.writing import write_atomically, writing

_PICTURES = (".png", ".svg", ".pdf")


class Results:
    """Whatever could not be written is refused now, and not after hours of play."""

    def __init__(
        self, tally: StudyTally, *, saves: Path | None, csv: Path | None, plot: Path | None
    ) -> None:
        if plot:
            if plot.suffix.lower() not in _PICTURES:
                raise InputError(f"--plot {plot}: the name must end in .png, .svg or .pdf.")
            extras.require("--plot", "matplotlib", "plot")
        if csv and plot and os.path.realpath(csv) == os.path.realpath(plot):
            raise InputError(f"--csv and --plot both name {plot}.")
        if saves:
            with writing(saves):
                saves.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=saves).close()
        for path in filter(None, (csv, plot)):
            _try_writing(path)
        self._tally = tally
        self._saves = saves
        self._csv = CsvWriter(csv, tally.study, tally.factions) if csv else None
        self._plot = plot

    def add(self, played: FinishedGame) -> None:
        if self._saves and played.save:
            name = f"{self._tally.game.id}-{played.outcome.seed}{SUFFIX}"
            write_atomically(self._saves / name, played.save)
        if self._csv:
            self._csv.add(played.outcome)

    def finish(self) -> None:
        if self._csv:
            self._csv.close()
        if self._plot and self._tally.games:
            from sandtable.cli.study.plot import picture

            data = picture(self._tally, self._plot.suffix.lower().removeprefix("."))
            with writing(self._plot):
                self._plot.write_bytes(data)


def _try_writing(path: Path) -> None:
    """Leaves the file as it was, or absent."""
    with writing(path):
        if path.is_fifo():  # closing it would end its reader
            return
        existed = path.exists()
        path.open("ab").close()
        if not existed:
            path.resolve().unlink()
