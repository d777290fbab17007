"""The window's one kind of button, in a few tones."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QEnterEvent,
    QFont,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sandtable.ui.basics import theme
from sandtable.ui.basics.sprites import blank, sprite
from sandtable.ui.widgets.drawing import CENTRE, Drawing, picture_width, width_of
from sandtable.ui.widgets.parts import Fill, brush

_HOVERED, _PRESSED = "#1effffff", "#30000000"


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


class _Face(NamedTuple):
    text: str
    badge: str
    picture: Path | None
    picture_height: int
    font: QFont

    @property
    def picture_room(self) -> int:
        return picture_width(self.picture, self.picture_height) + 6 if self.picture else 0

    @property
    def width(self) -> int:
        badge = width_of(self.badge, self.font) + 8 if self.badge else 0
        return self.picture_room + width_of(self.text, self.font) + badge


class _State(NamedTuple):
    tone: Tone
    shade: str
    focused: bool
    light_theme: bool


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
        self.dress(text, tone, height, picture, badge)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if on_click is not None:
            self.clicked.connect(lambda: on_click())

    def dress(self, text: str, tone: Tone, height: int, picture: Path | None, badge: str) -> None:
        self.tone = tone
        self._height = height
        self._padding = 9 if height < 30 else 14
        font = theme.sans(13 if height < 30 else 14 if height < 38 else 16, 600)
        self._face = _Face(text, badge, picture, height - 10, font)
        self.setText(text)
        self.update()

    @classmethod
    def for_action(cls, action: QAction, height: int = 26) -> "Button":
        """A button that triggers an action, and is enabled when that is."""
        button = cls(action.iconText(), action.trigger, Tone.QUIET, height=height)
        button.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        button.setEnabled(action.isEnabled())
        action.enabledChanged.connect(button.setEnabled)
        return button

    def setText(self, text: str) -> None:
        """Qt takes a lone `&` to mark a shortcut, and a player's name may have one."""
        if text != self._face.text:
            self._face = self._face._replace(text=text)
        super().setText(text.replace("&", "&&"))

    def text(self) -> str:
        return self._face.text

    def sizeHint(self) -> QSize:
        return QSize(self._face.width + 2 * self._padding, self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()
        self.pointed.emit(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt would paint the pressed button at once, and keep a quick release waiting."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.setDown(True)
            self.pressed.emit()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setDown(self.hitButton(event.position().toPoint()))
        else:
            event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt would keep the click waiting while it painted the pressed button once more."""
        if event.button() != Qt.MouseButton.LeftButton or not self.isDown():
            super().mouseReleaseEvent(event)
            return
        self.setDown(False)
        event.accept()
        if self.hitButton(event.position().toPoint()):
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = _PRESSED if self.isDown() else _HOVERED if self.underMouse() else ""
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture(shade))

    def prepare(self) -> None:
        """Draw it ahead as the mouse would make it look."""
        self._picture(_HOVERED)
        self._picture(_PRESSED)

    def _picture(self, shade: str) -> QPixmap:
        enabled = self.isEnabled()
        state = _State(
            Tone.CHOSEN if self.isChecked() else self.tone if enabled else Tone.BARRED,
            shade if enabled else "",
            self.hasFocus(),
            theme.is_light(),
        )
        size, ratio = (self.width(), self.height()), self.devicePixelRatioF()
        return _draw_button(self._face, state, size, ratio)


@lru_cache(maxsize=512)
def _draw_button(face: _Face, state: _State, size: tuple[int, int], ratio: float) -> QPixmap:
    """The same few buttons come again and again, and copying one is quicker than drawing it."""
    whole = QRect(0, 0, *size)
    pixmap = blank(*size, ratio)
    fill: Fill
    fill, edge, ink = state.tone.value
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(face.font)
        shape = QRectF(whole).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.setPen(theme.colour(edge))
        painter.setBrush(brush(fill, whole))
        painter.drawRoundedRect(shape, 6, 6)
        if state.shade:
            painter.setBrush(theme.colour(state.shade))
            painter.drawRoundedRect(shape, 6, 6)
        if state.focused:
            painter.setPen(QPen(theme.colour(theme.TEXT), 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(shape.adjusted(1, 1, -1, -1), 5, 5)
        x = (whole.width() - face.width) // 2
        if face.picture:
            painter.drawPixmap(x, 5, sprite(face.picture, face.picture_height, ratio))
            x += face.picture_room
        for text, colour in ((face.text, ink), (face.badge, theme.GOLD)):
            painter.setPen(theme.colour(colour))
            painter.drawText(whole.translated(x, 0), Qt.AlignmentFlag.AlignVCenter, text)
            x += width_of(text, face.font) + 8
    return pixmap
