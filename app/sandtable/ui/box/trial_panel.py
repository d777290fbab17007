"""The panel under the map that says what a bot's card or priorities do in the position shown."""

from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from sandtable.core.facts import Trial
from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.rows import RowsView


class TrialPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setFixedHeight(178)
        self._heading = Label("", theme.capitals(), theme.BRASS)
        self._heading.setMinimumWidth(1)
        self.again = Button("Roll again", None, Tone.QUIET, height=24)
        self.another = Button("Another position", None, Tone.QUIET, height=24)
        self.saved = Button("A saved game…", None, Tone.QUIET, height=24)
        self.lines = RowsView("What the bot does", _draw, scrolls=True)
        self.lines.setAutoFillBackground(False)
        head = QHBoxLayout()
        head.addWidget(self._heading, 1)
        for button in (self.again, self.another, self.saved):
            head.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 9, 10, 8)
        column.setSpacing(4)
        column.addLayout(head)
        column.addWidget(self.lines, 1)

    def show_trial(self, position: str, trial: Trial) -> None:
        self._heading.setText(f"Test position: {position}".upper())
        self.lines.rows.set_rows(
            [_Line(trial.outcome, True), *(_Line(w, False) for w in trial.working)]
        )


class _Line(NamedTuple):
    text: str
    is_outcome: bool

    def __str__(self) -> str:
        return self.text


def _draw(drawing: Drawing, line: _Line, _: int) -> int:
    font, ink = (theme.serif(17), theme.TEXT) if line.is_outcome else (theme.sans(13), theme.PROSE)
    return drawing.text(0, 1, drawing.width, line.text, font, ink) + 3
