"""The board as the window uses it: shows a position, and reports clicks, drags and hovers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.core.commands import Move
from sandtable.core.display import SpaceDisplay
from sandtable.core.game import Game
from sandtable.files.changes import map_changes
from sandtable.ui.basics.sprites import load_fonts
from sandtable.ui.board import stamps
from sandtable.ui.board.backdrop import Backdrop
from sandtable.ui.board.camera import MapCamera
from sandtable.ui.board.corrections import CorrectionMarks
from sandtable.ui.board.geometry import load_chart
from sandtable.ui.board.items import Layer, StampItem
from sandtable.ui.board.scene import BoardScene, Hit
from sandtable.ui.board.sketch import sketch

GHOST_SCALE = 1.25


@dataclass
class Press:
    """A mouse button that is down, and what it has turned into so far."""

    button: Qt.MouseButton
    hit: Hit
    at: QPoint
    doing: Literal["click", "drag", "pan"] = "click"


class BoardView(MapCamera):
    """A game's painted map or, if it has no map.json, a sketch of its board.

    An `image` takes the place of either's picture.
    """

    space_clicked = Signal(str)
    piece_clicked = Signal(str, str, bool)
    """Space, kind, and whether Shift asks for the whole stack."""
    piece_dragged = Signal(str, str, str)
    """Origin, kind and target. Comes just before `drag_ended`, and only for another space."""
    piece_dragged_off = Signal(str, str, QPoint)
    """Origin and kind, and the point of the screen outside the map at which it was let go."""
    drag_started = Signal(str, str)
    drag_ended = Signal()
    hovered = Signal(str, str)
    """The space and the kind or marker under the cursor; either may be empty."""

    def __init__(
        self, game: Game, parent: QWidget | None = None, image: Path | None = None
    ) -> None:
        load_fonts()
        self._own_picture: Path | QImage
        if (painted := game.resources / "map.json").is_file():
            chart, self._own_picture = load_chart(painted), game.resources / "map.jpg"
        else:
            chart, self._own_picture = sketch(game.board)
        board = BoardScene(chart, game.resources / "art")
        super().__init__(Backdrop(image or self._own_picture, chart.picture), chart.frame, parent)
        board.setParent(self)
        self.board = board
        self.corrections = CorrectionMarks(board, chart)
        if game.edition.corrections:
            self.corrections.show(map_changes(game))
        self._image, self._variant = image, ""
        self.setScene(board)
        self.setInteractive(False)  # all input is read here, none by items
        self.viewport().setMouseTracking(True)
        self.setAccessibleName("Map")
        self._ghost = StampItem(board, Layer.FLYING)
        self.drags_one = False
        """Whether a drag is shown carrying one piece, and not its stack."""
        self.carried: int | None = None
        """How many pieces the drag carries, if the wheel or a digit has said. Otherwise all."""
        self._press: Press | None = None
        self._under_cursor = Hit()
        self._cursor_shape = Qt.CursorShape.ArrowCursor
        self._rects: dict[str, QRect] = {}
        """Each `space_rect`, until the map is moved or the space is laid out again."""
        self.moved.connect(self._forget_rects)
        board.laid_out.connect(self._forget_rect)
        self._picked = ""
        """A pile that was just picked whole. It stays closed, clear of where it may go."""

    def show_spaces(self, spaces: Mapping[str, SpaceDisplay], moves: Sequence[Move] = ()) -> None:
        """Update the spaces that differ, and animate `moves`, whose ends may be off the map."""
        self.board.show_spaces(spaces, moves)
        if focus := self.board.chart.focus:
            sites = self.board.chart.sites
            inside = all(focus.contains(sites[s].gather) for s in spaces if spaces[s].stacks)
            self.set_focus(focus if inside else None)

    def light(
        self,
        spaces: Collection[str],
        pieces: Collection[tuple[str, str]],
        chosen: Collection[str] = (),
        costs: Mapping[str, str] | None = None,
    ) -> None:
        """Show where to act: spaces with their costs, (space, kind) stacks, and what is chosen."""
        self.board.light(spaces, pieces, chosen, costs or {})
        self._update_cursor()

    def ring_pieces(self, pieces: Collection[tuple[str, str]]) -> None:
        """Ring just these (space, kind) stacks in red, as those that must move."""
        self.board.ring_pieces(pieces)

    def mark_changed(self, spaces: Collection[str]) -> None:
        """Mark just these spaces as changed by someone else."""
        self.board.mark_changed(spaces)

    def look_at(self, space: str) -> None:
        """Zoom in on a space."""
        self.fit()
        for _ in range(3):
            self.zoom_in()
        self.pan(self.viewport().rect().center() - self.space_point(space))

    def point_at(self, spaces: Collection[str]) -> None:
        """Ring just these spaces, for a lesson."""
        self.board.point_at(spaces)

    def show_image(self, image: Path | None) -> None:
        """Lay another picture under the pieces, stretched over the same ground, or its own."""
        self._image = image
        self.set_backdrop(Backdrop(image or self._own_picture, self.board.chart.picture))

    def show_variant(self, variant: str) -> None:
        """Change to another of the game's pictures of its map, such as the one for night."""
        if variant != self._variant and isinstance(own := self._own_picture, Path):
            self._variant = variant
            self._own_picture = own.with_stem(f"map_{variant}" if variant else "map")
            if self._image is None:
                self.show_image(None)

    def set_animation_ms(self, ms: int) -> None:
        """How long a move takes. With 0 nothing moves."""
        self.board.set_animation_ms(ms)

    def space_point(self, space: str) -> QPoint:
        """A viewport point where a click hits the space and no piece. A fan over it closes."""
        handle = self.board.spaces[space].site.handle
        if self.board.under_fan(handle):
            self.board.fan("")
        self.reveal(handle)
        return self.mapFromScene(handle)

    def piece_point(self, space: str, kind: str) -> QPoint:
        """A viewport point where a click hits the stack. Raises KeyError if there is none.

        A pile is fanned out, as it would be under the cursor.
        """
        self.board.fan(space)
        pieces = self.board.spaces[space].pieces(kind)
        if not pieces:
            raise KeyError(f"no {kind} is shown in {space}")
        return self.mapFromScene(pieces[0].placed.box.center())

    def space_at(self, point: QPoint) -> str:
        """The space at a point of the screen, if any."""
        inside = self.viewport().mapFromGlobal(point)
        if not self.viewport().rect().contains(inside):
            return ""
        return self.board.hit(self.to_map(QPointF(inside))).space

    def space_rect(self, space: str) -> QRect:
        """The part of the viewport with a space's name and all that is in it. Do not change it."""
        if space not in self._rects:
            self._rects[space] = self.mapFromScene(self.board.spaces[space].extent()).boundingRect()
        return self._rects[space]

    def clear_corner(
        self,
        size: QSize,
        first: Collection[str],
        then: Collection[str],
        taken: Collection[QRect] = (),
    ) -> QPoint:
        """Where a panel keeps off what is taken, and hides least of some spaces, then of others."""
        right, foot = self.width() - size.width() - 10, self.height() - size.height() - 10
        corners = [QPoint(10, 10), QPoint(right - 44, foot), QPoint(right, 10), QPoint(10, foot)]
        spaces = self.board.spaces
        groups = (
            [self.space_rect(space) for space in group if space in spaces]
            for group in (first, then, spaces)
        )
        for group in chain([taken], groups):
            hidden = [sum(map(QRect(corner, size).intersects, group)) for corner in corners]
            corners = [c for c, n in zip(corners, hidden, strict=True) if n == min(hidden)]
            if len(corners) == 1:
                break
        return corners[0]

    def redraw(self, density: float) -> None:
        self.board.set_density(density)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and event.buttons() & ~event.button():
            self._let_go()  # a second button calls off what the first began
        elif event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._let_go()  # a dialog may have swallowed the last release
            self._press = Press(event.button(), self._hit(event), event.position().toPoint())
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # two quick clicks pick two pieces

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        press, at = self._press, event.position().toPoint()
        if press is not None:
            far = (at - press.at).manhattanLength() >= QApplication.startDragDistance()
            if press.doing == "click" and far:
                self._begin_gesture(press)
            if press.doing == "pan":
                self.pan(at - press.at)
                press.at = at
                return
            self._ghost.setPos(self.to_map(event.position()) - QPointF(12, 16))
        else:
            if self.board.held not in ("", self._hit(event).space):
                self.board.hold("", QPointF())
            self._fan_under(event)
        self._hover(self._hit(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (press := self._press) is None or event.button() != press.button:
            return
        start = press.hit
        hit = start if event.position().toPoint() == press.at else self._hit(event)
        if press.doing == "drag" and hit.space not in ("", start.space):
            self.piece_dragged.emit(start.space, start.thing, hit.space)
        elif press.doing == "drag" and not self.rect().contains(event.position().toPoint()):
            self.piece_dragged_off.emit(start.space, start.thing, event.globalPosition().toPoint())
        self._let_go()
        # A hand that slips while clicking has still clicked, as long as it stays on its target.
        clicked = press.doing == "click" or (press.doing == "drag" and hit == start)
        if not clicked or press.button != Qt.MouseButton.LeftButton:
            return
        if start.is_piece:
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.board.hold(start.space, self.to_map(event.position()))
            self.piece_clicked.emit(start.space, start.thing, shift)
        elif start.space and start.space == hit.space:
            self._picked = start.space
            self.board.fan("")
            self.space_clicked.emit(start.space)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._dragging:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self._carry(by=1 if turn > 0 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._press is not None:
            self._let_go()
        elif self._dragging and event.text().isdecimal():
            self._carry(int(event.text()))
        elif self.fitted:
            event.ignore()
        else:
            super().keyPressEvent(event)  # the arrow keys pan

    def event(self, event: QEvent) -> bool:
        # During a drag, Escape belongs to the drag and not to a shortcut of the window.
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escape and event.type() == QEvent.Type.ShortcutOverride and self._press is not None:
            event.accept()
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if (kind := event.type()) == QEvent.Type.Paint:
            # The scene has a call waiting that notes where its items were. If they were painted
            # first, it would forget, and leave their pictures behind.
            QCoreApplication.sendPostedEvents(self.board, QEvent.Type.MetaCall)
        elif kind == QEvent.Type.Leave:
            self.board.hold("", QPointF())
            self.board.fan("")
            self._hover(Hit())
        return super().viewportEvent(event)

    @property
    def _dragging(self) -> bool:
        return self._press is not None and self._press.doing == "drag"

    def _forget_rect(self, space: str) -> None:
        self._rects.pop(space, None)

    def _forget_rects(self) -> None:
        self._rects.clear()

    def _carry(self, count: int | None = None, by: int = 0) -> None:
        """Change how many of its stack the drag carries."""
        hit = self._press.hit if self._press else Hit()
        if not self.drags_one and (stack := self.board.whole_stack(hit.space, hit.thing)):
            self.carried = max(1, min((count or self.carried or stack.n) + by, stack.n))
            stack = stack._replace(n=self.carried)
            self._ghost.show_stamp(stamps.token(stack, GHOST_SCALE, self.board.density))

    def _hit(self, event: QMouseEvent) -> Hit:
        inside = self.viewport().rect().contains(event.position().toPoint())
        return self.board.hit(self.to_map(event.position())) if inside else Hit()

    def _fan_under(self, event: QMouseEvent) -> None:
        if not self.board.under_fan(self.to_map(event.position())):
            self.board.fan("")
            hit = self._hit(event)
            if hit.space != self._picked:
                self._picked = ""
                self.board.fan(hit.space if hit.is_piece else "")

    def _begin_gesture(self, press: Press) -> None:
        space, kind, is_piece = press.hit
        grabbed = is_piece and press.button == Qt.MouseButton.LeftButton
        if grabbed and (stack := self.board.whole_stack(space, kind)) is not None:
            press.doing, self.carried = "drag", None
            stack = stack._replace(n=1) if self.drags_one else stack
            self._ghost.show_stamp(stamps.token(stack, GHOST_SCALE, self.board.density))
            self.board.fan("")
            self.board.spaces[space].dim(kind)
            self.drag_started.emit(space, kind)
        elif not self.fitted:
            press.doing = "pan"
            self._hover(Hit())
        self._update_cursor()

    def _let_go(self) -> None:
        press, self._press = self._press, None
        if press is not None and press.doing == "drag":
            self._ghost.hide()
            self.board.spaces[press.hit.space].dim(None)
            self.drag_ended.emit()
        self._update_cursor()

    def _hover(self, hit: Hit) -> None:
        if hit != self._under_cursor:
            self._under_cursor = hit
            self.board.hover(hit.space)
            self._update_cursor()
            self.hovered.emit(hit.space, hit.thing)

    def _update_cursor(self) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self._press is not None and self._press.doing != "click":
            shape = Qt.CursorShape.ClosedHandCursor
        elif self.board.is_lit(self._under_cursor):
            shape = Qt.CursorShape.PointingHandCursor
        if shape != self._cursor_shape:  # setting it is a call to the window system
            self._cursor_shape = shape
            self.viewport().setCursor(shape)
