"""A command applies only to what is really there, and reverts exactly."""

import pytest

from sandtable.core.commands import Move, MoveCard, SetFlag, SetTrack
from sandtable.core.errors import RuleError
from sandtable.core.position import Position


def position():
    counts = {"box": {"up": 2, "down": 0}, "map": {"up": 0, "down": 0}}
    return Position(counts, {"score": 1}, {"phase": "a"}, {"deck": ("x", "y", "z"), "pile": ()})


@pytest.mark.parametrize(
    "command",
    [
        Move("box", "map", "up", "up", 2),
        Move("box", "box", "up", "down", 1),
        SetTrack("score", 1, 5),
        SetFlag("phase", "a", "b"),
        MoveCard("y", "deck", 1, "pile", 0),
        MoveCard("x", "deck", 0, "deck", 2),
    ],
)
def test_revert_undoes_apply(command):
    changed = position()
    command.apply(changed)
    assert changed != position()
    command.revert(changed)
    assert changed == position()


@pytest.mark.parametrize(
    "command",
    [
        Move("box", "map", "up", "up", 3),
        Move("box", "map", "up", "up", -1),
        SetTrack("score", 2, 5),
        SetFlag("phase", "b", "c"),
        MoveCard("y", "deck", 0, "pile", 0),
        MoveCard("x", "deck", 0, "pile", 1),
    ],
)
def test_a_command_that_does_not_fit_changes_nothing(command):
    unchanged = position()
    with pytest.raises(RuleError):
        command.apply(unchanged)
    assert unchanged == position()


def with_vacant_places():
    vacant = {"up": 0, "down": 0}
    return Position({"box": {"up": 2, "down": 0}, "hill": vacant, "vale": vacant}, vacant=vacant)


def test_a_move_to_a_vacant_place_changes_no_other_place_and_no_copy():
    before = with_vacant_places()
    after = before.copy()
    move = Move("box", "hill", "up", "up", 1)
    move.apply(after)
    assert (after.count("hill", ("up",)), after.count("vale", ("up",))) == (1, 0)
    assert before == with_vacant_places()
    move.revert(after)
    assert after == before
    assert after.counts["hill"] is after.vacant


def test_a_position_with_vacant_places_can_become_another():
    one, other = with_vacant_places(), with_vacant_places()
    Move("box", "hill", "up", "up", 1).apply(one)
    Move("box", "vale", "up", "up", 2).apply(other)
    one.become(other)
    assert one == other
    assert one.key() == other.key()
    Move("vale", "hill", "up", "down", 1).apply(one)
    assert other.counts["vale"] == {"up": 2, "down": 0}
    assert one.key() != other.key()
