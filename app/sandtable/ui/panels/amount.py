"""One slider for a long run of numbers, with what the chosen number would do."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from sandtable.core.decision import Option
from sandtable.core.game import Game
from sandtable.session.frames import Prompt
from sandtable.ui.basics import theme
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.widgets.button import Tone
from sandtable.ui.widgets.drawing import CENTRE, Drawing
from sandtable.ui.widgets.scrubber import Scrubber

_BUTTON, _FIGURE, _LONGEST = 130, 56, 520


class Amount(QObject):
    """Its widgets are the prompt bar's own. `adopt` connects its button to the bar."""

    changed = Signal()

    def __init__(self, game: Game, bar: QWidget, adopt: Callable[[OptionButton], None]) -> None:
        super().__init__(bar)
        self._game = game
        self.options: tuple[Option, ...] = ()
        self.slider = Scrubber("Amount")
        self.slider.setParent(bar)
        self.slider.valueChanged.connect(self._follow)
        self.button = OptionButton("Confirm")
        adopt(self.button)
        self.button.hide()

    def show_prompt(self, prompt: Prompt | None) -> None:
        options = tuple(prompt.options) if prompt and prompt.suggested else ()
        self.slider.setVisible(bool(options))
        if options == self.options:
            return
        self.options = ()  # the slider's own signals mean nothing until it has been set
        if prompt and options:
            steps = enumerate(pairwise(each.note for each in options), 1)
            self.slider.ticks = [number for number, (old, new) in steps if old != new]
            self.slider.setMaximum(len(options) - 1)
            self.slider.setValue([each.id for each in options].index(prompt.suggested))
            self.options = options
            self._label()

    def reveal(self, option: str) -> None:
        if option in (ids := [each.id for each in self.options]):
            self.slider.setValue(ids.index(option))

    def arrange(self, drawing: Drawing, area: QRect) -> None:
        option, x, y = self.button.option, area.x(), area.y()
        length = min(_LONGEST, area.width() - _BUTTON - _FIGURE - 30)
        figure = QRect(x, y, _FIGURE, 40)
        drawing.box(figure, theme.PANEL, theme.BRASS)
        drawing.line(figure, option.id, theme.sans(24, 700), theme.GOLD, CENTRE)
        self.slider.setGeometry(x + _FIGURE + 10, y + 6, length, 24)
        self.button.setGeometry(area.right() - _BUTTON + 1, y, _BUTTON, 40)
        how = "Drag the slider. Each mark under it is an amount at which the odds change."
        y = drawing.text(
            x, y + 46, area.width(), how * bool(self.slider.ticks), theme.sans(13), theme.MUTED
        )
        drawing.text(x, y + 5, area.width(), option.note, theme.sans(15, 600), theme.TEXT)

    def _label(self) -> None:
        self.button.offer(self._game, self.options[self.slider.value()], Tone.PRIMARY, 40)

    def _follow(self) -> None:
        if self.options:
            self._label()
            self.changed.emit()
