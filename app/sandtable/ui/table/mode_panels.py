"""All that the table offers besides play: seats, the timeline, edit mode, a real board's needs."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from sandtable.session.frames import Prompt
from sandtable.ui.edit.dragging import Dragging
from sandtable.ui.edit.editor import FIRST_CARDS, Editor
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.checklist import Checklist
from sandtable.ui.panels.rails import CardRail, StateRail
from sandtable.ui.panels.seats import SeatsPanel
from sandtable.ui.panels.timeline import Timeline
from sandtable.ui.play.controller import Controller
from sandtable.ui.widgets.picker import Picker, by_label


class ModePanels(QObject):
    rings_wanted = Signal(object)
    """The spaces to ring."""

    def __init__(
        self, controller: Controller, left: StateRail, centre: Centre, right: CardRail
    ) -> None:
        super().__init__(centre)
        self._controller, self._board, self._right = controller, centre.board, right
        self._drawing: Prompt | None = None
        self.timeline = Timeline(controller, right.log.log)
        self.timeline.shown.connect(self._show_moment)
        self.editor = Editor(controller, centre.board)
        self.editor.place_chosen.connect(self.rings_wanted)
        self.editor.form.saved.connect(centre.banner.say)
        Dragging(controller, centre.board, left, self.editor)
        centre.prompt.dock(self.timeline)
        centre.prompt.dock(self.editor.strip)

    @cached_property
    def seats(self) -> SeatsPanel:
        """It is slow to build, and seldom wanted."""
        return SeatsPanel(self._controller, self._board)

    @cached_property
    def checklist(self) -> Checklist:
        return Checklist(self._controller, self._board)

    @cached_property
    def draw(self) -> Picker:
        return Picker(self._board, optional=False)

    def begin(self) -> None:
        """A game beside the cardboard starts with the cards that were really turned up."""
        controller, status = self._controller, self._controller.status
        fresh = not status.begun and status.cursor == status.end
        dealt = controller.display.cards or controller.display.deck_size or controller.game.secrets
        if status.manual_chance and fresh and dealt and controller.session.settings():
            self.editor.open(FIRST_CARDS)

    def catch_up(self, factions: Sequence[str]) -> None:
        """Play back, for the person who has these factions, all since their last choice."""
        controller = self._controller
        if controller.game.secrets:
            controller.hot_seat.seat(factions[0])
            self._right.log.follow(controller, jump=False)
        self.timeline.catch_up(controller.session.last_turn(tuple(factions)))

    def refresh(self) -> None:
        controller = self._controller
        self._board.drags_one = controller.editing
        # One goes before the other comes, or for a moment the two would widen the window.
        if controller.editing:
            self._right.hide()
        self.editor.refresh()
        self._right.setHidden(controller.editing)
        self.timeline.refresh()
        if controller.status.manual_chance:
            self._refresh_for_a_real_board()

    def _refresh_for_a_real_board(self) -> None:
        controller, asking = self._controller, self._controller.asking
        self.checklist.refresh()
        drawing = asking if asking and asking.kind == "draw" else None
        if drawing is None:
            self.draw.hide()
        elif drawing != self._drawing or self.draw.isHidden():
            labels = by_label({option.id: option.label for option in drawing.options})
            self.draw.ask("What did you draw?", labels, controller.answer)
        self._drawing = drawing

    def _show_moment(self, cursor: int, spaces: Sequence[str]) -> None:
        self._right.log.mark(cursor)
        if not self._controller.editing:
            self.rings_wanted.emit(spaces)
