"""Highlights are plain to see, and never dull the names that are printed on the map."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QImage

from sandtable.ui.board.view import BoardView


def pictured(view: BoardView, boxes: list[QRectF]) -> list[QImage]:
    picture = view.viewport().grab().toImage()
    insides: list[QRect] = [view.mapFromScene(box).boundingRect() for box in boxes]
    return [picture.copy(inside.adjusted(2, 2, -2, -2)) for inside in insides]


@pytest.mark.parametrize("game", ["gandhi", "liberty"])
@pytest.mark.parametrize("every", [1, 3])
def test_a_glow_leaves_names_as_they_are_printed(view: BoardView, every: int) -> None:
    chart = view.board.chart
    regions = [site for site in chart.sites.values() if site.shape == "region"]
    names = [site.printed[0] for site in regions]
    before = pictured(view, [chart.frame, *names])
    view.light([site.id for site in regions[::every]], [])
    after = pictured(view, [chart.frame, *names])
    assert after[0] != before[0]
    assert after[1:] == before[1:]


def test_an_unlit_space_is_greyed_only_among_many_lit_ones(view: BoardView) -> None:
    point = view.space_point("mysore")

    def lightness() -> int:
        return view.viewport().grab().toImage().pixelColor(point + QPoint(20, 25)).lightness()

    plain = lightness()
    view.light(["hyderabad"], [])
    assert lightness() == plain
    view.light([space for space in view.board.spaces if space != "mysore"], [])
    assert lightness() < plain - 20


def test_a_space_glows_less_when_most_others_are_lit_too(view: BoardView) -> None:
    def cyan_in_mysore() -> int:
        site = view.board.chart.sites["mysore"]
        picture = view.viewport().grab().toImage()
        inside = view.mapFromScene(site.outline)
        box = inside.boundingRect().toRect()
        colours = (
            picture.pixelColor(x, y)
            for x in range(box.left(), box.right(), 3)
            for y in range(box.top(), box.bottom(), 3)
            if inside.contains(QPointF(x, y))
        )
        return sum(colour.blue() > colour.red() for colour in colours)

    view.light(["mysore"], [])
    alone = cyan_in_mysore()
    view.light(list(view.board.spaces), [])
    assert 0 < cyan_in_mysore() < alone
