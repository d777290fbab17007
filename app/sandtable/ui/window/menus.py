"""The window's actions, their shortcuts, and when each can be used."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from sandtable.files.settings import StopKind
from sandtable.ui.basics import preferences
from sandtable.ui.lessons.tips import TipCard
from sandtable.ui.play.controller import PACES, Controller
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.window import file_actions
from sandtable.ui.window.appearance import Appearance, choices
from sandtable.ui.window.exports import export_board, export_log

if TYPE_CHECKING:
    from sandtable.ui.window.main_window import MainWindow

Key = QKeySequence.StandardKey
_THINKING_SECONDS = (1, 2, 5, 10)
_STOPS: dict[StopKind, str] = {
    "rounds": "The end of each round",
    "turning_points": "Turning points",
    "events": "Each Event",
    "dice": "Each roll of the dice",
}


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._table_only: list[QAction] = []
        self._free_play_only: list[QAction] = []
        self._game_menu(self._menu("Game"))
        self._turn_menu(self._menu("Turn"))
        self._view_menu(self._menu("View"))
        self._bots_menu(self._menu("Bots"))
        self._help_menu(self._menu("Help"))

    def refresh(self, controller: Controller | None) -> None:
        """Enable what can be done at this table or, with None, on the start screen."""
        for action in self._table_only:
            action.setEnabled(controller is not None)
        free = self._window.free_play and not (controller and controller.awaited)
        for action in self._free_play_only:
            action.setEnabled(free)
        local = controller is not None and controller.local
        over = controller is not None and controller.over
        self.edit.setEnabled(free and local and not over)
        self.invite.setEnabled(controller is None or (free and local and not over))
        self.chat.setVisible(controller is not None and not local)
        self.stop_hosting.setVisible(bool(self._window.header.hosting.text()))
        for action in (self.save, self.save_as):
            action.setEnabled(local or over)
        for action in (self.again, *self.paces.values()):
            action.setEnabled(local)
        self.overrule.setEnabled(bool(controller and controller.may_overrule))
        for action in (self.hint, self.threats):
            action.setEnabled(bool(controller and controller.may_hint))
        self.move_now.setEnabled(bool(controller and controller.thinking))
        self.back.setVisible(controller is None and self._window.table is not None)
        self.undo.setEnabled(controller is not None and controller.undo_point() is not None)
        self.redo.setEnabled(controller is not None and controller.frame.redo is not None)
        self.restart.setEnabled(controller is not None and controller.restart_point() is not None)
        self.step.setEnabled(local and controller is not None and controller.bot_to_play)
        self.pause.setEnabled(local and bool(controller and controller.bots))
        self.never_skip.setVisible(bool(controller and controller.game.skips_turns))
        if controller:
            self.never_skip.setChecked(bool(controller.status.armed))
            self.pause.setChecked(controller.paused)
            self.paces[controller.pace].setChecked(True)

    def _menu(self, title: str) -> QMenu:
        """Alt and its initial opens it, without the underline that `&` would draw."""
        bar = self._window.header.menus
        menu = bar.addMenu(title)
        shortcut = QShortcut(QKeySequence.mnemonic(f"&{title}"), self._window)
        shortcut.activated.connect(lambda: bar.setActiveAction(menu.menuAction()))
        return menu

    def _game_menu(self, menu: QMenu) -> None:
        window = self._window
        self.new = self._add(menu, "&New game…", window.show_start, Key.New)
        self.back = self._add(menu, "&Back to the table", window.return_to_table, "Esc")
        self.open = self._add(menu, "&Open…", window.ask_to_open, Key.Open)
        self.save = self._add(menu, "&Save", window.save, Key.Save)
        self.save_as = self._add(
            menu,
            "Save &as…",
            window.save_as,
            "Ctrl+Shift+S",
        )
        self.again = self._add(menu, "Same &deal again", window.deal_again)
        menu.addSeparator()
        self.invite = self._add(menu, "&Invite friends…", window.invite_friends)
        self.join = self._add(menu, "&Join a game…", lambda: window.network.ask_to_join())
        self.chat = self._add_for_table(menu, "&Chat", lambda t: t.open_chat(), "C")
        self.stop_hosting = self._add(menu, "Stop &hosting", lambda: window.network.stop_hosting())
        menu.addSeparator()
        self.seats = self._add_for_table(menu, "Sea&ts…", lambda t: t.open_seats(), "Ctrl+P")
        self.edit = self._add_for_table(
            menu, "&Edit the position", lambda t: t.editor.open(), "Ctrl+E"
        )
        self.note = self._add_for_table(
            menu, "Add a note to the lo&g…", lambda t: t.add_note(), "Ctrl+L"
        )
        self._free_play_only += [self.seats, self.edit, self.note]
        menu.addSeparator()
        export = partial(file_actions.export, window)
        self.export_log = self._add(
            menu, "Export the &log…", lambda: export(export_log, "log", ".txt")
        )
        self.export_board = self._add(
            menu, "Export the boa&rd…", lambda: export(export_board, "board", ".png")
        )
        self._table_only += [self.export_log, self.export_board]
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q")

    def _turn_menu(self, menu: QMenu) -> None:
        add = partial(self._add_for_table, menu)
        self.undo = add("&Undo", lambda t: t.go_back(t.controller.undo_point()), Key.Undo)
        self.redo = add("&Redo", lambda t: t.controller.redo(), Key.Redo)
        self.restart = add(
            "Restart &turn", lambda t: t.go_back(t.controller.restart_point()), "Ctrl+R"
        )
        self.never_skip = add("Never &skip my turns", lambda t: t.controller.toggle_skipping(), "K")
        self.never_skip.setCheckable(True)
        self._free_play_only.append(self.never_skip)
        menu.addSeparator()
        self.hint = add("&Hint", lambda t: t.hints.ask(), "H")
        self.threats = add(
            "&What are they threatening?", lambda t: t.hints.ask_for_threats(), "Shift+H"
        )
        self.finish = add("&Finish, or end the turn", lambda t: t.confirm(), "Return")
        self.finish.setShortcuts([QKeySequence("Return"), QKeySequence("Enter")])
        self.finish.setAutoRepeat(False)  # a held key must not run on through several turns
        self._table_only.append(self.finish)
        self._table_only += [
            add("&Next answer", lambda t: t.keys.move(1), "N"),
            add("&Previous answer", lambda t: t.keys.move(-1), "Shift+N"),
            add("&Cancel, or go back to the game", lambda t: t.cancel(), "Esc"),
        ]

    def _view_menu(self, menu: QMenu) -> None:
        add = partial(self._add_for_table, menu)
        self.timeline = add("&Timeline and branches", lambda t: t.timeline.open(), "T")
        self.review = add("&Review the game", lambda t: t.review.open(), "R")
        self.recap = add("Since your last t&urn", lambda t: t.right.history.open_recap(), "U")
        self.log = add("&Log, with search", lambda t: t.open_log(), "L")
        self._free_play_only += [self.timeline, self.review, self.recap, self.log]
        stops, chosen = menu.addMenu("Stop &play for"), preferences.recall().stop_for
        self.stops = {
            kind: self._add(stops, name, self._set_stops) for kind, name in _STOPS.items()
        }
        for kind, action in self.stops.items():
            action.setCheckable(True)
            action.setChecked(kind in chosen)
        menu.addSeparator()
        zoom_in = add("Zoom &in", lambda t: t.board.zoom_in(), Key.ZoomIn)
        zoom_in.setShortcuts([*zoom_in.shortcuts(), QKeySequence("Ctrl+=")])
        zoom_out = add("Zoom &out", lambda t: t.board.zoom_out(), Key.ZoomOut)
        self._table_only += [
            zoom_in,
            zoom_out,
            add("&Fit the map", lambda t: t.board.fit(), "Ctrl+0"),
        ]
        menu.addSeparator()
        choose = partial(file_actions.choose_map, self._window)
        self.own_map = self._add(menu, "Use my own &map image…", partial(choose, own=True))
        self.shipped_map = self._add(menu, "Use Sandtable's map", partial(choose, own=False))
        self._table_only += [self.own_map, self.shipped_map]
        menu.addSeparator()
        self.appearance = Appearance(self._window, menu)
        keys = Key.FullScreen if sys.platform == "darwin" else "F11"  # macOS keeps F11 for itself
        self._add(menu, "Full &screen", self._window.toggle_full_screen, keys)

    def _set_stops(self) -> None:
        kinds = tuple(kind for kind, action in self.stops.items() if action.isChecked())
        self._window.set_stops(kinds)
        if fault := preferences.remember(stop_for=kinds):
            self._window.warn(f"That cannot be remembered. {fault}")

    def _set_tips(self) -> None:
        """Turned on again, they begin afresh."""
        if fault := preferences.remember(tips=self.tips.isChecked(), tips_seen={}):
            self._window.warn(f"That cannot be remembered. {fault}")
        if (table := self._window.table) and (card := table.findChild(TipCard)):
            card.reload()

    def _bots_menu(self, menu: QMenu) -> None:
        add = partial(self._add_for_table, menu)
        self.pause = add("&Pause", lambda t: t.controller.set_paused(not t.controller.paused), "P")
        self.pause.setCheckable(True)
        self.step = add("&Step", lambda t: t.controller.step(), ".")
        self.move_now = add("&Move now", lambda t: t.controller.move_now(), "M")
        self.overrule = add("&Choose for the bot", lambda t: t.controller.overrule(), "O")
        menu.addSeparator()
        group = QActionGroup(menu)
        self.paces = {
            pace: self._add(menu, pace.name, partial(self._window.set_pace, pace)) for pace in PACES
        }
        for action in self.paces.values():
            action.setCheckable(True)
            group.addAction(action)
        menu.addSeparator()
        self.thinking_times = choices(
            menu.addMenu("&Hard bot's time for a turn"),
            {f"{n} second{'s' * (n > 1)}": n for n in _THINKING_SECONDS},
            preferences.recall().thinking_seconds,
            self._window.set_thinking_seconds,
        )

    def _help_menu(self, menu: QMenu) -> None:
        window = self._window
        self.rules = self._add(menu, "&Rules reference", window.help.show_rule, "F1")
        self.cards = self._add(menu, "&Cards", window.help.show_card, "F2")
        self.aids = self._add(menu, "&Player aids", window.help.show_aid, "F3")
        self.library = self._add(
            menu, "&History, strategy and search", window.help.show_library, "F5"
        )
        self.legend = self._add(menu, "Map &legend", window.help.show_legend, "F4")
        self._table_only.append(self.legend)
        self.tips = self._add(menu, "&Tips for a first game", self._set_tips)
        self.tips.setCheckable(True)
        self.tips.setChecked(preferences.recall().tips)
        menu.addSeparator()
        self.manual = self._add(menu, "How to &use Sandtable", window.help.show_manual, "F6")
        self.controls = self._add(
            menu, "&Mouse and keys", lambda: window.help.show_manual("controls.md")
        )
        self.about = self._add(menu, "&About Sandtable", window.help.show_about)

    def _add(
        self, menu: QMenu, text: str, act: Callable[[], object], keys: Key | str = ""
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else keys)
        action.triggered.connect(lambda: act())
        return action

    def _add_for_table(
        self, menu: QMenu, text: str, act: Callable[[TableScreen], object], keys: Key | str
    ) -> QAction:
        window = self._window
        return self._add(menu, text, lambda: window.table and act(window.table), keys)
