"""Writes a study as CSV, a row as each game ends."""

import csv
from pathlib import Path
from typing import TextIO

from sandtable.cli.study.bot_games import GameOutcome, Study
from sandtable.files.writing import writing


class CsvWriter:
    """The file is opened at the first row, so a study that never starts spares an older one."""

    def __init__(self, path: Path, study: Study, factions: tuple[str, ...]) -> None:
        self._path = path
        self._study = study
        self._factions = factions
        self._file: TextIO | None = None

    def add(self, outcome: GameOutcome) -> None:
        row = self._row(outcome)
        with writing(self._path):
            if self._file is None:
                self._file = self._path.open(
                    "w", encoding="utf-8", errors="backslashreplace", newline=""
                )
                csv.writer(self._file).writerow(row.keys())
            csv.writer(self._file).writerow(row.values())
            self._file.flush()

    def close(self) -> None:
        if self._file:
            with writing(self._path):
                self._file.close()

    def _row(self, outcome: GameOutcome) -> dict[str, object]:
        study = self._study
        row: dict[str, object] = {
            "game": study.game,
            "scenario": _as_text(study.opening.title),
            "options": " ".join(study.options),
            "seed": outcome.seed,
            "winners": " ".join(outcome.winners),
        }
        for faction in self._factions:
            row[f"{faction}_seat"] = study.seats[faction].who
            row[f"{faction}_won"] = int(faction in outcome.winners)
            row[f"{faction}_score"] = outcome.scores[faction]
        return row | {
            "steps": outcome.steps,
            "decisions": outcome.decisions,
            "cpu_seconds": outcome.cpu_seconds,
        }


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
