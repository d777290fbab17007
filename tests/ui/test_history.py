"""Undo, saves and the start screen."""

from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.decision import END_TURN
from sandtable.core.errors import InputError
from sandtable.core.seats import HUMAN, terms_of
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import game_ids
from sandtable.files.game_list import recent_games
from sandtable.session.local import LocalSession
from sandtable.ui.app import run
from sandtable.ui.basics import preferences
from sandtable.ui.panels.who_is_here import WhoIsHere
from tests.ui.player import LEFT, NO_KEY, Player, gandhi, turn_with


def begin_a_rally(player: Player) -> None:
    player.sit(turn_with("op:rally", "revolutionaries"))
    player.press("op:rally")
    player.give(player.decision.options[0])


def test_undo_and_redo_move_one_choice(player: Player) -> None:
    begin_a_rally(player)
    undo, redo, _ = player.table.prompt.tools
    after = player.match.position.copy()
    assert not redo.isEnabled()
    player.click(undo)
    assert player.decision.source == "op:rally"
    assert player.match.position != after
    assert [entry.line for entry in player.table.right.log.log.entries] == player.match.log()
    player.click(redo)
    assert player.match.position == after


def test_restart_turn_is_one_click(player: Player) -> None:
    begin_a_rally(player)
    restart = player.table.prompt.tools[2]
    player.click(restart)
    assert (player.decision.kind, player.decision.faction) == ("turn", "revolutionaries")
    assert not restart.isEnabled()


def test_a_turn_waits_for_end_turn(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    player.press("pass")
    assert (player.decision.faction, player.decision.purpose) == ("raj", END_TURN)
    player.press("done")
    assert player.decision.purpose != END_TURN


def test_a_double_click_does_not_end_the_turn(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    player.press("pass")
    end = player.table.prompt.button("done")
    double = QMouseEvent(
        QEvent.Type.MouseButtonDblClick, QPointF(9, 9), QPointF(), LEFT, LEFT, NO_KEY
    )
    QApplication.sendEvent(end, double)
    QTest.mouseRelease(end, LEFT)
    assert player.decision.purpose == END_TURN


def test_undo_past_a_roll_asks_first(player: Player) -> None:
    player.sit(turn_with("op:attack"))
    player.press("op:attack")
    before = player.match.cursor
    player.give(player.decision.options[0])
    after, undo, banner = player.match.cursor, player.table.prompt.tools[0], player.table.banner
    player.click(undo)
    player.reply(banner, "Keep playing")
    assert player.match.cursor == after
    player.click(undo)
    player.reply(banner, "Undo anyway")
    assert player.match.cursor == before


def test_save_and_open_in_the_middle_of_an_operation(player: Player, tmp_path: Path) -> None:
    begin_a_rally(player)
    position, prompt = player.match.position.copy(), player.decision.prompt
    player.window.saving.save_to(tmp_path / "rally.sandtable")
    player.sit(gandhi(seed=9))
    player.window.open(tmp_path / "rally.sandtable")
    QApplication.processEvents()
    assert (player.match.position, player.table.prompt.sentence) == (position, prompt)
    player.click(player.table.findChild(WhoIsHere).skip)
    player.give(player.decision.options[0])
    assert player.match.position != position


def test_a_bad_file_leaves_the_game_alone(player: Player, tmp_path: Path) -> None:
    begin_a_rally(player)
    match, path = player.match, tmp_path / "letter.sandtable"
    path.write_text("Dear Sir", encoding="utf-8")
    player.window.open(path)
    assert player.match is match
    assert "letter.sandtable" in player.window.banner.text
    player.reply(player.window.banner, "Close")
    player.give(player.decision.options[0])


def test_continue_goes_on_in_the_same_autosave(player: Player) -> None:
    begin_a_rally(player)
    position = player.match.position.copy()
    player.sit(gandhi(seed=9))
    player.window.show_start()
    QApplication.processEvents()
    player.click(player.window.start.resume)
    QApplication.processEvents()
    assert player.match.position == position
    player.give(player.decision.options[0])
    assert len(recent_games()) == 1


def test_a_failed_autosave_is_shown(player: Player, monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(autosave: Autosave) -> None:
        raise InputError("The disk is full.")

    monkeypatch.setattr(Autosave, "sync", refuse)
    begin_a_rally(player)
    assert "Not saved" in player.window.header.saved.text()


@pytest.mark.parametrize(("people", "teams"), [(1, 0), (2, 2), (3, 1), (4, 0)])
def test_presets_seat_people_and_teams(player: Player, people: int, teams: int) -> None:
    player.window.show_start()
    QApplication.processEvents()
    form = player.window.start.form
    player.click(form.people.buttons[str(people)])
    QApplication.processEvents()
    assert form.difficulty.isVisible() == (people == 1)
    player.click(form.start)
    seats = player.match.seats
    assert len({seat.name for seat in seats.values() if seat.who == HUMAN}) == people
    assert len(terms_of(seats, player.match.game.teams).teams) == teams


def test_solo_play_takes_a_name_and_states_its_rule(player: Player) -> None:
    player.window.show_start()
    QApplication.processEvents()
    start = player.window.start
    level = start.game.about.difficulties[-1]
    player.click(start.form.difficulty.buttons[level.id])
    assert start.form.terms.text() == level.rule
    QTest.keyClicks(start.form.seats["congress"].name, "<b>Asha</b>")
    player.click(start.form.start)
    assert player.table.left.factions.rows.rows[1].seat == "<b>Asha</b>"
    assert player.match.position.flags["difficulty"] == level.id


@pytest.mark.usefixtures("qapp")
def test_a_screenshot_leaves_no_autosave(tmp_path: Path, data_folder: Path) -> None:
    assert run(LocalSession(turn_with("op:sweep")), tmp_path / "table.png") == 0
    assert run(None, tmp_path / "start.png") == 0
    assert (tmp_path / "table.png").stat().st_size > 100_000
    assert not list(data_folder.rglob("*.sandtable"))


def test_keys_end_the_turn_undo_and_open_menus(player: Player, qtbot) -> None:
    window = player.window
    player.sit(turn_with("op:sweep"))
    with qtbot.waitActive(window):
        window.activateWindow()
    player.press("pass")
    QTest.keySequence(window, window.menus.undo.shortcut())
    assert player.decision.kind == "turn"
    QTest.keySequence(window, window.menus.redo.shortcut())
    assert player.decision.purpose == END_TURN
    QTest.keyClick(window, Qt.Key.Key_Return)
    assert player.decision.purpose != END_TURN
    QTest.keyClick(window, Qt.Key.Key_T, Qt.KeyboardModifier.AltModifier)
    menu = QApplication.activePopupWidget()
    assert window.menus.undo in menu.actions()
    menu.close()


@pytest.mark.parametrize("game", game_ids())
def test_new_game_seats_only_the_factions_of_the_scenario(player: Player, game: str) -> None:
    preferences.remember(game=game)
    player.window.show_start()
    form = player.window.start.form
    shown = [faction for faction, row in form.seats.items() if not row.isHidden()]
    form.start.click()
    assert shown == list(player.match.seats)
