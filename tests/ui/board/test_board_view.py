"""The board under a real mouse: clicks, drags, hovers, zoom, highlights and animation."""

from collections.abc import Callable

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication
from pytestqt.qtbot import QtBot

from sandtable.core.commands import Move
from sandtable.core.display import SpaceDisplay
from sandtable.ui.board.view import BoardView

Holding = Callable[..., SpaceDisplay]
Heard = list[tuple[object, ...]]
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SEA = QPoint(880, 740)


@pytest.fixture
def heard(view: BoardView, holding: Holding) -> Heard:
    """Every click and drag that the view reports, with a few pieces in Delhi."""
    view.show_spaces({"delhi": holding("protest", troop=3, sepoy=8), "punjab": holding()})
    signals: Heard = []
    for name in ("space_clicked", "piece_clicked", "piece_dragged", "drag_started", "drag_ended"):
        getattr(view, name).connect(lambda *args, name=name: signals.append((name, *args)))
    return signals


def drag(view: BoardView, start: QPoint, end: QPoint, *, release: bool = True) -> None:
    QTest.mousePress(view.viewport(), LEFT, PLAIN, start)
    QTest.mouseMove(view.viewport(), (start + end) / 2)
    QTest.mouseMove(view.viewport(), end)
    if release:
        QTest.mouseRelease(view.viewport(), LEFT, PLAIN, end)


def picture(view: BoardView) -> QImage:
    view.sharpen()
    return view.viewport().grab().toImage()


def test_every_space_is_clicked_at_its_point(view: BoardView, heard: Heard) -> None:
    for space in view.board.spaces:
        QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.space_point(space))
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, SEA)
    assert heard == [("space_clicked", space) for space in view.board.spaces]


def test_a_click_picks_a_piece_and_shift_its_stack(view: BoardView, heard: Heard) -> None:
    point = view.piece_point("delhi", "sepoy")
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, point)
    QTest.mouseClick(view.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, point)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, PLAIN, point)
    assert heard == [("piece_clicked", "delhi", "sepoy", whole) for whole in (False, True)]


def test_a_marker_names_itself_and_is_clicked_as_its_space(view: BoardView, heard: Heard) -> None:
    hovers: Heard = []
    view.hovered.connect(lambda *args: hovers.append(args))
    marker = view.mapFromScene(view.board.spaces["delhi"].layout.placed[0].box.center())
    for point in (marker, view.piece_point("delhi", "troop"), view.space_point("sind"), SEA):
        QTest.mouseMove(view.viewport(), point)
    assert hovers == [("delhi", "protest"), ("delhi", "troop"), ("sind", ""), ("", "")]
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, marker)
    assert heard == [("space_clicked", "delhi")]


def test_a_drag_reports_its_origin_and_target(view: BoardView, heard: Heard) -> None:
    drag(view, view.piece_point("delhi", "troop"), view.space_point("punjab"))
    assert heard == [
        ("drag_started", "delhi", "troop"),
        ("piece_dragged", "delhi", "troop", "punjab"),
        ("drag_ended",),
    ]


def test_a_drag_into_the_sea_leaves_no_trace(view: BoardView, heard: Heard) -> None:
    before = picture(view)
    drag(view, view.piece_point("delhi", "troop"), SEA)
    assert heard == [("drag_started", "delhi", "troop"), ("drag_ended",)]
    assert picture(view) == before


def test_escape_calls_off_a_drag(view: BoardView, heard: Heard) -> None:
    target = view.space_point("punjab")
    drag(view, view.piece_point("delhi", "troop"), target, release=False)
    QTest.keyClick(view, Qt.Key.Key_Escape)
    QTest.mouseRelease(view.viewport(), LEFT, PLAIN, target)
    assert heard == [("drag_started", "delhi", "troop"), ("drag_ended",)]


