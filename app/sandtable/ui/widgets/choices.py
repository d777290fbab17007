"""A choice of one among a few, as buttons."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from sandtable.ui.widgets.button import Button, Tone


class Choices(QWidget):
    """Buttons of which at most one is down, in as many rows of `width` as they need."""

    def __init__(
        self,
        labels: Mapping[str, str],
        on_choice: Callable[[str], object],
        height: int = 32,
        width: int = 600,
    ) -> None:
        super().__init__()
        self.value = ""
        self.buttons = {
            key: Button(label, partial(self._choose, key, on_choice), Tone.QUIET, height=height)
            for key, label in labels.items()
        }
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        left = 0
        for button in self.buttons.values():
            if button.sizeHint().width() > left:
                row, left = QHBoxLayout(), width
                column.addLayout(row)
            left -= button.sizeHint().width() + 5
            button.setCheckable(True)
            row.addWidget(button)

    def select(self, value: str) -> None:
        self.value = value
        for key, button in self.buttons.items():
            button.setChecked(key == value)

    def _choose(self, key: str, on_choice: Callable[[str], object]) -> None:
        self.select(key)
        on_choice(key)
