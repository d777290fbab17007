"""Dragging any piece between spaces and boxes in edit mode."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication

from sandtable.ui.art import art
from sandtable.ui.board.view import BoardView
from sandtable.ui.edit.editor import Editor
from sandtable.ui.panels.rails import StateRail
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.gestures import Pile
from sandtable.ui.sprites import sprite


class Dragging(QObject):
    """A drag moves one piece or, with Shift, its whole stack."""

    def __init__(
        self, controller: Controller, board: BoardView, rail: StateRail, editor: Editor
    ) -> None:
        super().__init__(board)
        self._controller, self._board, self._rail, self._editor = controller, board, rail, editor
        self._in_hand: Pile | None = None
        board.space_clicked.connect(self._choose)
        board.piece_clicked.connect(self._choose)
        board.piece_dragged.connect(self._move)
        board.piece_dragged_off.connect(self._drop_off_the_map)
        for view in (rail.factions, rail.boxes):
            view.grabbed.connect(self._pick_up)
            view.released.connect(self._put_down)

    def _choose(self, space: str) -> None:
        if self._controller.editing:
            self._editor.show_place(space)

    def _pick_up(self, key: object) -> None:
        game = self._controller.game
        if self._controller.editing and isinstance(key, Pile) and self._in_hand is None:
            self._in_hand, picture = key, art(game, game.piece(key.kind).art)
            ratio = self._board.devicePixelRatioF()
            hand = QCursor(Qt.CursorShape.ClosedHandCursor)
            QGuiApplication.setOverrideCursor(
                QCursor(sprite(picture, 26, ratio)) if picture else hand
            )

    def _put_down(self, point: QPoint) -> None:
        pile, self._in_hand = self._in_hand, None
        if pile is not None:
            QGuiApplication.restoreOverrideCursor()
            self._move(*pile, self._board.space_at(point) or self._rail.box_at(point))

    def _drop_off_the_map(self, origin: str, kind: str, point: QPoint) -> None:
        self._move(origin, kind, self._rail.box_at(point))

    def _move(self, origin: str, kind: str, target: str) -> None:
        controller, game = self._controller, self._controller.game
        if not controller.editing or target in ("", origin):
            return
        display, position = (
            controller.display,
            controller.match.position_at(controller.shown_cursor),
        )
        whole = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        n = position.counts[origin].get(kind, 1) if whole else 1
        names = {box.id: box.name for box in display.boxes} | dict([display.supply])
        names |= {space: shown.name for space, shown in display.spaces.items()}
        what = "A piece" if game.secrets else game.piece(kind).name
        text = f"{what}: {n} moved from {names[origin]} to {names[target]}."
        commands = game.relocate(position, origin, target, kind, n)
        controller.change(lambda match: match.edit(commands, text))
