"""The board of a game with no painted map."""

from itertools import combinations

import pytest
from PySide6.QtGui import QPainterPath

from sandtable.core.board import Board, Space
from sandtable.ui.board.sketch import sketch


@pytest.mark.parametrize(
    "places",
    [[None], [None] * 12, [(0, 0), (0, 0), (1, 1)], [(0, 0), (0.01, 0), (0, 0.01), (9, 9)]],
)
def test_spaces_are_in_view_and_clear_of_each_other(qapp, places):
    name = "A space with a very long name indeed"
    chart, picture = sketch(
        Board(Space(f"s{n}", name, "", (), 1, at=at) for n, at in enumerate(places))
    )
    areas = [QPainterPath(site.outline) for site in chart.sites.values()]
    for area, site in zip(areas, chart.sites.values(), strict=True):
        area.addRect(site.plate.united(site.printed[0]))
        assert chart.frame.contains(area.boundingRect())
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    assert not picture.isNull()
