"""The window's one kind of button, in a few tones."""

from collections.abc import Callable
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QEnterEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sandtable.ui.basics import theme
from sandtable.ui.basics.sprites import sprite
from sandtable.ui.widgets.drawing import CENTRE, Drawing, Fill, brush, picture_width, width_of


class Tone(Enum):
    """A fill, an edge and a text colour."""

    PLAIN = (("#33444a", theme.RAISED), theme.TRAY, theme.TEXT)
    PRIMARY = ((theme.GILT, "#c99f4c"), theme.GILT, "#241a0e")
    ANSWER = (("#27454f", "#1f3740"), theme.DIM_CYAN, theme.TEXT)
    QUIET = (None, theme.EDGE, theme.TEXT)
    BARRED = (None, theme.EDGE, theme.FAINT)
    CHOSEN = ("#3d3a2b", theme.BRASS, theme.GOLD)


def draw_chip(drawing: Drawing, room: QRect, label: str, tone: Tone, least: int = 0) -> QRect:
    """A small button on a drawing, at the right of `room`. Returns where it is."""
    font = theme.sans(12, 600)
    chip = QRect(room)
    chip.setLeft(room.right() - max(least, width_of(label, font) + 12))
    fill: Fill
    fill, edge, ink = tone.value
    drawing.box(chip, fill, edge, 5)
    drawing.line(chip, label, font, ink, CENTRE)
    return chip


class Button(QAbstractButton):
    """Painted by hand: a style drawing takes milliseconds to polish each Decision's buttons."""

    pointed = Signal(bool)

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        tone: Tone = Tone.PLAIN,
        *,
        height: int = 32,
        picture: Path | None = None,
        badge: str = "",
    ) -> None:
        super().__init__()
        self.tone = tone
        self._height = height
        self._picture = picture
        self._badge = badge
        self._padding = 9 if height < 30 else 14
        self.setText(text)
        self.setFont(theme.sans(13 if height < 30 else 14 if height < 38 else 16, 600))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if on_click is not None:
            self.clicked.connect(lambda: on_click())

    @classmethod
    def for_action(cls, action: QAction, height: int = 26) -> "Button":
        """A button that triggers an action, and is enabled when that is."""
        button = cls(action.iconText(), action.trigger, Tone.QUIET, height=height)
        button.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        button.setEnabled(action.isEnabled())
        action.enabledChanged.connect(button.setEnabled)
        return button

    def sizeHint(self) -> QSize:
        return QSize(self._content_width() + 2 * self._padding, self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
        self.pointed.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        tone = Tone.CHOSEN if self.isChecked() else self.tone if self.isEnabled() else Tone.BARRED
        fill: Fill
        fill, edge, ink = tone.value
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shape = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.setPen(theme.colour(edge))
            painter.setBrush(brush(fill, self.rect()))
            painter.drawRoundedRect(shape, 6, 6)
            if self.isEnabled() and (self.underMouse() or self.isDown()):
                painter.setBrush(theme.colour("#30000000" if self.isDown() else "#1effffff"))
                painter.drawRoundedRect(shape, 6, 6)
            if self.hasFocus():
                painter.setPen(QPen(theme.colour(theme.TEXT), 2.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(shape.adjusted(1, 1, -1, -1), 5, 5)
            x = (self.width() - self._content_width()) // 2
            if self._picture:
                pixmap = sprite(self._picture, self._height - 10, self.devicePixelRatioF())
                painter.drawPixmap(x, 5, pixmap)
                x += self._picture_room()
            for text, colour in ((self.text(), ink), (self._badge, theme.GOLD)):
                painter.setPen(theme.colour(colour))
                room = QRect(x, 0, self.width(), self.height())
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
                x += width_of(text, self.font()) + 8

    def _picture_room(self) -> int:
        return picture_width(self._picture, self._height - 10) + 6 if self._picture else 0

    def _content_width(self) -> int:
        badge = width_of(self._badge, self.font()) + 8 if self._badge else 0
        return self._picture_room() + width_of(self.text(), self.font()) + badge
