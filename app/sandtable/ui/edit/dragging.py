"""Dragging any piece between spaces and boxes in edit mode."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication

from sandtable.session.piles import Pile
from sandtable.session.requests import MovePieces
from sandtable.ui.basics.art import art
from sandtable.ui.basics.sprites import sprite
from sandtable.ui.board.view import BoardView
from sandtable.ui.edit.editor import Editor
from sandtable.ui.panels.rails import StateRail
from sandtable.ui.play.controller import Controller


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
        if self._controller.editing and target not in ("", origin):
            whole = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            self._controller.change(MovePieces(origin, kind, target, bool(whole)))
