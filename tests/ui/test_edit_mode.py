"""Changing the position by hand, scenarios of one's own, and a scan for a map."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sandtable.files.matches import new_match
from sandtable.session.piles import Pile
from sandtable.ui.basics import own_map
from sandtable.ui.window import file_actions
from tests.ui.player import LEFT, NO_KEY, Player, gandhi, liberty, turn_with


def edit(player: Player) -> None:
    player.window.menus.edit.trigger()
    QApplication.processEvents()


def drag_across(source: QWidget, start: QPoint, target: QWidget, end: QPoint) -> None:
    end = source.mapFromGlobal(target.mapToGlobal(end))
    QTest.mousePress(source, LEFT, NO_KEY, start)
    QTest.mouseMove(source, start + QPoint(20, 20))
    QTest.mouseRelease(source, LEFT, NO_KEY, end)


def test_pieces_are_dragged_between_spaces_and_boxes(player: Player) -> None:
    player.sit(gandhi())
    edit(player)
    start, board, rail = player.match.position.copy(), player.table.board, player.table.left
    supply = rail.factions, rail.factions.point_of(Pile("available", "sepoy"))
    for _ in range(3):
        drag_across(*supply, board.viewport(), board.space_point("mysore"))
    assert player.count("mysore", "sepoy") == start.counts["mysore"]["sepoy"] + 3
    player.drag("mysore", "sepoy", "orissa")
    assert player.count("orissa", "sepoy") == start.counts["orissa"]["sepoy"] + 1
    drag_across(board.viewport(), board.piece_point("orissa", "sepoy"), *supply)
    assert player.count("orissa", "sepoy") == start.counts["orissa"]["sepoy"]
    player.drag("mysore", "sepoy", "orissa", Qt.KeyboardModifier.ShiftModifier)
    assert not player.count("mysore", "sepoy")
    assert "moved from Mysore to Orissa" in " ".join(line.text for line in player.match.log())
    for _ in range(6):
        player.window.menus.undo.trigger()
    assert player.match.position == start
    assert player.controller.editing


def test_a_setting_begins_the_turn_again_and_says_so(player: Player) -> None:
    player.sit(turn_with("op:sweep"))
    player.press("op:sweep")
    edit(player)
    editor, unity = player.table.editor, player.match.position.tracks["unity"]
    assert "begins it again" in editor.note.text()
    player.click_key(editor.list, player.setting("Tracks", "Unity", -1))
    player.click_space("bihar")
    level = player.match.position.tracks["bihar"]
    player.click_key(editor.list, player.setting("Markers", "Level", 1))
    player.click(editor.done)
    tracks = player.match.position.tracks
    assert (tracks["unity"], abs(tracks["bihar"] - level)) == (unity - 1, 1)
    assert player.controller.asking.kind == "turn"


@pytest.mark.parametrize("keep_deck", [False, True])
def test_a_saved_scenario_is_in_new_game(player: Player, keep_deck: bool) -> None:
    player.window.show_start()
    player.sit(gandhi())
    edit(player)
    editor = player.table.editor
    player.click_key(editor.list, player.setting("Tracks", "Unity", -1))
    edited = player.match.position.copy()
    player.click(editor.keep)
    QTest.keyClicks(editor.form.name, "Short")
    editor.form.keep_deck.setChecked(keep_deck)
    player.click(editor.form.save)
    player.window.show_start()
    assert player.window.start.form.scenario.buttons["short-2"].text() == "Short"
    position = new_match(player.match.game, "short-2", 5).start
    assert position.tracks["unity"] == edited.tracks["unity"]
    assert (position.zones["deck"] == edited.zones["deck"]) == keep_deck


def test_a_damaged_scenario_of_ones_own_hides_no_other(player: Player, data_folder: Path) -> None:
    (folder := data_folder / "scenarios" / "gandhi").mkdir(parents=True)
    (folder / "torn.json").write_text("{", encoding="utf-8")
    player.window.show_start()
    assert {"short", "torn"} <= set(player.window.start.form.scenario.buttons)


def test_a_scan_takes_the_place_of_the_map(
    player: Player, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def corner() -> QColor:
        return player.table.board.grab().toImage().pixelColor(700, 40)

    scan = tmp_path / "scan.png"
    scan.write_text("no picture", encoding="utf-8")
    monkeypatch.setattr(file_actions, "ask_to_read", lambda *_: scan)
    player.sit(gandhi())
    player.window.menus.own_map.trigger()
    assert "scan.png" in player.window.banner.text
    picture = QImage(300, 200, QImage.Format.Format_RGB32)
    picture.fill(QColor("magenta"))
    picture.save(str(scan))
    player.window.menus.own_map.trigger()
    assert corner() == QColor("magenta")
    player.sit(gandhi())
    assert corner() == QColor("magenta")
    player.window.menus.shipped_map.trigger()
    assert corner() != QColor("magenta")


def test_a_large_or_sideways_scan_is_made_to_fit_and_none_is_lost(
    player: Player, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(own_map, "_LONGEST_SIDE", 100)
    game, scan = gandhi().game, tmp_path / "scan.jpg"
    turns = QImageIOHandler.Transformation
    for size, turn, kept in (
        ((400, 200), turns.TransformationNone, (100, 50)),
        ((80, 40), turns.TransformationRotate90, (40, 80)),
        ((80, 40), turns.TransformationNone, (80, 40)),
    ):
        picture = QImage(*size, QImage.Format.Format_RGB32)
        picture.fill(QColor("magenta"))
        writer = QImageWriter(str(scan))
        writer.setTransformation(turn)
        assert writer.write(picture)
        del writer
        own_map.adopt_scan(game, scan)
        assert QImage(str(own_map.map_image(game))).size().toTuple() == kept
    assert len(list(own_map.map_image(game).parent.iterdir())) == 3


def test_a_brilliant_stroke_is_spent_and_given_back(player: Player) -> None:
    player.sit(liberty())
    edit(player)
    before = player.match.position.flags["brilliant_strokes"]
    player.click_key(player.table.editor.list, player.setting("Brilliant Strokes", "Patriots", -1))
    assert len(player.match.position.flags["brilliant_strokes"].split()) == 3
    player.click_key(player.table.editor.list, player.setting("Brilliant Strokes", "Patriots", 1))
    assert player.match.position.flags["brilliant_strokes"] == before
