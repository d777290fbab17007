"""A small form that asks for one line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label


class TextQuestion(Floating):
    def __init__(self, over: QWidget, title: str, note: str, action: str, longest: int) -> None:
        super().__init__(over, title, 480)
        self._answer: Callable[[str], object] = str
        self.field = QLineEdit(maxLength=longest)
        self.field.setAccessibleName(title)
        self.field.returnPressed.connect(self.confirm)
        self.ok = Button(action, self.confirm, Tone.PRIMARY)
        self.column.addWidget(Label(note, theme.sans(13), theme.MUTED, wrap=True))
        self.column.addWidget(self.field)
        self.add_buttons(Button("Cancel", self.cancel), self.ok)

    def ask(self, answer: Callable[[str], object], text: str = "") -> None:
        self._answer = answer
        self.field.setText(text)
        self.field.selectAll()
        self.present()
        self.field.setFocus()

    def confirm(self) -> None:
        self.hide()
        self._answer(self.field.text().strip())

    def cancel(self) -> None:
        self.hide()
