"""All that a game from outside Sandtable may import. docs/adding-a-game.md describes it.

These names keep working from release to release. No other module makes that promise.
"""

from sandtable.core.board import Board, Space
from sandtable.core.commands import Move
from sandtable.core.decision import DONE, Decision, Option
from sandtable.core.display import About, FactionStyle
from sandtable.core.log import Line
from sandtable.core.position import Position
from sandtable.core.table import Table
from sandtable.core.view import Choice, View
from sandtable.simple.components import Piece, Track
from sandtable.simple.game import SimpleGame

__all__ = [
    "DONE",
    "About",
    "Board",
    "Choice",
    "Decision",
    "FactionStyle",
    "Line",
    "Move",
    "Option",
    "Piece",
    "Position",
    "SimpleGame",
    "Space",
    "Table",
    "Track",
    "View",
]
