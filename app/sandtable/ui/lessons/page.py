"""The words of one step of a lesson."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.labels import Label


class PageText(QScrollArea):
    """Scrolls only in a window that is smaller than lessons are written for."""

    def __init__(self) -> None:
        super().__init__()
        self.title = Label("", theme.serif(21), wrap=True)
        self.body = Label("", theme.sans(14), "#ddd9c8", wrap=True)
        self.body.setTextFormat(Qt.TextFormat.RichText)
        self.heading = Label("", theme.sans(12, 700), theme.PALE_CYAN, wrap=True)
        self.lines: list[Label] = []
        self._task = QFrame()
        self._task.setObjectName("task")
        self._rows = QVBoxLayout(self._task)
        self._rows.setContentsMargins(8, 3, 6, 4)
        self._rows.setSpacing(0)
        self._rows.addWidget(self.heading)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 2)
        column.setSpacing(1)
        column.addWidget(self.title)
        column.addWidget(self.body)
        column.addStretch(1)
        column.addWidget(self._task)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_page(
        self, title: str, body: str, heading: str, lines: Sequence[tuple[str, str]]
    ) -> None:
        """Only `body` is markup. Each line of the task comes with its colour."""
        if title != self.title.text():
            self.verticalScrollBar().setValue(0)
        self.title.setText(title)
        self.body.setText(body)
        self.heading.setText(heading)
        self._task.setVisible(bool(heading))
        while len(self.lines) < len(lines):
            self.lines.append(Label("", theme.sans(14, 600), wrap=True))
            self._rows.addWidget(self.lines[-1])
        for number, label in enumerate(self.lines):
            text, colour = lines[number] if number < len(lines) else ("", theme.TEXT)
            label.setText(text)
            label.set_colour(colour)
            label.setVisible(bool(text))
