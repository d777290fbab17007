"""All that the table offers besides play: seats, the timeline, edit mode, a real board's needs."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from sandtable.core.decision import Decision
from sandtable.ui.edit.dragging import Dragging
from sandtable.ui.edit.editor import FIRST_CARDS, Editor
from sandtable.ui.panels.checklist import Checklist
from sandtable.ui.panels.rails import CardRail, StateRail
from sandtable.ui.panels.seats import SeatsPanel
from sandtable.ui.panels.stage import Stage
from sandtable.ui.panels.timeline import Timeline
from sandtable.ui.play.controller import Controller
from sandtable.ui.play.looking_back import last_turn
from sandtable.ui.widgets.picker import Picker, by_label


class Asides(QObject):
    rings_wanted = Signal(object)
    """The spaces to ring."""

    def __init__(
        self, controller: Controller, left: StateRail, stage: Stage, right: CardRail
    ) -> None:
        super().__init__(stage)
        self._controller, self._board, self._right = controller, stage.board, right
        self._drawing: Decision | None = None
        self.seats = SeatsPanel(controller, stage.board)
        self.checklist = Checklist(controller, stage.board)
        self.draw = Picker(stage.board, optional=False)
        self.timeline = Timeline(controller, right.log.log)
        self.timeline.shown.connect(self._show_moment)
        self.editor = Editor(controller, stage.board)
        self.editor.place_chosen.connect(self.rings_wanted)
        self.editor.form.saved.connect(stage.banner.say)
        Dragging(controller, stage.board, left, self.editor)
        stage.prompt.dock(self.timeline)
        stage.prompt.dock(self.editor.strip)

    def begin(self) -> None:
        """A game beside the cardboard starts with the cards that were really turned up."""
        match = self._controller.match
        fresh = all(beat.by == "auto" for beat in match.history)
        display = self._controller.display
        dealt = display.cards or display.deck_size or match.game.secrets
        if match.typed and fresh and dealt and match.game.settings(match.position):
            self.editor.open(FIRST_CARDS)

    def catch_up(self, factions: Sequence[str]) -> None:
        """Play back, for the person who has these factions, all since their last choice."""
        controller = self._controller
        if controller.game.secrets:
            controller.sight.seat(factions[0])
            self._right.log.follow(controller.match, controller.viewer, jump=False)
        self.timeline.catch_up(last_turn(controller.match, factions))

    def refresh(self) -> None:
        controller, asking = self._controller, self._controller.asking
        self._board.drags_one = controller.editing
        # One goes before the other comes, or for a moment the two would widen the window.
        if controller.editing:
            self._right.hide()
        self.editor.refresh()
        self._right.setHidden(controller.editing)
        self.timeline.refresh()
        self.checklist.refresh()
        drawing = asking if asking and asking.kind == "draw" else None
        if drawing is None:
            self.draw.hide()
        elif drawing is not self._drawing or self.draw.isHidden():
            labels = by_label({option.id: option.label for option in drawing.options})
            self.draw.ask("What did you draw?", labels, controller.answer)
        self._drawing = drawing

    def _show_moment(self, row: int, spaces: Sequence[str]) -> None:
        self._right.log.mark(row)
        if not self._controller.editing:
            self.rings_wanted.emit(spaces)
