"""The column of settings that takes the place of the cards and the log in edit mode."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from sandtable.session.editing import Adjustable
from sandtable.session.requests import ChangeSetting
from sandtable.ui.basics import theme
from sandtable.ui.board.view import BoardView
from sandtable.ui.edit.rows import SettingKey, draw_setting, rows_for
from sandtable.ui.edit.scenario_form import ScenarioForm
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.mode import Mode
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label
from sandtable.ui.widgets.picker import Picker, by_label
from sandtable.ui.widgets.rows import RowsView

EDITING = Mode("edit", "Edit mode", "Drag any piece, or click a space to set what is in it.")
FIRST_CARDS = Mode("edit", "Beside the cardboard", "Set the first cards to those on your table.")
_SECRETS = "The settings show every hand and every hidden piece."


class Editor(QWidget):
    place_chosen = Signal(object)
    """The spaces to ring: the one whose settings are shown, or none."""

    def __init__(self, controller: Controller, board: BoardView) -> None:
        super().__init__()
        self._controller = controller
        self._settings: list[Adjustable] = []
        self.place = ""
        self.picker = Picker(board, optional=True)
        self.form = ScenarioForm(controller, board)
        self.list = RowsView("Settings", partial(draw_setting, controller.game), scrolls=True)
        self.list.pressed_spot.connect(self._press)
        self.picker.gives_focus_to = self.list
        self.table = Button("Off the map", partial(self.show_place, ""), Tone.QUIET, height=28)
        self.space = Button("A space…", self._ask_for_space, Tone.QUIET, height=28)
        self.warning = Label(_SECRETS, theme.sans(14), theme.WARNING, wrap=True)
        self.reveal = Button("Show them anyway", self._reveal)
        self._guarded = False
        self._title = Label("", theme.serif(22), wrap=True)
        tabs = QHBoxLayout()
        tabs.addWidget(self.table)
        tabs.addWidget(self.space)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 6, 6)
        column.addLayout(tabs)
        column.addWidget(self._title)
        column.addWidget(self.warning)
        column.addWidget(self.reveal)
        column.addWidget(self.list, 1)
        self.strip = QWidget()
        """The controls for the bar under the map."""
        self.note = Label("", theme.sans(13), theme.MUTED, wrap=True)
        self.keep = Button("Save as a scenario…", self.form.open, height=36)
        self.done = Button("Done", partial(controller.set_mode, None), Tone.PRIMARY, height=36)
        self.done.setMinimumWidth(96)
        row = QHBoxLayout(self.strip)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.note, 1)
        row.addWidget(self.keep)
        row.addWidget(self.done)
        self.strip.setFixedHeight(36)

    def open(self, mode: Mode = EDITING) -> None:
        self.place, self._guarded = "", self._controller.game.secrets
        self._controller.set_mode(mode)

    def show_place(self, place: str) -> None:
        self.place = place
        self.list.scroll_to(0)
        self.refresh()

    def refresh(self) -> None:
        controller = self._controller
        if controller.editing:
            self._settings = controller.session.settings(self.place)
            self.list.rows.set_rows([] if self._guarded else rows_for(self._settings))
            self.warning.setVisible(self._guarded)
            self.reveal.setVisible(self._guarded)
            self._title.setText(self._place_name() or "Around the table")
            for button, down in ((self.table, not self.place), (self.space, self.place)):
                button.tone = Tone.CHOSEN if down else Tone.QUIET
            self.note.setText(self._note())
            self.place_chosen.emit([self.place])
            self.update()
        elif not self.isHidden():
            self.picker.hide()
            self.form.hide()
            self.place_chosen.emit([])
        self.setVisible(controller.editing)
        self.strip.setVisible(controller.editing)

    def _reveal(self) -> None:
        self._guarded = False
        self.refresh()

    def _note(self) -> str:
        if self._controller.status.turn_begun:
            return "This is how the turn in progress began. Any change begins it again."
        return "Shift-drag moves a whole stack. Each change is logged, and can be undone."

    def _place_name(self) -> str:
        return self._controller.display.spaces[self.place].name if self.place else ""

    def _ask_for_space(self) -> None:
        names = {space: shown.name for space, shown in self._controller.display.spaces.items()}
        self.picker.ask("Which space?", by_label(names), self.show_place)

    def _press(self, key: SettingKey) -> None:
        setting = self._settings[key.number]
        if not key.by:
            values = {str(number): label for number, label in enumerate(setting.values)}
            self.picker.ask(setting.name, values, lambda value: self._set(key, setting, int(value)))
        elif 0 <= setting.chosen + key.by < len(setting.values):
            self._set(key, setting, setting.chosen + key.by)

    def _set(self, key: SettingKey, setting: Adjustable, value: int) -> None:
        """The list of values may have stayed open while the position changed."""
        if value != setting.chosen and self._settings[key.number : key.number + 1] == [setting]:
            self._controller.change(ChangeSetting(self.place, key.number, value))
