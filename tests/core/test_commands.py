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
