"""Asks who plays which faction's steps when a lesson is taken together."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label

_LONGEST_NAME = 24


class NamesDialog(QDialog):
    named = Signal(object)
    """A name, which may be empty, for each faction."""

    def __init__(self, parent: QWidget, game: Game, names: Mapping[str, str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Teach friends")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = QFormLayout(self)
        form.setContentsMargins(20, 14, 20, 16)
        form.setSpacing(9)
        form.addRow(Label("Teach friends", theme.serif(24)))
        about = (
            "Give each person a faction, and the lesson will say whose move it is. "
            "At the end you can play on together, with bots for the factions left blank."
        )
        form.addRow(Label(about, theme.sans(14), theme.PROSE, wrap=True))
        self.fields: dict[str, QLineEdit] = {}
        for faction in game.factions:
            field = QLineEdit(names.get(faction, ""), maxLength=_LONGEST_NAME)
            field.setPlaceholderText("Name")
            field.returnPressed.connect(self.accept)
            form.addRow(game.about.faction(faction).name, field)
            self.fields[faction] = field
        self.ok = Button("Use these names", self.accept, Tone.PRIMARY)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(Button("Cancel", self.reject))
        buttons.addWidget(self.ok)
        form.addRow(buttons)
        self.setMinimumWidth(420)

    def accept(self) -> None:
        self.named.emit({faction: each.text().strip() for faction, each in self.fields.items()})
        super().accept()
