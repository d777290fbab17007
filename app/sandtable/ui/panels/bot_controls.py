"""Pause, step and speed, shown while a bot plays."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.ui.basics import theme
from sandtable.ui.play.controller import PACES, Controller
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.labels import Label


class BotControls(QWidget):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.pause = Button("Pause", lambda: controller.set_paused(not controller.paused))
        self.pause.setMinimumWidth(96)
        self.step = Button("Step", controller.step)
        self.move_now = Button("Move now", controller.move_now, Tone.ANSWER)
        self.move_now.setToolTip("Have the bot play the best turn that it has found so far.")
        self.overrule = Button("Choose for it", controller.overrule)
        self.overrule.setToolTip("Make the bot's next choice yourself; it then goes on.")
        self.paces = {
            pace: Button(pace.name, partial(controller.set_pace, pace), height=26) for pace in PACES
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(5)
        row.addWidget(Label("Speed ", theme.sans(13), theme.MUTED))
        for button in self.paces.values():
            row.addWidget(button)
        row.addStretch(1)
        row.addWidget(self.move_now)
        row.addWidget(self.overrule)
        row.addWidget(self.step)
        row.addWidget(self.pause)
        controller.pacing_changed.connect(self._refresh)
        controller.thinking_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        paused = self._controller.paused
        self.move_now.setVisible(self._controller.thinking)
        self.overrule.setVisible(paused and not self._controller.game.secrets)
        self.pause.setText("Resume" if paused else "Pause")
        self.pause.tone = Tone.PRIMARY if paused else Tone.PLAIN
        for pace, button in self.paces.items():
            button.tone = Tone.CHOSEN if pace == self._controller.pace else Tone.QUIET
        self.update()
