"""Each faction's seat, distance from victory and supply, and its place in the sequence of play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from sandtable.core.display import CardDisplay, FactionDisplay
from sandtable.core.game import Game
from sandtable.core.wording import MINUS, signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.panels.tray import draw_tray
from sandtable.ui.widgets.drawing import (
    CENTRE,
    RIGHT,
    Drawing,
    Entry,
    Tip,
    first_that_fits,
    width_of,
)


class FactionRow(NamedTuple):
    faction: FactionDisplay
    name: str
    seat: str
    short_seat: str
    acting: bool
    supply: tuple[str, str]
    lit: frozenset[str]
    open: bool
    """Whether the score shows its parts."""
    currency: str
    pictured: bool = False
    """Whether its score or conditions are drawn elsewhere, so that little is needed here."""
    scored: bool = True
    """Whether it has a score of its own to show."""

    def __str__(self) -> str:
        terms = (
            f"{name}: {value}" + f" of {goal}" * bool(goal)
            for name, value, goal in conditions_of(self.faction)
            if self.scored
        )
        funds = (
            [] if self.faction.resources is None else [f"{self.faction.resources} {self.currency}"]
        )
        pieces = ", ".join(f"{each.n} {each.name}" for each in self.faction.supply if each.n)
        supply = [f"{self.supply[1]}: {pieces or 'nothing'}"] * bool(self.supply[0])
        return ". ".join(filter(None, (self.name, self.seat, *terms, *funds, *supply)))


class ScoreOf(NamedTuple):
    """The key of a faction's score, which opens on a click."""

    faction: str


class Standing(NamedTuple):
    faction: str
    status: str
    in_play: bool
    acting: bool
    help: str
    name: str


class Standings(tuple[Standing, ...]):
    __slots__ = ()

    def __str__(self) -> str:
        return ". ".join(f"{each.name}: {each.status}" for each in self)


def conditions_of(faction: FactionDisplay) -> tuple[tuple[str, int, int], ...]:
    """All that it must reach to win: each one's name, value and lowest winning value."""
    return faction.conditions or ((faction.measure, faction.score, faction.goal),)


def distance_of(faction: FactionDisplay) -> str:
    """How its score stands to its goal."""
    short = faction.goal - faction.score
    if short > 0:
        return f"{short} to win"
    return f"{-short or 'None'} to spare" if faction.defends else "At its goal"


def held_tip(card: CardDisplay, subtitle: str = "Held card") -> Tip:
    return Tip(card.title, subtitle, text="\n".join(each.text for each in card.texts))


