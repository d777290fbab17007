"""The log in a window of its own, where it can be searched and filtered."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.models.log import LogFilter
from sandtable.ui.panels.log import LogView
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.hover_card import HoverCard
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.picker import Picker, by_label

_ANYWHERE = "Every space"


class LogWindow(QDialog):
    """It is not modal, and keeps up with the game."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        game, self._controller, self._space = controller.game, controller, ""
        self.setWindowTitle(f"{game.title}: the log")
        self.view = LogView(game)
        self.search = QLineEdit(placeholderText="Search the log", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the log")
        self.search.textChanged.connect(self._filter)
        names = {faction: game.about.faction(faction).short for faction in controller.status.seats}
        self.factions = Choices({"": "Everyone"} | names, lambda _: self._filter(), 26, 660)
        self.factions.select("")
        self.place = Button(_ANYWHERE, self._ask_for_space, Tone.QUIET, height=30)
        self.nothing = Label("Nothing in the log matches.", theme.sans(14), theme.MUTED)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.search, 1)
        top.addWidget(self.place)
        column.setContentsMargins(14, 14, 14, 14)
        column.addLayout(top)
        for widget in (self.factions, self.nothing):
            column.addWidget(widget)
        column.addWidget(self.view, 1)
        self.picker = Picker(self.view, optional=True)
        self.hover = HoverCard(self)
        self.view.pointed.connect(self.hover.offer_spot)
        size_dialog(self, 700, 640)
        controller.changed.connect(self.refresh)

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        self.search.setFocus()
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self.view.follow(self._controller, jump=False)
            self.nothing.setVisible(not self.view.log.rows)

    def _ask_for_space(self) -> None:
        names = {space.id: space.name for space in self._controller.game.board.spaces}
        self.picker.ask("Which space?", {"": _ANYWHERE} | by_label(names), self._choose_space)

    def _choose_space(self, space: str) -> None:
        self._space = space
        self.place.setText(self._controller.game.board[space].name if space else _ANYWHERE)
        self.place.tone = Tone.CHOSEN if space else Tone.QUIET
        self._filter()

    def _filter(self) -> None:
        words = tuple(self.search.text().casefold().split())
        self.view.log.set_filter(LogFilter(words, self.factions.value, self._space))
        self.refresh()
