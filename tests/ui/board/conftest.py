"""A board on show, and short ways to describe what is on it."""

from collections.abc import Callable

import pytest
from pytestqt.qtbot import QtBot

from sandtable.core.display import Marker, SpaceDisplay, Stack
from sandtable.files.catalogue import load_game
from sandtable.ui.board.view import BoardView


@pytest.fixture
def game() -> str:
    return "gandhi"


@pytest.fixture
def view(qtbot: QtBot, game: str) -> BoardView:
    board = BoardView(load_game(game))
    qtbot.addWidget(board)
    board.set_animation_ms(0)
    board.resize(1060, 885)
    with qtbot.waitExposed(board):
        board.show()
    return board


@pytest.fixture
def holding() -> Callable[..., SpaceDisplay]:
    """`holding("protest", troop=2)` is a space with that marker and those pieces."""

    def describe(*markers: str, **pieces: int) -> SpaceDisplay:
        stacks = (
            Stack(kind, kind, n, kind, "", slotted=kind.endswith(("_base", "_fort", "village")))
            for kind, n in pieces.items()
        )
        return SpaceDisplay("", "", tuple(Marker(m, m, 1, m) for m in markers), tuple(stacks))

    return describe
