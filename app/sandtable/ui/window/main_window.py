"""The main window: it moves between the start screen and the table."""

import gc
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QStackedWidget, QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.game_list import autosave_folder, delete_game, note_on_opening, restore_game
from sandtable.files.locations import joined_file
from sandtable.files.settings import StopKind
from sandtable.lessons.lesson import Lesson
from sandtable.lessons.session import open_lesson
from sandtable.session.interface import Session
from sandtable.session.opening import open_game
from sandtable.ui.basics import preferences, theme
from sandtable.ui.box.in_use import CorrectionsInUse
from sandtable.ui.dialogs.files import ask_to_read
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.lessons.table import LessonTable
from sandtable.ui.lessons.tips import TipCard
from sandtable.ui.panels.who_is_here import WhoIsHere
from sandtable.ui.play.controller import PACES, Controller, Pace
from sandtable.ui.start.screen import StartScreen
from sandtable.ui.table.screen import LEAST_TABLE, TableScreen
from sandtable.ui.widgets.banner import Banner
from sandtable.ui.window.faults import Fault
from sandtable.ui.window.header import HeaderBar
from sandtable.ui.window.help import Help
from sandtable.ui.window.menus import Menus
from sandtable.ui.window.saving import FILTER, Saving

if TYPE_CHECKING:
    from sandtable.ui.box.screen import BoxScreen
    from sandtable.ui.online.network import Network

_FREE_AFTER_MS = 500
"""A table that has been left holds its map until the garbage is next collected in full."""


class MainWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: TableScreen | None = None
        self.help = Help(self)
        self._start: StartScreen | None = None
        self._network: Network | None = None
        self.saving: Saving | None = None
        self._was_paused = False
        self.box: BoxScreen | None = None
        self.corrections: CorrectionsInUse | None = None
        self.header = HeaderBar()
        self.header.corrections.clicked.connect(self.list_corrections)
        self._screens = QStackedWidget()
        self._screens.currentChanged.connect(self._screen_changed)
        self.menus = Menus(self)
        self.banner = Banner(self)
        self.banner.margin = self.header.height() + 12
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.header)
        # On a screen too small even for the tightest table, all of it can be scrolled to.
        self._screens.setMinimumSize(LEAST_TABLE)
        frame = QScrollArea(widgetResizable=True)
        frame.setFrameShape(QFrame.Shape.NoFrame)
        frame.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        frame.setWidget(self._screens)
        column.addWidget(frame, 1)
        self.setMinimumSize(640, 360)
        self._refresh()

    @property
    def start(self) -> StartScreen:
        """The start screen, built when it is first wanted."""
        if self._start is None:
            start = self._start = StartScreen()
            start.started.connect(self.play)
            start.lesson_wanted.connect(self.teach)
            start.resume_wanted.connect(self.open)
            start.delete_wanted.connect(self.delete_game)
            start.open_wanted.connect(self.ask_to_open)
            start.rules_wanted.connect(self.help.show_rule)
            start.library_wanted.connect(self.help.show_library)
            start.cards_wanted.connect(self.help.show_card)
            start.refused.connect(self.warn)
            start.invite_wanted.connect(self.invite_friends)
            start.join_wanted.connect(lambda: self.network.ask_to_join())
            start.online_game_pressed.connect(lambda key: self.network.press_game(key))
            start.box_wanted.connect(self.check_box)
            self._screens.addWidget(start)
        return self._start

    @property
    def network(self) -> "Network":
        """Hosting and joining. Their libraries are loaded when they are first wanted."""
        if self._network is None:
            from sandtable.ui.online.network import Network

            network = self._network = Network(self, self.banner, self._may_leave)
            network.seated.connect(self.show_table)
            network.listed.connect(lambda rows: self.start.show_online_games(rows))
            network.hosting_changed.connect(self._tell_of_hosting)
            network.failed.connect(self.show_fault)
        return self._network

    @property
    def controller(self) -> Controller | None:
        """The match in view, which is none while the start screen is."""
        table = self.table
        return table.controller if table and self._screens.currentWidget() is table else None

    @property
    def game(self) -> Game:
        """The game that is being played, or else the one that the start screen shows."""
        if self.box:
            return self.box.guide.game
        return self.controller.game if self.controller else self.start.game

    @property
    def free_play(self) -> bool:
        """Whether a game is in view that is no lesson, and so may be rearranged."""
        return self.controller is not None and not isinstance(self.controller, LessonController)

    def show_start(self) -> None:
        """The open game waits, paused, until another takes its place."""
        if controller := self.controller:
            self._was_paused = controller.paused
            controller.set_paused(True)
        self.start.refresh()
        self._screens.setCurrentWidget(self.start)
        self._refresh()
        if joined_file().exists():
            QTimer.singleShot(0, self, lambda: self.network.list_games())

    def invite_friends(self) -> None:
        """To the game in view, or else to the one that is set up on the start screen."""
        controller = self.controller
        self.network.ask_to_host(controller.session if controller else self.start.form.chosen())

    def check_box(self) -> None:
        """Open the guided pass for the game that the start screen shows."""
        from sandtable.ui.box.screen import BoxScreen  # most launches never need it

        try:
            box = BoxScreen(self.start.game.id)
        except InputError as error:
            self.warn(str(error))
            return
        self._leave_box()
        self.box = box
        box.left.connect(self.show_start)
        box.refused.connect(self.warn)
        box.told.connect(partial(self.banner.say, edge=theme.GOOD))
        self._screens.addWidget(box)
        self._screens.setCurrentWidget(box)
        box.panel.confirm.setFocus()

    def list_corrections(self) -> None:
        self.corrections = self.corrections or CorrectionsInUse(self)
        self.corrections.show_game(self.game)

    def return_to_table(self) -> None:
        if self.table and not self.controller:
            self._screens.setCurrentWidget(self.table)
            self.table.controller.set_paused(self._was_paused)
            self._refresh()

    def play(self, session: Session) -> None:
        if self._may_leave(partial(self.play, session)):
            self.show_table(Controller(session))

    def teach(self, lesson: Lesson) -> None:
        """Open a lesson where it was left. One that cannot be played leaves the table alone."""
        if not self._may_leave(partial(self.teach, lesson)):
            return
        try:
            controller = LessonController(open_lesson(lesson))
        except InputError as error:
            self.warn(str(error))
        else:
            self.show_table(controller)

    def show_table(self, controller: Controller, path: Path | None = None) -> None:
        table = self._table_for(controller)
        self._leave_table()
        self.table, self.saving = table, Saving(self, self.banner, controller, path)
        table.rule_wanted.connect(self.help.show_rule)
        table.card_wanted.connect(self.help.show_card)
        table.deck_wanted.connect(self.help.show_deck)
        table.centre.ending.again_wanted.connect(self.deal_again)
        table.centre.ending.new_game_wanted.connect(self.show_start)
        self._screens.addWidget(table)
        self._screens.setCurrentWidget(table)
        self.banner.dismiss()
        table.animation_ms = self.menus.appearance.animation_ms
        table.keys.take_focus()
        if self.free_play and not self.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):
            tips = TipCard(table)
            tips.off_wanted.connect(self.menus.tips.trigger)
            tips.refused.connect(self.warn)
        settings = preferences.recall()
        controller.set_thinking_seconds(settings.thinking_seconds)
        self.set_stops(settings.stop_for)
        name = settings.bot_speed
        controller.set_pace(next((pace for pace in PACES if pace.name == name), controller.pace))
        controller.changed.connect(self._refresh)
        controller.pacing_changed.connect(self._note_pace)
        controller.thinking_changed.connect(self._refresh)
        controller.failed.connect(self.show_fault)
        self._refresh()

    def deal_again(self) -> None:
        """The same seats, deck and dice, from the start. The game so far keeps its autosave."""
        if self.table:
            self.play(self.table.controller.session.dealt_again())

    def open(self, path: Path) -> None:
        """Open a save or an autosave. One that cannot be read leaves the open game alone."""
        if self.table and self.table.controller.status.autosave == str(path):
            self.return_to_table()
        elif self._may_leave(partial(self.open, path)):
            try:
                self.resume(open_game(path), path)
            except InputError as error:
                self.warn(str(error))

    def resume(self, session: Session, path: Path) -> None:
        """Sit down at a game that has been read from `path`."""
        if self.table:  # the opened game may be a later copy of this one, and take its autosave
            self.table.controller.close()
        listed = path.absolute().parent == autosave_folder().absolute()
        note = note_on_opening(path, session.game)  # before an autosave is written anew
        self.show_table(Controller(session), None if listed else path.absolute())
        if note:
            self.banner.say(note, ("Close", None))
        if not listed:
            self.offer_playback()

    def delete_game(self, path: Path, name: str) -> None:
        """Take a game off the list, and off the table if it is the one that waits there."""
        if self.table and self.table.controller.status.autosave == str(path):
            self._leave_table()
            self.table = self.saving = None
            self._refresh()
        if self.start.change_list(partial(delete_game, path)):
            restore = partial(self.start.change_list, partial(restore_game, path))
            self.banner.say(f"“{name}” has been deleted.", ("Undo", restore), ("Close", None))

    def offer_playback(self) -> None:
        """Ask who has opened a game that several people play."""
        if (table := self.table) and WhoIsHere.suits(table.controller.status):
            arrival = WhoIsHere(table.controller, table)
            arrival.chosen.connect(table.modes.catch_up)
            table.centre.ending.hide()  # the end is not told before what led to it
            arrival.present()

    def ask_to_open(self) -> None:
        with self.bots_held():
            path = ask_to_read(self, "Open a game", FILTER)
        if path:
            self.open(path)

    def save(self) -> None:
        if self.saving:
            self.saving.save()

    def save_as(self) -> None:
        if self.saving:
            self.saving.save_as()

    def set_stops(self, kinds: Collection[StopKind]) -> None:
        """A lesson has pages of its own, and stops for nothing else."""
        if self.table and not isinstance(self.table.controller, LessonController):
            self.table.controller.stops.kinds = kinds

    def set_pace(self, pace: Pace) -> None:
        if self.table:
            self.table.controller.set_pace(pace)

    def set_thinking_seconds(self, seconds: int) -> None:
        if self.table:
            self.table.controller.set_thinking_seconds(seconds)
        if fault := preferences.remember(thinking_seconds=seconds):
            self.warn(f"That cannot be remembered. {fault}")

    def show_fault(self, sentence: str, trace: str) -> None:
        """Own up to a fault in the program."""
        Fault(self, self.banner, self.table if self.free_play else None, trace).tell(sentence)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def restore_layout(self) -> bool:
        """Take the place and size that the window had when it was last closed, if it had any."""
        return self.restoreGeometry(QByteArray.fromBase64(preferences.recall().geometry.encode()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave(self.close):
            event.ignore()
            return
        if self.isVisible() and not self.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):
            preferences.remember(geometry=self.saveGeometry().toBase64().toStdString())
        if self.table:
            self.table.hover.dismiss()
            self.table.controller.close()
        if self._network:
            self._network.close()

    def bots_held(self) -> AbstractContextManager[None]:
        return self.controller.held() if self.controller else nullcontext()

    def warn(self, sentence: str) -> None:
        self.banner.say(sentence, ("Close", None), edge=theme.WARNING)

    def _table_for(self, controller: Controller) -> TableScreen:
        history = (self.menus.undo, self.menus.redo, self.menus.restart)
        if not controller.local:
            return self.network.table_for(controller, history, self._screens)
        if not isinstance(controller, LessonController):
            return TableScreen(controller, history, self._screens)
        table = LessonTable(controller, history, self._screens)
        table.play_wanted.connect(self.play)
        table.leave_wanted.connect(self.show_start)
        return table

    def _may_leave(self, then: Callable[[], object]) -> bool:
        return self.saving is None or self.saving.may_leave(then)

    def _screen_changed(self) -> None:
        if self.corrections:
            self.corrections.hide()
        if self._screens.currentWidget() is not self.box:
            self._leave_box()

    def _leave_box(self) -> None:
        box, self.box = self.box, None
        if box:
            self._screens.removeWidget(box)
            box.deleteLater()

    def _leave_table(self) -> None:
        if self.table:
            self.table.controller.close()
            self.header.dock(None)
            self._screens.removeWidget(self.table)
            for timer in self.table.findChildren(QTimer):  # or they would delay the next table
                timer.stop()
            self.table.deleteLater()
            QTimer.singleShot(_FREE_AFTER_MS, self, gc.collect)

    def _tell_of_hosting(self, words: str) -> None:
        self.header.hosting.setText(words)
        self._refresh()

    def _note_pace(self) -> None:
        if self.table:
            preferences.remember(bot_speed=self.table.controller.pace.name)
        self._refresh()

    def _refresh(self) -> None:
        controller = self.controller
        self.setWindowTitle(f"{controller.game.title} – Sandtable" if controller else "Sandtable")
        self.header.show_frame(controller)
        self.header.dock(self.table.in_header if self.table and controller else None)
        self.menus.refresh(controller)
        self.help.mark_cards()
        # Qt would get to these only after it had painted, and would then paint again.
        for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
            QCoreApplication.sendPostedEvents(None, kind)
