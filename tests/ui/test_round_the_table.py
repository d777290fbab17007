"""The list of games, notes, fitting the screen, the legend, and what a screen reader is told."""

import os
import re
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.core.seats import HUMAN, Seat
from sandtable.files.autosave import Autosave
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.game_list import recent_games
from sandtable.files.matches import new_match
from sandtable.files.saves import open_save
from sandtable.ui.dialogs.legend import Legend
from sandtable.ui.models.rows import spoken
from sandtable.ui.start.game_list import GameKey
from sandtable.ui.widgets.button import Button
from tests.ui.player import Player, gandhi, reach
from tests.ui.test_story import BOTS, back_to_me, play_until

MARKUP = "<b>Bo & Cy</b>"


def listed(player: Player, action: str) -> None:
    QApplication.processEvents()
    games = player.window.start.recent
    player.click_key(games, GameKey(action, games.rows.rows[0]))


def test_a_game_is_named_says_whose_turn_it_is_and_is_deleted_with_undo(player: Player) -> None:
    match = gandhi()
    player.sit(match)
    player.press("pass")
    match.seats[match.decision.faction] = Seat(HUMAN, "Asha")
    player.controller.try_autosave()
    player.window.show_start()
    start = player.window.start
    assert start.recent.rows.rows[0].turn == "Asha to play"
    listed(player, "name")
    QTest.keyClicks(start.naming.field, MARKUP)
    player.click(start.naming.ok)
    assert [row.name for row in start.recent.rows.rows] == [MARKUP]
    listed(player, "delete")
    assert (recent_games(), start.recent.rows.rows, player.window.table) == ([], [], None)
    player.reply(player.window.banner, "Undo")
    assert [row.name for row in start.recent.rows.rows] == [MARKUP]
    listed(player, "open")
    assert player.match.history == match.history


def test_a_game_that_another_window_has_open_is_not_deleted(player: Player) -> None:
    with closing(Autosave(match := gandhi())) as elsewhere:
        match.choose("pass")
        elsewhere.sync()
        player.window.show_start()
        listed(player, "delete")
        assert "another window" in player.window.banner.text
        assert len(recent_games()) == 1


def test_a_note_is_text_in_the_log_and_outlasts_a_save_and_an_undo(player: Player) -> None:
    player.sit(gandhi())
    player.give(player.decision.options[0])
    player.window.menus.note.trigger()
    QTest.keyClicks(player.table.note.field, MARKUP)
    player.click(player.table.note.ok)
    note = f"Note: {MARKUP}"
    assert player.table.right.log.log.rows[-1].line.text == note
    assert open_save(player.controller.status.autosave, interactive=True).log()[-1].text == note
    player.window.menus.undo.trigger()
    player.press("pass")
    assert [line.text for line in player.match.log()].count(note) == 1


def test_f3_opens_ones_own_aid_while_a_bot_plays(player: Player) -> None:
    player.sit(gandhi(**BOTS))
    play_until(player, lambda: player.controller.bot_to_play)
    player.window.menus.aids.trigger()
    assert player.window.help.aids[player.match.game].tabs["congress"].isChecked()


def test_a_sideways_wheel_pans_the_map(player: Player) -> None:
    player.sit(gandhi())
    board = player.table.board
    for _ in range(3):
        board.zoom_in()
    before, zoom, middle = board.space_point("delhi"), board.transform(), QPointF(300, 300)
    keys, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(
        middle, middle, QPoint(), QPoint(-120, 0), Qt.MouseButton.NoButton, keys, phase, False
    )
    QApplication.sendEvent(board.viewport(), wheel)
    assert (board.space_point("delhi") - before, board.transform()) == (QPoint(-60, 0), zoom)


def test_an_ampersand_in_a_label_is_drawn_and_spoken(player: Player) -> None:
    marked, plain = Button("Bo &Cy"), Button("Bo Cy")
    plain.resize(120, 32)
    marked.resize(120, 32)
    assert marked.text() == "Bo &Cy"
    assert marked.shortcut().isEmpty()
    assert marked.sizeHint().width() > plain.sizeHint().width()
    assert QAccessible.queryAccessibleInterface(marked).text(QAccessible.Text.Name) == "Bo &Cy"


