"""Keeping the position as a scenario."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from sandtable.core.errors import InputError
from sandtable.ui.basics import theme
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.toggle import Toggle


class ScenarioForm(Floating):
    saved = Signal(str)
    """A sentence that says where it went."""

    def __init__(self, controller: Controller, over: QWidget) -> None:
        super().__init__(over, "Save as a scenario", 480)
        self._controller = controller
        self.name = QLineEdit(placeholderText="Title", maxLength=48)
        self.name.setAccessibleName("Title of the scenario")
        self.keep_deck = Toggle("Keep the deck's order", "Otherwise a whole deck is dealt afresh.")
        self.fault = Label("", theme.sans(13), theme.WARNING, wrap=True)
        self.save = Button("Save", self.confirm, Tone.PRIMARY)
        for widget in (self.name, self.keep_deck, self.fault):
            self.column.addWidget(widget)
        self.add_buttons(Button("Cancel", self.hide), self.save)

    def open(self) -> None:
        self._say("")
        self.name.setFocus()

    def confirm(self) -> None:
        title = self.name.text().strip()
        if not title:
            self._say("Give it a title.")
            return
        try:
            path = self._controller.session.save_scenario(title, self.keep_deck.isChecked())
        except InputError as error:
            self._say(str(error))
        else:
            self.hide()
            self.saved.emit(f"“{title}” is now in New Game. Its file is {path}.")

    def cancel(self) -> None:
        self.hide()

    def _say(self, fault: str) -> None:
        self.fault.setText(fault)
        self.fault.setVisible(bool(fault))
        self.present()
