"""The bar across the top: menus, what is being played, and whether it is saved."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QSizePolicy, QWidget

from sandtable.core.wording import counted
from sandtable.files.changes import changes
from sandtable.ui.basics import theme
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label


class HeaderBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(36)
        self.menus = QMenuBar()
        self.menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._title = Label("", theme.serif(20))
        self._progress = Label("", theme.sans(14), theme.MUTED)
        self.saved = Label("", theme.sans(13), theme.MUTED)
        self.corrections = Button("Corrections", None, Tone.CHOSEN, height=22)
        self.corrections.setToolTip(
            "This game is played with an owner's corrections. Click to see them."
        )
        self.corrections.hide()
        self.hosting = Label("", theme.sans(13), theme.GOLD)
        self._docked: QWidget | None = None
        row = self._row = QHBoxLayout(self)
        row.setContentsMargins(14, 0, 14, 1)
        row.setSpacing(10)
        row.addWidget(Label("SANDTABLE", theme.serif(17, 600, 2.6), theme.BRASS))
        row.addWidget(self.menus)
        row.addStretch(1)
        row.addWidget(self._title)
        row.addWidget(self._progress)
        row.addWidget(self.corrections)
        row.addStretch(3)
        row.addWidget(self.hosting)
        row.addWidget(self.saved)

    def dock(self, widget: QWidget | None) -> None:
        """Show a table's own controls at the right, in place of any others."""
        if widget is self._docked:
            return
        if self._docked:
            self._docked.hide()
            self._row.removeWidget(self._docked)
        if widget:
            self._row.addWidget(widget)
            widget.show()
        self._docked = widget

    def show_frame(self, controller: Controller | None) -> None:
        made = len(changes(controller.game)) if controller else 0
        if made:
            self.corrections.setText(counted(made, "correction"))
        self.corrections.setVisible(made > 0)
        if controller is None:
            for label in (self._title, self._progress, self.saved):
                label.clear()
            return
        self._title.setText(controller.game.title)
        # Over a network, the buttons for the players and the chat leave no room for the scenario.
        parts = (controller.status.scenario * controller.local, controller.display.progress)
        self._progress.setText(" · ".join(filter(None, parts)))
        fault = controller.status.save_fault
        status = "Not saved: use Game › Save" if fault else "Saved automatically"
        if (
            status := f"●  {status}"
            if controller.status.autosave and controller.status.begun
            else ""
        ) != self.saved.text():
            self.saved.setText(status)
            self.saved.set_colour(theme.WARNING if fault else "#86b497")
        self.saved.setToolTip(fault)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.colour(theme.NIGHT))
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.colour(theme.EDGE))
