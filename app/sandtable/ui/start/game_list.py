"""The start screen's list of games that can be continued, named and deleted."""

from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.edition import SHIPPED
from sandtable.core.seats import HUMAN, people_of
from sandtable.files.catalogue import load_game
from sandtable.files.game_list import Recent
from sandtable.ui.basics import theme
from sandtable.ui.widgets.button import Tone, draw_chip
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip
from sandtable.ui.widgets.rows import RowsView


class GameRow(NamedTuple):
    path: Path | None
    """None for a game on a network, which has a `link` instead."""
    name: str
    title: str
    when: str
    progress: str
    people: str
    turn: str
    link: str = ""
    waits_for_you: bool = False
    played: float = 0
    """When it was last played, as a timestamp. Zero for a game that cannot be continued."""

    def __str__(self) -> str:
        parts = (self.name, self.title, self.progress, self.people, self.turn, self.when)
        return ", ".join(filter(None, parts))


class GameKey(NamedTuple):
    action: str
    """`open`, `name` or `delete`."""
    row: GameRow


class GameList(RowsView):
    def __init__(self) -> None:
        super().__init__("Your games", _draw, scrolls=True)

    def show_games(self, games: list[Recent], online: list[GameRow]) -> GameRow | None:
        """Returns the unfinished game that was played last."""
        rows = [*online, *map(_row, games)]
        self.rows.set_rows(rows)
        return max((row for row in rows if row.played), key=lambda row: row.played, default=None)


def _row(recent: Recent) -> GameRow:
    game, seats = load_game(recent.game, SHIPPED), recent.seats
    called = {f: seat.name or game.about.faction(f).short for f, seat in seats.items()}
    people = [called[faction] for faction, seat in seats.items() if seat.who == HUMAN]
    who = ", ".join(dict.fromkeys(people)) or "Bots only"
    if 0 < len(people) < len(seats):
        who += " against bots"
    turn = f"{called[recent.asked]} to play" if recent.asked in seats else ""
    if any(recent.asked in person for person in people_of(seats)) and len(people_of(seats)) == 1:
        turn = "Your turn"
    title = " · ".join(filter(None, (game.title, recent.scenario)))
    progress = "Finished" if recent.over else recent.progress
    row = GameRow(recent.path, recent.name, title, when(recent.modified), progress, who, turn)
    return row if recent.over else row._replace(played=recent.modified.timestamp())


def when(moment: datetime) -> str:
    return f"{moment:%H:%M}" if moment.date() == date.today() else f"{moment.day} {moment:%b %Y}"


def _draw(drawing: Drawing, row: GameRow, _: int) -> int:
    card, line = QRect(0, 0, drawing.width, 85), partial(QRect, 10)
    inner, small = drawing.width - 20, theme.sans(12)
    drawing.box(card, theme.PANEL, theme.CYAN if row.waits_for_you else theme.EDGE, 8)
    used = drawing.line(line(5, inner, 21), row.when, small, theme.MUTED, RIGHT)
    drawing.line(line(5, inner - used - 6, 21), row.name or row.title, theme.serif(16), theme.TEXT)
    drawing.line(line(25, inner, 16), row.progress, small, theme.BRASS)
    drawing.line(line(41, inner, 16), row.people, small, theme.MUTED)
    foot = line(59, inner + 3, 20)
    drawing.spot(QRect(0, 0, drawing.width, 58), Tip(row.title), GameKey("open", row))
    chip = draw_chip(drawing, foot, "Remove" if row.link else "Delete", Tone.QUIET)
    drawing.spot(chip, key=GameKey("delete", row))
    if not row.link:
        chip = draw_chip(drawing, foot.adjusted(0, 0, -chip.width() - 4, 0), "Name", Tone.QUIET)
        drawing.spot(chip, key=GameKey("name", row))
    ink = theme.PALE_CYAN if row.waits_for_you else theme.TEXT
    drawing.line(line(59, chip.left() - 14, 20), row.turn, theme.sans(13, 600), ink)
    drawing.spot(QRect(0, 58, chip.left(), 27), key=GameKey("open", row))
    return card.height() + 5
