"""A person at the window, who has only a mouse."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.core.decision import Decision, Option
from sandtable.core.match import Match
from sandtable.core.seats import Seat
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import load_game
from sandtable.files.matches import new_match
from sandtable.files.scenarios import read_scenario, scenario_paths
from sandtable.session.local import LocalSession
from sandtable.ui.edit.rows import SettingKey
from sandtable.ui.panels.seat_row import SeatRow
from sandtable.ui.play.controller import Controller
from sandtable.ui.table.screen import TableScreen
from sandtable.ui.widgets.banner import Banner
from sandtable.ui.widgets.rows import RowsView
from sandtable.ui.window.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier
PATIENCE = 60_000
"""How many milliseconds a test waits for a worker before it gives up."""


def gandhi(seed: int = 1, scenario: str = "short", **bots: str) -> Match:
    """People in every seat but those named."""
    seats = {faction: Seat(who) for faction, who in bots.items()}
    return new_match(load_game("gandhi"), scenario, seed, seats, interactive=True)


def liberty(seed: int = 1) -> Match:
    """Four people, who hold Brilliant Strokes."""
    return new_match(load_game("liberty"), "1778", seed, interactive=True)


def shortest(game_id: str, seed: int = 1, **terms) -> Match:
    """People in every seat, in the scenario with the fewest cards."""
    game = load_game(game_id)

    def length(name: str) -> int:
        return game.display(game.set_up(read_scenario(game, name).position, seed)).deck_size

    return new_match(game, min(scenario_paths(game), key=length), seed, interactive=True, **terms)


def reach(match: Match, wanted: Callable[[Decision], object], seed: int = 0) -> Match:
    """Answer at random, without a window, up to a Decision that is wanted, or the end."""
    random = Random(seed)
    while (decision := match.decision) and not wanted(decision):
        match.choose(random.choice(decision.options).id)
    return match


def turn_with(option: str, faction: str = "") -> Match:
    """A game at the first unlimited turn that offers an action."""

    def wanted(decision: Decision) -> bool:
        offered = decision.kind == "turn" and decision.option(option)
        return bool(
            offered and "Limited" not in offered.label and faction in ("", decision.faction)
        )

    match = gandhi()
    while (decision := match.decision) and not wanted(decision):
        match.choose("pass" if decision.option("pass") else decision.options[-1].id)
    assert not match.over
    return match


class Player:
    def __init__(self, window: MainWindow) -> None:
        self.window = window

    @property
    def table(self) -> TableScreen:
        assert self.window.table is not None
        return self.window.table

    @property
    def controller(self) -> Controller:
        return self.table.controller

    @property
    def match(self) -> Match:
        """The truth behind the window, which the window itself cannot reach."""
        return self.controller.session.match

    @property
    def decision(self) -> Decision:
        assert self.match.decision is not None
        return self.match.decision

    def sit(self, match: Match) -> None:
        self.window.play(LocalSession(match, Autosave(match)))
        QApplication.processEvents()

    def click(self, widget: QWidget, at: QPoint | None = None, keys=NO_KEY) -> None:
        """Click where a widget is, and fail if anything else would get the click there."""
        at = widget.rect().center() if at is None else at
        assert widget.isVisible()
        top = widget.window()
        assert top.childAt(widget.mapTo(top, at)) is widget
        QTest.mouseClick(widget, LEFT, keys, at)

    def hover(self, widget: QWidget, at: QPoint) -> None:
        window = widget.window()
        QTest.mouseMove(window.windowHandle(), widget.mapTo(window, at))

    def press(self, option: str) -> None:
        self.table.prompt.reveal(option)
        button = self.table.prompt.button(option)
        assert button is not None
        self.click(button)

    def press_next(self, option: str) -> None:
        """Press a button of the question that follows, which finishes the present space."""
        self.click(
            next(b for b in self.table.prompt.buttons if b.closing and b.option.id == option)
        )

    def take(self, option: str, count: int) -> None:
        self.click(next(b for b in self.table.prompt.counts[option] if b.count == count))

    def reply(self, banner: Banner, label: str) -> None:
        self.click(next(button for button in banner.buttons if button.text() == label))

    def pick_bot(self, row: SeatRow, who: str) -> None:
        self.click(row.who.bot)
        menu = row.who.menu
        QTest.mouseClick(menu, LEFT, NO_KEY, menu.actionGeometry(row.who.bots[who]).center())

    def click_space(self, space: str) -> None:
        self.click(self.table.board.viewport(), self.table.board.space_point(space))

    def click_piece(self, space: str, kind: str, keys=NO_KEY) -> None:
        self.click(self.table.board.viewport(), self.table.board.piece_point(space, kind), keys)

    def click_key(self, view: RowsView, key: object) -> None:
        point = view.point_of(key)
        assert point is not None
        self.click(view, point)

    def drag(self, origin: str, kind: str, target: str, keys=NO_KEY) -> None:
        board = self.table.board
        start, end = board.piece_point(origin, kind), board.space_point(target)
        QTest.mousePress(board.viewport(), LEFT, NO_KEY, start)
        QTest.mouseMove(board.viewport(), (start + end) / 2)
        QTest.mouseMove(board.viewport(), end)
        QTest.mouseRelease(board.viewport(), LEFT, keys, end)

    def give(self, option: Option) -> None:
        """Give an answer by whatever means the table offers for it."""
        self.table.prompt.reveal(option.id)
        if (button := self.table.prompt.button(option.id)) and not button.closing:
            self.press(option.id)
        elif option.space:
            self.click_space(option.space)
            if "would change nothing" in self.table.banner.text:
                self.click_space(option.space)
        else:
            self.click_piece(option.origin, option.piece)

    def setting(self, group: str, name: str, by: int) -> SettingKey:
        """The key to click for one of edit mode's settings."""
        rows = self.table.editor.list.rows.rows
        return SettingKey(next(r.number for r in rows if (r.group, r.name) == (group, name)), by)

    def count(self, place: str, kind: str) -> int:
        return self.match.position.counts[place][kind]
