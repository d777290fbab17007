"""The main window: it moves between the start screen and the table, and opens and saves games."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.match import Match
from sandtable.core.seats import terms_of
from sandtable.files.autosave import Autosave
from sandtable.files.game_list import autosave_folder
from sandtable.lessons.lesson import Lesson
from sandtable.ui import preferences, theme
from sandtable.ui.dialogs.card_browser import CardBrowser
from sandtable.ui.dialogs.files import ask_to_read
from sandtable.ui.dialogs.reading import CONTROLS, Reading, about
from sandtable.ui.dialogs.reference import Reference
from sandtable.ui.faults import Fault
from sandtable.ui.header import Header
from sandtable.ui.lessons.aid import AidDialog
from sandtable.ui.lessons.controller import LessonController
from sandtable.ui.lessons.table import LessonTable
from sandtable.ui.menus import Menus
from sandtable.ui.panels.arrival import Arrival
from sandtable.ui.play.controller import PACES, Controller, Pace
from sandtable.ui.saving import FILTER, Saving
from sandtable.ui.screens.start import StartScreen
from sandtable.ui.screens.table import TableScreen
from sandtable.ui.widgets.banner import Banner


class MainWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: TableScreen | None = None
        self.references: dict[str, Reference] = {}
        self.browsers: dict[str, CardBrowser] = {}
        self.aids: dict[str, AidDialog] = {}
        self._start: StartScreen | None = None
        self.saving: Saving | None = None
        self._was_paused = False
        self.header = Header()
        self._screens = QStackedWidget()
        self.menus = Menus(self)
        self.banner = Banner(self)
        self.banner.margin = self.header.height() + 12
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.header)
        column.addWidget(self._screens, 1)
        self.setMinimumSize(1180, 600)
        self._refresh()

    @property
    def start(self) -> StartScreen:
        """The start screen, built when it is first wanted."""
        if self._start is None:
            start = self._start = StartScreen()
            start.started.connect(self.play)
            start.lesson_wanted.connect(self.teach)
            start.resume_wanted.connect(self.open)
            start.open_wanted.connect(self.ask_to_open)
            start.rules_wanted.connect(self.show_rule)
            start.cards_wanted.connect(self.show_card)
            start.refused.connect(self.warn)
            self._screens.addWidget(start)
        return self._start

    @property
    def controller(self) -> Controller | None:
        """The match in view, which is none while the start screen is."""
        table = self.table
        return table.controller if table and self._screens.currentWidget() is table else None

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

    def return_to_table(self) -> None:
        if self.table and not self.controller:
            self._screens.setCurrentWidget(self.table)
            self.table.controller.set_paused(self._was_paused)

    def play(self, match: Match) -> None:
        """Sit down at a match, with a new autosave."""
        if self._may_leave(partial(self.play, match)):
            self.show_table(Controller(match, Autosave(match)))

    def teach(self, lesson: Lesson) -> None:
        """Open a lesson where it was left. One that cannot be played leaves the table alone."""
        if not self._may_leave(partial(self.teach, lesson)):
            return
        try:
            controller = LessonController(lesson)
        except InputError as error:
            self.warn(str(error))
        else:
            self.show_table(controller)

    def show_table(self, controller: Controller, path: Path | None = None) -> None:
        table = self._table_for(controller)
        self._leave_table()
        self.table, self.saving = table, Saving(self, self.banner, controller, path)
        table.rule_wanted.connect(self.show_rule)
        table.card_wanted.connect(self.show_card)
        table.stage.ending.again_wanted.connect(self.deal_again)
        table.stage.ending.new_game_wanted.connect(self.show_start)
        self._screens.addWidget(table)
        self._screens.setCurrentWidget(table)
        self.banner.dismiss()
        table.animation_ms = self.menus.appearance.animation_ms
        table.keys.take_focus()
        settings = preferences.recall()
        controller.set_thinking_seconds(settings.thinking_seconds)
        name = settings.bot_speed
        controller.set_pace(next((pace for pace in PACES if pace.name == name), controller.pace))
        controller.changed.connect(self._refresh)
        controller.pacing_changed.connect(self._note_pace)
        controller.thinker.changed.connect(self._refresh)
        controller.failed.connect(self.show_fault)
        self._refresh()

    def deal_again(self) -> None:
        """The same seats, deck and dice, from the start. The game so far keeps its autosave."""
        if self.table:
            old = self.table.controller.match
            level = old.position.flags.get("difficulty", "")
            terms = terms_of(old.seats, old.game.teams, level)  # the seats may have changed hands
            again = partial(Match, scenario=old.scenario, seats=old.seats, typed=old.typed)
            start = old.game.set_up(old.start, old.chance.seed, terms)
            self.play(again(old.game, start, old.chance, attended=True))

    def open(self, path: Path) -> None:
        """Open a save or an autosave. One that cannot be read leaves the open game alone."""
        held = self.table.controller.autosave if self.table else None
        if held and held.path == path:
            self.return_to_table()
            return
        if not self._may_leave(partial(self.open, path)):
            return
        try:
            self.resume(Autosave.resume(path, attended=True), path)
        except InputError as error:
            self.warn(str(error))

    def resume(self, autosave: Autosave, path: Path) -> None:
        """Sit down at a game that has been read from `path`."""
        if self.table and (held := self.table.controller.autosave):
            held.close()  # the opened game may be a later copy of this one, and take its place
        listed = path.absolute().parent == autosave_folder().absolute()
        self.show_table(Controller(autosave.match, autosave), None if listed else path.absolute())
        if not listed:
            self.offer_playback()

    def offer_playback(self) -> None:
        """Ask who has opened a game that several people play."""
        if (table := self.table) and Arrival.suits(table.controller.match):
            arrival = Arrival(table.controller, table)
            arrival.chosen.connect(table.asides.catch_up)
            table.stage.ending.hide()  # the end is not told before what led to it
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

    def set_pace(self, pace: Pace) -> None:
        if self.table:
            self.table.controller.set_pace(pace)

    def set_thinking_seconds(self, seconds: int) -> None:
        if self.table:
            self.table.controller.set_thinking_seconds(seconds)
        if fault := preferences.remember(thinking_seconds=seconds):
            self.warn(f"That cannot be remembered. {fault}")

    def show_rule(self, number: str = "") -> None:
        game = self._game()
        try:
            if game.id not in self.references:
                self.references[game.id] = Reference(self, game)
        except InputError as error:
            self.warn(str(error))
        else:
            self.references[game.id].open_rule(number)

    def show_card(self, card: str = "") -> None:
        game = self._game()
        if not game.cards():
            self.warn(f"{game.title} has no cards.")
            return
        if game.id not in self.browsers:
            self.browsers[game.id] = CardBrowser(self, game)
        self.browsers[game.id].open_card(card)

    def show_aid(self) -> None:
        """Open the player aids at the faction whose turn it is, or else at a person's."""
        game, controller = self._game(), self.controller
        try:
            if game.id not in self.aids:
                self.aids[game.id] = AidDialog(self, game)
        except InputError as error:
            self.warn(str(error))
            return
        asking = controller.asking if controller else None
        people = (f for f in game.factions if not controller or f not in controller.bots)
        self.aids[game.id].open_at(
            asking.faction if asking and asking.faction in game.factions else next(people, "")
        )

    def show_controls(self) -> None:
        Reading(self, "Mouse and keys", CONTROLS).show()

    def show_about(self) -> None:
        Reading(self, "About Sandtable", about(self._game())).show()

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

    def bots_held(self) -> AbstractContextManager[None]:
        return self.controller.held() if self.controller else nullcontext()

    def warn(self, sentence: str) -> None:
        self.banner.say(sentence, ("Close", None), edge=theme.WARNING)

    def _game(self) -> Game:
        return self.controller.game if self.controller else self.start.game

    def _table_for(self, controller: Controller) -> TableScreen:
        history = (self.menus.undo, self.menus.redo, self.menus.restart)
        if not isinstance(controller, LessonController):
            return TableScreen(controller, history)
        table = LessonTable(controller, history)
        table.play_wanted.connect(self.play)
        table.leave_wanted.connect(self.show_start)
        return table

    def _may_leave(self, then: Callable[[], object]) -> bool:
        return self.saving is None or self.saving.may_leave(then)

    def _leave_table(self) -> None:
        if self.table:
            self.table.controller.close()
            self._screens.removeWidget(self.table)
            self.table.deleteLater()

    def _note_pace(self) -> None:
        if self.table:
            preferences.remember(bot_speed=self.table.controller.pace.name)
        self._refresh()

    def _refresh(self) -> None:
        controller = self.controller
        self.setWindowTitle(f"{controller.game.title} – Sandtable" if controller else "Sandtable")
        self.header.show_match(controller)
        self.menus.refresh(controller)