def test_a_button_acts_once_and_only_if_it_is_let_go_on_itself(player: Player) -> None:
    clicks = []
    button = Button("Go", lambda: clicks.append(button.isDown()))
    button.resize(60, 30)
    for point in (QPoint(90, 9), QPoint(9, 9)):
        QTest.mousePress(button, Qt.MouseButton.LeftButton, pos=QPoint(9, 9))
        QTest.mouseRelease(button, Qt.MouseButton.LeftButton, pos=point)
    assert clicks == [False]


def test_a_screen_reader_is_told_of_each_prompt_and_recap(player, qtbot, monkeypatch) -> None:
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: heard.append(event.message())
    )
    back_to_me(player, qtbot)
    assert heard[-2:] == [player.decision.prompt, player.table.right.history.recap.text]
    player.give(player.decision.options[0])
    assert heard[-1] == player.decision.prompt


@pytest.mark.parametrize("game_id", game_ids())
def test_the_panels_are_spoken_without_ids_and_the_legend_has_every_marker(player, game_id) -> None:
    match = new_match(load_game(game_id), seed=1, interactive=True)
    player.sit(reach(match, lambda _: match.cursor > 150))
    table, controller = player.table, player.controller
    if controller.awaited:
        assert table.cover.accessibleName().endswith(
            f"whoever plays {match.game.called(controller.awaited)}"
        )
        player.click(table.cover.ready)
    table.right.history.open_recap()
    views = (*table.left.lists, *table.right.lists, table.right.log, table.right.history.recap)
    said = [spoken(row) for view in views for row in view.rows.rows]
    raw = re.compile(rf"[a-z]_[a-z]|=|\b({'|'.join(match.game.factions)})\b")
    assert [text for text in said if raw.search(text)] == []
    for faction, row in zip(
        controller.display.factions, table.left.factions.rows.rows, strict=True
    ):
        assert (
            faction.resources is None
            or f"{faction.resources} {match.game.about.currency}" in str(row)
        )
        assert all(f"{each.n} {each.name}" in str(row) for each in faction.supply if each.n)
    player.window.menus.legend.trigger()
    pictures = {
        row.picture.stem for row in player.window.findChild(Legend).list.rows.rows if row.picture
    }
    spaces = controller.display.spaces.values()
    assert {each.art.split("/")[-1] for s in spaces for each in (*s.markers, *s.stacks)} <= pictures


PROBE = """
from PySide6.QtWidgets import QApplication
from pathlib import Path
from sandtable.cli.main import run
from sandtable.ui.window.exports import export_board
from sandtable.ui.window.main_window import MainWindow

def sitting(app):
    app.processEvents()
    [window] = [each for each in app.topLevelWidgets() if isinstance(each, MainWindow)]
    room, table = window.screen().availableGeometry(), window.table
    seen = window.rect().contains(table.mapTo(window, table.rect().bottomRight()))
    export_board(window.controller, Path("board.png"))
    print(room.contains(window.frameGeometry()), seen, window.devicePixelRatioF())
    return 0

QApplication.exec = sitting
run(["play", "gandhi"])
"""


@pytest.mark.parametrize(
    ("screen", "system", "text"),
    [((1600, 1000), 1, 100), ((1920, 1080), 1.75, 100), ((2560, 1440), 1.5, 150)],
)
def test_the_window_fits_and_pictures_keep_their_size_at_any_scale(
    tmp_path, data_folder, screen, system, text
):
    size = f'"width": {screen[0]}, "height": {screen[1]}'
    (tmp_path / "screen.json").write_text(f'{{"screens": [{{"name": "a", {size}}}]}}', "utf-8")
    (data_folder / "settings.json").write_text(f'{{"text_size": {text}}}', "utf-8")
    scaled = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
        "QT_SCALE_FACTOR": str(system),
    }

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, env=scaled, cwd=tmp_path, capture_output=True, text=True
        ).stdout

    assert python("-c", PROBE).split() == ["True", "True", str(system * text / 100)]
    assert QImage(str(tmp_path / "board.png")).width() == 2400
    if system == 1.75:
        python("-m", "sandtable", "play", "gandhi", "--screenshot", "table.png")
        assert QImage(str(tmp_path / "table.png")).size().toTuple() == (1600, 1000)
