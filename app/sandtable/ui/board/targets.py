"""Stand-ins for the map's spaces and pieces, which the keyboard and screen readers can reach."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from sandtable.core.display import SpaceDisplay
from sandtable.ui.board.stamps import INK
from sandtable.ui.board.view import BoardView


class KeyTarget(QAbstractButton):
    """A space or, with a `kind`, a stack in it. It is seen only while it has the focus."""

    def __init__(self, board: BoardView, space: str, kind: str) -> None:
        super().__init__(board)
        self.space, self.kind = space, kind
        self._board = board
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setUpdatesEnabled(False)  # or each repaint of the map would call on every one

    def place(self) -> None:
        if pieces := self._board.board.spaces[self.space].pieces(self.kind):
            area = QRectF()
            for piece in pieces:
                area = area.united(piece.placed.box)
            rect = self._board.mapFromScene(area).boundingRect()
        else:
            rect = self._board.space_rect(self.space)
        self.setGeometry(rect.adjusted(-6, -6, 6, 6))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._board.board.fan(self.space if self.kind else "")
        self.place()
        if not self._board.fitted:
            self._board.ensureVisible(self._board.mapToScene(self.geometry()).boundingRect())
        self.setUpdatesEnabled(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setUpdatesEnabled(False)
        self._board.viewport().update(self.geometry())
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, weight in ((INK, 6), ("white", 3)):
                    painter.setPen(QPen(QColor(colour), weight))
                    painter.drawRoundedRect(QRect(self.rect()).adjusted(3, 3, -3, -3), 8, 8)


class Targets(QObject):
    """Every space has one that says what is in it. Only those that are lit take the focus."""

    made = Signal(object)
    """A new KeyTarget."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self.lit: list[KeyTarget] = []
        """From the top of the map down."""
        self._board = board
        self._all: dict[tuple[str, str], KeyTarget] = {}
        self._told: dict[str, SpaceDisplay] = {}
        board.moved.connect(self._place)

    def show(self, spaces: Mapping[str, SpaceDisplay], lit: Collection[tuple[str, str]]) -> None:
        """`lit` has a space and a kind for each answer; the kind is empty for the space itself."""
        for space, shown in spaces.items():
            if shown != self._told.get(space):
                self._told[space] = shown
                target = self._target(space, "")
                target.setAccessibleName(shown.name)
                target.setAccessibleDescription(_contents(shown))
                target.place()
        was, self.lit = self.lit, [self._target(*key) for key in lit]
        for target in set(was) - set(self.lit):
            target.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            target.setHidden(bool(target.kind))
        for target in self.lit:
            shown = spaces[target.space]
            for stack in (stack for stack in shown.stacks if stack.kind == target.kind):
                target.setAccessibleName(f"{stack.n} {stack.name}, {shown.name}")
            target.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            target.place()
            target.show()
        self.lit.sort(key=lambda target: (target.y() // 40, target.x()))

    def _target(self, space: str, kind: str) -> KeyTarget:
        if (space, kind) not in self._all:
            target = self._all[space, kind] = KeyTarget(self._board, space, kind)
            self.made.emit(target)
        return self._all[space, kind]

    def _place(self) -> None:
        for target in self._all.values():
            if not target.isHidden():
                target.place()


def _contents(space: SpaceDisplay) -> str:
    things = [f"{each.n} {each.name}" for each in space.stacks]
    things += [each.name if each.n == 1 else f"{each.n} {each.name}" for each in space.markers]
    return ", ".join([space.subtitle, *things])
