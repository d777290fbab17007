"""The table: one match, with the map in the middle."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import product

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCursor, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sandtable.core.commands import Move
from sandtable.core.decision import DONE, END_TURN
from sandtable.session.piles import Pile, by_space
from sandtable.session.requests import LONGEST_NOTE, AddNote
from sandtable.ui.basics import theme
from sandtable.ui.basics.spare_time import Job, SpareTime, collect_garbage
from sandtable.ui.basics.speech import announce
from sandtable.ui.board.targets import KeyTarget
from sandtable.ui.coach.hints import Hints
from sandtable.ui.coach.review import Review
from sandtable.ui.models.log import LogRow
from sandtable.ui.panels.cards import CardKey, DeckKey, TextKey
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.cover import Cover
from sandtable.ui.panels.factions import ScoreOf
from sandtable.ui.panels.gauges import Gauges
from sandtable.ui.panels.interrupts import ArmKey, PlayNowKey
from sandtable.ui.panels.log import LineKey, RuleKey
from sandtable.ui.panels.option_cards import CardButton
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.panels.prospects import ProspectRow
from sandtable.ui.panels.rails import CardRail, StateRail
from sandtable.ui.panels.recap import ReplayKey
from sandtable.ui.panels.tips import option_tip, space_tip
from sandtable.ui.play.controller import Controller
from sandtable.ui.story.log_window import LogWindow
from sandtable.ui.story.telling import Telling
from sandtable.ui.table.key_play import KeyPlay
from sandtable.ui.table.map_play import MapPlay
from sandtable.ui.table.mode_panels import ModePanels
from sandtable.ui.widgets import parts
from sandtable.ui.widgets.button import Tone
from sandtable.ui.widgets.drawing import Spot
from sandtable.ui.widgets.floating import Floating
from sandtable.ui.widgets.hover_card import HoverCard
from sandtable.ui.widgets.terms import term_spot
from sandtable.ui.widgets.text_question import TextQuestion

LEAST_TABLE = QSize(1060, 480)
"""What the table needs under the menus: 1920x1080 at 175% has room for it."""


class TableScreen(QWidget):
    """`history` is the window's Undo, Redo and Restart turn, shown again beside the prompt."""

    rule_wanted = Signal(str)
    card_wanted = Signal(str)
    deck_wanted = Signal()
    go_back_label = "Undo anyway"

    def __init__(self, controller: Controller, history: Sequence[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.controller = controller
        self.left = StateRail(controller.game)
        self.centre = Centre(controller, history)
        self.right = CardRail(controller.game)
        self.board, self.prompt, self.banner = (
            self.centre.board,
            self.centre.prompt,
            self.centre.banner,
        )
        self.hover = HoverCard(self)
        self.modes = ModePanels(controller, self.left, self.centre, self.right)
        self.modes.rings_wanted.connect(self.point_at)
        self.timeline = self.modes.timeline
        self.timeline.take_up_wanted.connect(self.go_back)
        self.timeline.switch_wanted.connect(self._ask_first)
        self.editor = self.modes.editor
        self.right.log.row_chosen.connect(self.look_at_row)
        self.right.history.enlarge_wanted.connect(self.open_log)
        self.telling = Telling(controller, self.centre)
        self.log_window: LogWindow | None = None
        self.in_header: QWidget | None = None
        """What this table puts at the right of the window's top bar."""
        self.right.history.recap_came.connect(partial(announce, self.right.history.recap))
        self._announced: object = None
        self.hints = Hints(controller, self.centre, self.right, self)
        self.cover = Cover(controller, self)
        self._map = MapPlay(controller, self.centre, self.say)
        self.keys = KeyPlay(controller, self, self.centre, self._map)
        self.keys.reached.connect(self._point_at_answer)
        self.spare_time = SpareTime(self)
        self.animation_ms = 260
        self._open_scores: set[str] = set()
        self._ringed: Sequence[str] = ()
        self.columns = QHBoxLayout(self)
        self.columns.setContentsMargins(0, 0, 0, 0)
        self.columns.setSpacing(0)
        self.columns.addWidget(self.left)
        self.columns.addWidget(self.centre, 1)
        self.columns.addWidget(self.right)
        self.columns.addWidget(self.editor)
        for view in (*self.left.lists, *self.right.lists, self.right.log, self.right.history.recap):
            view.pressed_spot.connect(self._press_spot)
            view.pointed.connect(self._point_at_spot)
        self.centre.gauges.pointed.connect(self._point_at_spot)
        self.board.hovered.connect(self._point_at_map)
        self.board.drag_started.connect(self.hover.dismiss)
        self.prompt.pressed.connect(self._press_button)
        self.prompt.pointed.connect(self._point_at_button)
        self.prompt.term_pointed.connect(self.hover.offer_spot)
        self.right.cards.explain = self.right.hands.explain = partial(term_spot, controller.game)
        self.prompt.rule_wanted.connect(self.rule_wanted)
        self.prompt.hint_wanted.connect(self.hints.ask)
        self.centre.ending.review_wanted.connect(self.open_review)
        self.prompt.result_wanted.connect(self.centre.ending.present)
        controller.changed.connect(self._refresh)
        controller.pacing_changed.connect(self._follow_the_bots)
        controller.preview_came.connect(self.hover.renew)
        controller.refused.connect(self.say)
        self._fit_rails(parent.width())  # or they would be laid out twice
        self._refresh(())
        self.modes.begin()

    @cached_property
    def review(self) -> Review:
        """Like the other forms that few games need, it is built when it is first wanted."""
        return Review(self.controller, self.timeline, self.hints, self)

    @cached_property
    def note(self) -> TextQuestion:
        seen = "Everyone at the table can read it, and it is saved with the game."
        return TextQuestion(self.board, "Add a note to the log", seen, "Add it", LONGEST_NOTE)

    def say(self, sentence: str) -> None:
        self.hover.dismiss()
        self.banner.say(sentence)
        asking = self.controller.asking
        wanted = self._ringed or (by_space(asking.options) if asking else ())
        self.banner.keep_clear_of([self.board.space_point(space) for space in wanted])

    def point_at(self, spaces: Sequence[str]) -> None:
        """Ring these spaces, except while the mouse is on a line of the log."""
        self._ringed = spaces
        self.board.point_at(spaces)

    def confirm(self) -> None:
        """Press the gold button: that of whatever lies on top, or else the prompt's."""
        forms = self._open_forms()
        if self.banner.buttons:
            self.banner.buttons[0].click()
        elif forms:
            forms[-1].confirm()
        elif not self.cover.isHidden():
            self.cover.ready.click()
        elif self.controller.mode:
            self.controller.set_mode(None)
        elif (asking := self.controller.asking) and (done := asking.option(DONE)):
            if asking.safe_to_end:
                self.controller.answer(DONE)
            else:
                self.say(f"“{done.label}” would give something up. Click it if you mean to.")
        elif self.prompt.amount.options:
            self.prompt.amount.button.click()

    def cancel(self) -> None:
        """Put away whatever lies on top. A checklist goes only when it is said to be done."""
        forms = self._open_forms()
        mode = self.controller.mode
        self.hover.dismiss()
        if self.banner.buttons:
            self.banner.buttons[-1].click()
        elif forms:
            forms[-1].cancel()
        elif mode:
            self.controller.set_mode(None)
        else:
            self.hints.dismiss()  # one that is still being looked for

    def _open_forms(self) -> list[Floating]:
        shown = (form for form in self.window().findChildren(Floating) if form.isVisible())
        return [form for form in shown if form.modal or form.isAncestorOf(self.focusWidget())]

    def go_back(self, cursor: int | None) -> None:
        """Undo to a cursor. Ask first, if that takes back a roll or a rival's move."""
        controller = self.controller
        if cursor is None:
            return
        self._ask_first(controller.session.warning(cursor), partial(controller.go_to, cursor))

    def _ask_first(self, warning: str, go: Callable[[], object]) -> None:
        controller = self.controller
        if not warning:
            go()
            return
        if controller.awaited and not controller.mode:
            return  # the question would be under the cover, and the move is someone else's
        # Bots wait for the reply, or their next move would take the question away.
        paused = controller.paused
        controller.set_paused(paused or controller.bot_to_play)

        def reply(undo: bool) -> None:
            controller.set_paused(paused)
            if undo:
                go()

        self.banner.say(
            warning,
            (self.go_back_label, partial(reply, True)),
            ("Keep playing", partial(reply, False)),
            edge=theme.WARNING,
        )

    def look_at_row(self, row: LogRow) -> None:
        """Show the moment of a line of the log, unless something else is in hand."""
        if self.timeline.active or not self.controller.waiting:
            self.timeline.look_at_row(row)

    def open_seats(self) -> None:
        self.modes.seats.open()

    def open_review(self) -> None:
        self.review.open()

    def open_chat(self) -> None:
        """People at one computer have no need of one."""

    def add_note(self) -> None:
        def write(text: str) -> None:
            if text:
                self.controller.change(AddNote(text))

        self.note.ask(write)

    def open_log(self) -> None:
        if self.log_window is None:
            window = self.log_window = LogWindow(self.controller, self)
            window.view.row_chosen.connect(self.look_at_row)
            window.view.pressed_spot.connect(self._press_spot)
            window.view.pointed.connect(self._ring_spot)
        self.log_window.present()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.cover.setGeometry(self.rect())
        self._fit_rails(self.width())

    def focusNextPrevChild(self, next: bool) -> bool:
        self.keys.place_targets()
        return super().focusNextPrevChild(next)

    def _fit_rails(self, width: int) -> None:
        extra = max(-200, min(width - 1366, 400)) // 12
        self.left.set_width(248 + extra)
        self.right.set_width(288 + extra)
        self.editor.setFixedWidth(288 + extra)

    def _refresh(self, moves: Sequence[Move]) -> None:
        with self.keys.renewing():
            self._show(moves)
        self.spare_time.plan(self._before_the_next_click())

    def _before_the_next_click(self) -> Iterator[Job]:
        yield self.keys.place_targets
        if not self.controller.bot_to_play:
            yield from self.prompt.drawing_ahead()
            views = (self.right.log, *self.left.lists, *self.right.lists, self.centre.gauges)
            shown = [(view, row) for view in views for row in view.rows_in_view()]
            likely = (*self.left.likely_rows(), *self.right.likely_rows(self.controller))
            yield from (partial(view.prepare, row) for view, row in (*shown, *likely))
        yield collect_garbage
        for font, shift in product(theme.fonts_in_use, parts.SHIFTS):
            yield partial(parts.prepare_letters, font, self.devicePixelRatioF(), shift)

    def _show(self, moves: Sequence[Move]) -> None:
        controller = self.controller
        self.banner.dismiss()
        if not controller.bot_to_play or controller.game.secrets:
            self.hover.dismiss()
        wait = controller.pace.wait_ms if controller.bot_to_play else self.animation_ms
        self.board.set_animation_ms(min(self.animation_ms, wait))
        self.board.show_variant(controller.display.map_variant)
        self.board.show_spaces(controller.display.spaces, moves)
        self.board.board.overlay.show_links(controller.display.links)
        self.board.mark_changed(controller.marked)
        self._map.light()
        self.left.show_frame(controller, self._open_scores)
        self.right.show_frame(controller)
        self.centre.gauges.rows.set_rows([Gauges(controller.display.gauges)])
        self.prompt.refresh()
        self.centre.figures.show_prompt(controller.seen)
        self.modes.refresh()
        self.telling.refresh()
        self.hints.refresh()
        self.cover.refresh()
        self._announce()
        if controller.over and not controller.mode:
            self.centre.ending.present()
        else:
            self.centre.ending.hide()

    def _announce(self) -> None:
        """Tell a screen reader of each new question, and of whatever play waits for."""
        controller, status = self.controller, self.controller.status
        said = self.cover.accessibleName() if controller.awaited else self.prompt.sentence
        if not controller.bot_to_play or controller.mode:
            if (status.revision, said) != self._announced:
                announce(self.prompt, said)
            self._announced = status.revision, said

    def _follow_the_bots(self) -> None:
        """Whoever paused to read back through the log wants its newest line again."""
        if not self.controller.paused and not self.controller.mode:
            self.right.log.follow(self.controller, jump=True)

    def _press_button(self, button: OptionButton) -> None:
        option, asking = button.option, self.controller.asking
        if asking is None:
            return
        if button.tone is Tone.BARRED:
            self.say(f"{option.label}: {option.note}")
        elif button.closing:
            self.controller.answer(DONE, option.id)
        elif option.origin and option.piece and _shift_is_down():
            self._map.repeat(option)
        else:
            self.controller.answer(option.id, *button.then)

    def _press_spot(self, key: object) -> None:
        match key:
            case Pile(place, kind):
                self._map.click_pile(place, kind, _shift_is_down())
            case ScoreOf(faction):
                self.hover.dismiss()
                self._open_scores ^= {faction}
                self.left.show_frame(self.controller, self._open_scores)
            case TextKey(option):
                self._play_text(option)
            case CardKey(card):
                self.card_wanted.emit(card)
            case DeckKey():
                self.deck_wanted.emit()
            case ReplayKey(start, end) if self.timeline.active or not self.controller.waiting:
                self.timeline.catch_up(start, end)
            case ArmKey(faction):
                self.controller.toggle_armed(faction)
            case PlayNowKey(faction):
                self.go_back(self.controller.interrupt_point(faction))
            case RuleKey(number):
                self.rule_wanted.emit(number)

    def _play_text(self, option: str) -> None:
        asking = self.controller.asking
        if asking is None or asking.purpose == END_TURN:
            return
        if asking.option(option):
            self.controller.answer(option)
        elif barred := self.prompt.button(option):
            self._press_button(barred)

    def _point_at_spot(self, spot: Spot | None) -> None:
        key, asking = spot.key if spot else None, self.controller.asking
        self._ring_spot(spot)
        if spot and isinstance(key, TextKey) and asking and (option := asking.option(key.option)):
            self.hover.offer(partial(option_tip, self.controller, option), spot.rect)
        else:
            self.hover.offer_spot(spot)

    def _ring_spot(self, spot: Spot | None) -> None:
        key = spot.key if spot else None
        told = key.spaces if isinstance(key, LineKey | ReplayKey) else self._ringed
        self.board.point_at([key.space] if isinstance(key, ProspectRow) else told)

    def _point_at_map(self, space: str, thing: str) -> None:
        if space and self._map.drag is None:
            around = QRect(QCursor.pos() - QPoint(34, 30), QCursor.pos() + QPoint(34, 30))
            if space == self.board.board.fanned:
                fan = self.board.space_rect(space)
                around |= QRect(self.board.viewport().mapToGlobal(fan.topLeft()), fan.size())
            tip = partial(space_tip, self.controller, space, thing)
            self.hover.offer(tip, around, within=self.centre.geometry())
        else:
            self.hover.dismiss()

    def _point_at_answer(self, answer: KeyTarget | OptionButton) -> None:
        if isinstance(answer, OptionButton):
            self._point_at_button(answer)
        else:
            tip = partial(space_tip, self.controller, answer.space, answer.kind)
            self.hover.offer(tip, QRect(answer.mapToGlobal(QPoint()), answer.size()))

    def _point_at_button(self, button: OptionButton | None) -> None:
        if self.controller.game.option_cards:
            self.board.point_at(
                button.card.spaces if isinstance(button, CardButton) else self._ringed
            )
        if button is None or button.then or button is self.prompt.amount.button:
            self.hover.dismiss()
            return
        if isinstance(button, CardButton):  # over the left rail, so as to leave the map in view
            beside = QRect(self.prompt.mapToGlobal(QPoint(-self.left.width() // 2, 0)), QSize(1, 1))
            self.hover.offer(
                partial(option_tip, self.controller, button.option), beside, above=True
            )
            return
        above = QPoint(button.geometry().center().x(), 0)
        tip = partial(option_tip, self.controller, button.option, button.closing)
        self.hover.offer(tip, QRect(self.prompt.mapToGlobal(above), QSize(1, 1)), above=True)


def _shift_is_down() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