def test_the_wheel_zooms_about_the_cursor(view: BoardView) -> None:
    point, far = view.space_point("bihar"), view.space_point("sind")
    turn = QWheelEvent(
        QPointF(point),
        QPointF(view.mapToGlobal(point)),
        QPoint(),
        QPoint(0, 360),
        Qt.MouseButton.NoButton,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(view.viewport(), turn)
    assert (view.space_point("bihar") - point).manhattanLength() <= 2
    assert view.space_point("sind").x() < far.x() - 100


def test_dragging_a_zoomed_map_pans_it_and_clicks_nothing(view: BoardView, heard: Heard) -> None:
    view.zoom_in()
    view.zoom_in()
    start = view.space_point("hyderabad")
    drag(view, start, start + QPoint(60, -40))
    assert view.space_point("hyderabad") == start + QPoint(60, -40)
    assert heard == []


def test_the_map_stays_fitted_until_the_player_zooms(view: BoardView) -> None:
    buttons = {button.accessibleName(): button for button in view.findChildren(QAbstractButton)}
    view.resize(860, 620)
    assert view.transform().m11() == pytest.approx(620 / 885)
    QTest.mouseClick(buttons["Zoom in"], LEFT)
    zoomed = view.transform().m11()
    view.resize(900, 640)
    assert view.transform().m11() == zoomed
    QTest.mouseClick(buttons["Fit the map to the window"], LEFT)
    assert view.transform().m11() == pytest.approx(640 / 885)


def test_pieces_are_redrawn_once_a_zoom_rests(view: BoardView, heard: Heard, qtbot: QtBot) -> None:
    view.zoom_in()
    piece = view.board.spaces["delhi"].pieces("troop")[0]
    density = view.transform().m11() * view.devicePixelRatioF()
    qtbot.waitUntil(lambda: piece.pixmap().devicePixelRatio() == pytest.approx(density))


def test_a_glow_stays_inside_its_space(view: BoardView) -> None:
    before = picture(view)
    view.light(["hyderabad"], [])
    after, outline = picture(view), view.board.chart.sites["hyderabad"].outline
    grid = (QPoint(x, y) for x in range(380, 620, 2) for y in range(470, 700, 2))
    lit = [point for point in grid if before.pixel(point) != after.pixel(point)]
    assert lit
    for point in lit:
        assert outline.intersects(
            view.mapToScene(point.x() - 2, point.y() - 2, 5, 5).boundingRect()
        )


@pytest.mark.parametrize("space", ["delhi", "punjab", "rail_delhi_sukkur"])
def test_each_highlight_shows_and_clears(view: BoardView, holding: Holding, space: str) -> None:
    view.show_spaces({space: holding(troop=1)})
    plain = picture(view)
    seen: list[QImage] = []
    highlights: list[Callable[[], None]] = [
        lambda: view.light([space], []),
        lambda: view.light([space], [], costs={space: "2"}),
        lambda: view.light([], [(space, "troop")]),
        lambda: view.light([], [], chosen=[space]),
        lambda: view.mark_changed([space]),
        lambda: view.point_at([space]),
    ]
    for highlight in highlights:
        highlight()
        assert picture(view) not in [plain, *seen]
        seen.append(picture(view))
        view.light([], [])
        view.mark_changed([])
        view.point_at([])
        assert picture(view) == plain


@pytest.mark.parametrize(
    "move",
    [
        Move("delhi", "punjab", "troop", "troop", 2),
        Move("available", "punjab", "troop", "troop", 2),
        Move("delhi", "available", "troop", "troop", 2),
    ],
)
def test_an_animated_move_ends_as_a_plain_one(
    view: BoardView, holding: Holding, qtbot: QtBot, move: Move
) -> None:
    start = {"delhi": holding(troop=3), "punjab": holding()}
    end = {"delhi": holding(troop=1), "punjab": holding(troop=2)}
    view.show_spaces(end)
    plain = picture(view)
    view.show_spaces(start)
    view.set_animation_ms(30)
    view.show_spaces(end, [move])
    assert picture(view) != plain
    qtbot.waitUntil(lambda: picture(view) == plain)


def test_a_piece_in_flight_can_be_clicked(view: BoardView, holding: Holding, heard: Heard) -> None:
    view.set_animation_ms(60_000)
    view.show_spaces(
        {"punjab": holding(troop=1)}, [Move("available", "punjab", "troop", "troop", 1)]
    )
    QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.piece_point("punjab", "troop"))
    assert heard == [("piece_clicked", "punjab", "troop", False)]


def test_a_piece_leaves_no_picture_behind_if_the_map_is_painted_early(
    view: BoardView, holding: Holding
) -> None:
    def on_the_screen() -> QImage:
        for _ in range(3):
            QApplication.processEvents()
        return view.screen().grabWindow(view.winId()).toImage().copy(place)

    view.show_spaces({"punjab": holding(troop=1)})
    view.sharpen()
    place = view.space_rect("punjab").adjusted(-40, -40, 40, 40)
    alone = on_the_screen()
    view.show_spaces({"punjab": holding(troop=4)})
    assert on_the_screen() != alone
    view.show_spaces({"punjab": holding(troop=1)})
    view.viewport().repaint(0, 0, 1, 1)
    assert on_the_screen() == alone
