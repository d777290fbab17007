"""What the table says of a position."""

import pytest

from sandtable.ui.panels.factions import distance_of
from tests.games.turkestan.harness import GAME, turkestan


@pytest.mark.parametrize(
    ("target", "russia", "khanates"),
    [
        (16, "12 to win", "11 to spare"),
        (5, "1 to win", "None to spare"),
        (4, "At its goal", "1 to win"),
    ],
)
def test_the_khanates_are_told_how_many_points_they_can_still_give_up(target, russia, khanates):
    position = turkestan(holds="khiva", target=target).position
    assert [distance_of(side) for side in GAME.display(position).factions] == [russia, khanates]
