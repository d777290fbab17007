"""What every mark on the map means: the table's own marks, and the game's markers and pieces."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from sandtable.core.display import Display, Marker, Stack
from sandtable.core.game import Game
from sandtable.files.changes import reworded
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.board import stamps
from sandtable.ui.board.corrections import MARK, PARTED
from sandtable.ui.board.scene import MUST_MOVE
from sandtable.ui.widgets.button import Button
from sandtable.ui.widgets.drawing import Drawing, picture_width
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import RowsView

_INDENT = 54
_STAMPS: dict[str, Callable[[float], stamps.Stamp]] = {
    "seal": stamps.seal,
    "pawn": stamps.pawn,
    "price": partial(stamps.price_tag, "2"),
}


class LegendRow(NamedTuple):
    name: str
    meaning: str = ""
    picture: Path | None = None
    stamp: str = ""
    ring: str = ""
    heading: bool = False

    def __str__(self) -> str:
        return f"{self.name}. {self.meaning}".strip()


_TABLE = (
    LegendRow("Marks of the table", heading=True),
    LegendRow("A blue glow", "You can click this space or piece now.", ring=theme.CYAN),
    LegendRow(
        "A gold ring",
        "The line that you point at, a hint or a lesson concerns this space.",
        ring=theme.GOLD,
    ),
    LegendRow("A red ring", "You must move these pieces before you can go on.", ring=MUST_MOVE),
    LegendRow("Two arrows", "A bot has changed this space since your last turn.", stamp="seal"),
    LegendRow("A pawn", "You have chosen this space for the action in progress.", stamp="pawn"),
    LegendRow("A price", "It costs this much to choose this space.", stamp="price"),
    LegendRow(
        "A number on a piece",
        "There are this many like it. Rest the mouse on a crowded space to spread it out.",
    ),
)
_CORRECTED = (
    LegendRow("Marks of your corrections", heading=True),
    LegendRow("Purple figures and notes", "They take the place of what is printed.", ring=MARK),
    LegendRow("A dashed purple line", "The spaces at its ends are adjacent.", ring=MARK),
    LegendRow("A line with a red cross", "The spaces at its ends are not adjacent.", ring=PARTED),
)


class Legend(QDialog):
    def __init__(self, parent: QWidget, game: Game, display: Display) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{game.title}: what the map shows")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = RowsView("Legend", _draw, scrolls=True)
        self.list.rows.set_rows(
            [*_TABLE, *_CORRECTED * bool(game.edition.corrections), *_game_rows(game, display)]
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 8, 14, 12)
        column.addWidget(self.list)
        column.addWidget(Button("Close", self.close), alignment=Qt.AlignmentFlag.AlignRight)
        size_dialog(self, 560, 620)


def _game_rows(game: Game, display: Display) -> Iterator[LegendRow]:
    spaces = display.spaces.values()
    markers: list[Marker | Stack] = [each for space in spaces for each in space.markers]
    stacks = [each for space in spaces for each in space.stacks]
    stacks += [each for faction in display.factions for each in faction.supply]
    stacks.sort(key=lambda each: (each.faction, -each.n))
    pieces: list[Marker | Stack] = [*stacks]
    marks: list[Marker | Stack] = [*display.legend]
    markers = [each for each in markers if all(each.art != mark.art for mark in marks)]
    groups = ("Marks of this game", marks), ("Markers now on the map", markers), ("Pieces", pieces)
    for heading, things in groups:
        if things:
            yield LegendRow(heading, heading=True)
        for each in {thing.art: thing for thing in things}.values():
            yield LegendRow(each.name, reworded(game, each.help), art(game, each.art))
    if display.links:
        yield LegendRow("Lines", heading=True)
        yield LegendRow(
            "Lines and arrows between spaces", "The key that is printed on the map explains them."
        )


def _draw(drawing: Drawing, row: LegendRow, _: int) -> int:
    if row.heading:
        return draw_heading(drawing, 6, 24, row.name)
    middle, width = _INDENT // 2 - 4, drawing.width - _INDENT
    if row.picture:
        height = min(24, 24 * 40 // max(1, picture_width(row.picture, 24)))
        drawing.picture(row.picture, middle - picture_width(row.picture, height) // 2, 6, height)
    elif row.stamp:
        drawing.stamp(_STAMPS[row.stamp](2.0).pixmap, QRect(middle - 18, 3, 36, 30))
    elif row.ring:
        drawing.box(QRect(middle - 16, 6, 32, 24), None, row.ring, 9, weight=3)
    y = drawing.text(_INDENT, 4, width, row.name, theme.sans(14, 600), theme.TEXT)
    return max(34, drawing.text(_INDENT, y, width, row.meaning, theme.sans(13), theme.PROSE) + 4)
