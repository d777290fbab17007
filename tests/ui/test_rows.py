"""The widget behind every list."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.rows import ROOMY, RowsView
from sandtable.ui.widgets.spoken_list import SpokenList
from tests.ui.player import NO_KEY, Player, gandhi, reach


@pytest.fixture
def drawn() -> list[str]:
    return []


@pytest.fixture
def view(qtbot, drawn: list[str]) -> RowsView:
    """Twenty rows of 30 pixels, with room for five."""

    def draw(drawing: Drawing, row: str, _: int) -> int:
        drawn.append(row)
        drawing.spot(QRect(0, 0, drawing.width, 30), key=row)
        return 30

    view = RowsView("Numbers", draw, scrolls=True)
    qtbot.addWidget(view)
    view.resize(200, 150)
    with qtbot.waitExposed(view):
        view.show()
    view.rows.set_rows([f"Row {number}" for number in range(20)])
    return view


def test_only_a_row_that_has_changed_is_drawn_again(view: RowsView, drawn: list[str]) -> None:
    drawn.clear()
    view.rows.set_rows(["First", *view.rows.rows[1:]])
    view.repaint()
    assert drawn == ["First"]


def test_the_wheel_and_the_arrows_scroll_and_a_shorter_list_scrolls_back(view: RowsView) -> None:
    at, none, phase = QPointF(9, 9), Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    turn = QWheelEvent(at, at, QPoint(), QPoint(0, -120), none, NO_KEY, phase, False)
    QApplication.sendEvent(view, turn)
    assert view.spot_at(QPoint(9, 9)).key == "Row 1"
    for _ in range(25):
        QTest.keyClick(view, Qt.Key.Key_Down)
    assert view.spot_at(QPoint(9, 149)).key == "Row 19"
    view.rows.set_rows(["Alone"])
    assert view.spot_at(QPoint(9, 9)).key == "Alone"
    assert view.spot_at(QPoint(9, 39)) is None
    assert view.bar.isHidden()


def test_a_screen_reader_finds_each_row_where_it_is(view: RowsView, qtbot, monkeypatch) -> None:
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    view.scroll_to(10)
    face = QAccessible.queryAccessibleInterface
    qtbot.waitUntil(lambda: view.findChild(SpokenList) is not None)
    spoken = face(view.findChild(SpokenList))
    assert spoken.text(QAccessible.Text.Name) == "Numbers"
    assert spoken.child(10).text(QAccessible.Text.Name) == "Row 10"
    assert spoken.child(10).rect().top() == view.mapToGlobal(view.row_rect(10).topLeft()).y()
    view.rows.set_rows(["Alone"])
    qtbot.waitUntil(lambda: spoken.childCount() == 1)
    assert spoken.child(0).text(QAccessible.Text.Name) == "Alone"


def test_the_log_knows_the_height_of_a_closed_turn_without_drawing_it(player: Player) -> None:
    match = gandhi()
    player.sit(reach(match, lambda _: match.cursor > 80))
    log = player.table.right.log
    assert any(row.kind == "turn" and row.key and not row.open for row in log.rows.rows)
    for row in log.rows.rows:
        assert log.height_of(row, ROOMY) == RowsView.height_of(log, row, ROOMY)