def draw_faction(game: Game, drawing: Drawing, row: FactionRow, room: int) -> int:
    faction, style = row.faction, game.about.faction(row.faction.id)
    pad, badge, tray = (8, 9, 10)[room], (20, 23, 27)[room], (24, 26, 29)[room]
    inner = drawing.width - 2 * pad
    y = (4, 6, 9)[room]
    drawing.picture(emblem(game, faction.id), pad, y, badge)
    title = QRect(pad + badge + 7, y, inner - badge - 7, badge)
    spare = title.width() - width_of(row.seat, theme.sans(12)) - 6
    fonts = [theme.serif(size) for size in range((17, 18, 20)[room], 15, -1)]
    used = drawing.line(title, style.name, first_that_fits(fonts, style.name, spare), theme.TEXT)
    for card in faction.interrupts:
        back = QRect(title.left() + used + 7, y + (badge - 16) // 2, 12, 16)
        drawing.box(back, ("#fbf2da", "#e3cf9c"), "#7d6127", 2)
        drawing.box(back.adjusted(4, 6, -4, -6), "#7d6127", radius=2)
        drawing.spot(back.adjusted(-2, -2, 2, 2), held_tip(card))
        used += 15
    seat_colour = theme.CYAN if row.acting else theme.MUTED
    beside, seat = title.adjusted(used + 6, 1, 0, 0), row.seat
    if width_of(seat, theme.sans(12)) > beside.width():
        seat = row.short_seat
    drawing.line(beside, seat, theme.sans(12), seat_colour, RIGHT)
    drawing.spot(QRect(0, y, drawing.width, badge), Tip(style.name, row.seat, text=style.goal))
    y += badge + (0, 1, 4)[room]
    if row.scored:
        y = _draw_score(game, drawing, row, QRect(pad, y, inner, 0), room)
    purse = 0 if faction.resources is None else 50
    area = QRect(pad, y + (1, 3, 5)[room], inner - purse, tray)
    if row.supply[0]:
        y = draw_tray(drawing, game, area, row.supply, faction.supply, row.lit, row.supply[1])
    if faction.resources is not None:
        coin = QRect(area.right() + 8, area.top(), purse - 6, tray)
        drawing.picture(art(game, "resources"), coin.left(), coin.top() + (tray - 18) // 2, 18)
        amount = str(faction.resources)
        drawing.line(coin.adjusted(22, 0, 4, 0), amount, theme.sans(18, 700), theme.TEXT)
        funds = f"{amount} {game.about.currency}"
        drawing.spot(coin, Tip(funds, style.name, text="This is what the faction has to spend."))
    y += (5, 7, 9)[room]
    fill, edge = ("#1b2d34", theme.CYAN) if row.acting else (theme.PANEL, theme.EDGE)
    drawing.box(
        QRect(0, 0, drawing.width, y), fill, edge, 8, weight=1 + row.acting / 2, behind=True
    )
    return y + (3, 5, 7)[room]


def _draw_score(game: Game, drawing: Drawing, row: FactionRow, area: QRect, room: int) -> int:
    faction, style = row.faction, game.about.faction(row.faction.id)
    x, y, width = area.left(), area.top(), area.width()
    if faction.conditions and row.pictured:
        y = _draw_met(drawing, faction, area)
    elif faction.conditions:
        y = _draw_conditions(drawing, faction, area, room)
    elif row.pictured and not faction.goal:
        return y
    elif faction.goal or row.supply[0]:
        y = _draw_total(drawing, faction, area, room, style.colour)
    else:
        y = _draw_points(drawing, faction, area)
    for name, value in faction.parts if row.open else ():
        drawing.line(QRect(x, y, width, 17), str(value), theme.sans(12, 700), theme.TEXT, RIGHT)
        y = drawing.text(x + 8, y + 1, width - 34, name, theme.sans(12), theme.TEXT) + 2
    parts = [Entry(name, str(value)) for name, value in faction.parts]
    title = f"{style.short}: {faction.score}" + f" of {faction.goal}" * bool(faction.goal)
    if faction.defends:
        title = f"{style.short}: {distance_of(faction)}"
    if faction.conditions:
        title = f"{style.short}: {signed(faction.score)}"
        parts += [Entry(name, f"{value}, needs {goal}") for name, value, goal in faction.conditions]
    tip = Tip(title, faction.measure, parts, style.goal)
    drawing.spot(QRect(x, area.top(), width, y - area.top()), tip, ScoreOf(faction.id))
    return y


def _draw_met(drawing: Drawing, faction: FactionDisplay, area: QRect) -> int:
    line = QRect(area.left(), area.top(), area.width(), 16)
    met, needed = (
        sum(value >= goal for _, value, goal in faction.conditions),
        len(faction.conditions),
    )
    drawing.line(line, f"Margin {signed(faction.score)}", theme.sans(13, 700), theme.GOLD, RIGHT)
    colour = theme.GOOD if met == needed else theme.MUTED
    drawing.line(line, f"{met} of {needed} conditions met", theme.sans(12), colour)
    return line.bottom() + 1


def _draw_points(drawing: Drawing, faction: FactionDisplay, area: QRect) -> int:
    line = QRect(area.left(), area.top(), area.width(), 16)
    points = f"{faction.score} point{'s' * (faction.score != 1)}".replace("-", MINUS)
    used = drawing.line(line, points, theme.sans(13, 700), theme.GOLD, RIGHT)
    drawing.line(line.adjusted(0, 0, -used - 4, 0), faction.measure, theme.sans(12), theme.MUTED)
    return line.bottom() + 1


def _draw_total(
    drawing: Drawing, faction: FactionDisplay, area: QRect, room: int, fill: str
) -> int:
    x, y, width = area.left(), area.top(), area.width()
    words = QRect(x, y, width, (15, 16, 18)[room])
    colour = theme.TEXT if faction.score < faction.goal or faction.defends else theme.GOLD
    used = drawing.line(words, distance_of(faction), theme.sans(13, 700), colour, RIGHT)
    drawing.line(words.adjusted(0, 0, -used - 4, 0), faction.measure, theme.sans(12), theme.MUTED)
    figures = QRect(x, words.bottom() + 1, width, (13, 15, 17)[room])
    drawing.line(
        figures, f"{faction.score} / {faction.goal}", theme.sans(13, 600), theme.TEXT, RIGHT
    )
    bar = QRect(x, figures.center().y() - 2, width - 50, 6)
    draw_bar(drawing, bar, faction.score / max(1, faction.goal), fill)
    return figures.bottom() + 1


def _draw_conditions(drawing: Drawing, faction: FactionDisplay, area: QRect, room: int) -> int:
    """A line for each condition with the distance to it, and one for the score at the end."""
    lines = [
        (name, f"{goal - value} short", theme.TEXT) if value < goal else (name, "Met", theme.GOOD)
        for name, value, goal in faction.conditions
    ]
    lines.append((faction.measure, signed(faction.score), theme.GOLD))
    line = QRect(area.left(), area.top(), area.width(), (14, 15, 17)[room])
    for name, distance, colour in lines:
        used = drawing.line(line, distance, theme.sans(13, 700), colour, RIGHT)
        words = line.adjusted(0, 0, -used - 4, 0)
        font = first_that_fits([theme.sans(12), theme.sans(11)], name, words.width())
        drawing.line(words, name, font, theme.MUTED)
        line = line.translated(0, line.height())
    return line.top() + 1


def draw_bar(drawing: Drawing, bar: QRect, share: float, colour: str) -> None:
    drawing.box(bar, theme.NIGHT, radius=3)
    if share > 0:
        bright = QColor(theme.legible(colour))
        filled = QRect(bar)
        filled.setWidth(max(bar.height(), round(bar.width() * min(1, share))))
        drawing.box(filled, (bright.lighter(120).name(), bright.name()), radius=3)


def standings_of(
    game: Game, factions: Sequence[FactionDisplay], turn: str, asked: str
) -> Iterator[Standing]:
    """A position tells only whose turn it is, and another faction may be asked within that turn."""
    turn = turn or asked
    breaks_in = asked != turn and any(each.id == asked for each in factions)
    for each in factions:
        status, live = each.status, each.in_play
        if breaks_in and each.id in (asked, turn):
            status, live = "Acting" if each.id == asked else "Waits", True
        yield Standing(
            each.id,
            status,
            live,
            live and each.id == asked,
            each.status_help,
            game.about.faction(each.id).name,
        )


def draw_standings(game: Game, drawing: Drawing, row: tuple[Standing, ...], room: int) -> int:
    pitch = (drawing.width + 5) // max(1, len(row))
    badge, height = (20, 22, 25)[room], (44, 50, 57)[room]
    for number, standing in enumerate(row):
        cell = QRect(number * pitch, 0, pitch - 5, height)
        fill, edge = ("#1b3540", theme.CYAN) if standing.acting else (theme.PANEL, theme.EDGE)
        drawing.box(cell, fill, edge, 7)
        live = standing.in_play
        x, y = cell.center().x() - badge // 2 + 1, (4, 6, 8)[room]
        drawing.picture(emblem(game, standing.faction), x, y, badge, 1 if live else 0.4)
        colour = theme.PALE_CYAN if standing.acting else theme.TEXT if live else theme.MUTED
        fonts = [theme.sans(size, 600) for size in (12, 11, 10)]
        font = first_that_fits(fonts, standing.status, cell.width() - 3)
        drawing.line(cell.adjusted(0, y + badge, 0, -2), standing.status, font, colour, CENTRE)
        name = game.about.faction(standing.faction).name
        drawing.spot(cell, Tip(name, standing.status, text=standing.help))
    return height + 2
