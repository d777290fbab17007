"""Scores that are compared at the end: a bar for each side, and the rounds that are left."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from sandtable.core.display import Race, RaceSide
from sandtable.core.game import Game
from sandtable.core.wording import signed
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing, Entry, Tip

_PAD = 8


class RaceRow(Race):
    __slots__ = ()

    def __str__(self) -> str:
        return ". ".join([*map(_parts, self.sides), self.note])


def _parts(side: RaceSide) -> str:
    return " + ".join(f"{name} {value}" for name, value in side.parts)


def draw_race(game: Game, drawing: Drawing, race: Race, room: int) -> int:
    inner, y = drawing.width - 2 * _PAD, 4 + room
    for side in race.sides:
        y = _draw_side(game, drawing, side, QRect(_PAD, y, inner, 20), race.span) + 3 + room
    top, pitch = y, (inner + 2) / len(race.rounds)
    for number, picture in enumerate(race.rounds, 1):
        cell = QRect(_PAD + round((number - 1) * pitch), y + 2, round(pitch) - 2, 18)
        now, past = number == race.round, number < race.round
        drawing.box(cell, theme.GILT if now else None if past else theme.RAISED, theme.EDGE, 4)
        if picture:
            x = cell.center().x() - 6
            drawing.picture(art(game, picture), x, cell.top() + 2, 14, 0.35 if past else 1)
        else:
            ink = theme.INK if now else theme.TRAY if past else theme.TEXT
            drawing.line(cell, str(number), theme.sans(12, 700), ink, CENTRE)
    y = drawing.text(_PAD, y + 24, inner, race.note, theme.sans(12), theme.PROSE) + 5 + room
    tip = Tip(f"Round {race.round} of {len(race.rounds)}", text=race.help)
    drawing.spot(QRect(0, top, drawing.width, y - top), tip)
    drawing.box(QRect(0, 0, drawing.width, y), theme.PANEL, theme.EDGE, 8, behind=True)
    return y + 2


def _draw_side(game: Game, drawing: Drawing, side: RaceSide, line: QRect, span: int) -> int:
    """Each part has its own shade. The first is at the end, where a coming loss is dimmed."""
    style, total = game.about.faction(side.faction), sum(value for _, value in side.parts)
    drawing.picture(emblem(game, side.faction), line.left(), line.top() + 1, 17)
    used = drawing.line(line, str(total), theme.sans(18, 700), theme.GOLD, RIGHT)
    words = _parts(side) if len(side.parts) > 1 else side.parts[0][0]
    drawing.line(line.adjusted(22, 0, -used - 4, 0), words, theme.sans(13, 600), theme.TEXT)
    bar = QRect(line.left(), line.bottom() + 2, line.width(), 9)
    drawing.box(bar, theme.NIGHT, radius=2)

    def stretch(start: int, end: int) -> QRect:
        left, right = (bar.width() * max(0, min(n, span)) // span for n in (start, end))
        return QRect(bar.left() + left, bar.top(), right - left, bar.height())

    reached, colour = 0, QColor(theme.legible(style.colour))
    for number, (_, value) in reversed(list(enumerate(side.parts))):
        shade = colour.lighter(100 + 45 * number).name()
        drawing.box(stretch(reached, reached + value), shade, radius=0)
        reached += value
    if side.change < 0:
        drawing.box(stretch(total + side.change, total), "#99101a1e", radius=0)
    entries = [Entry(name, str(value)) for name, value in side.parts]
    entries += [Entry("If the round ended now", signed(side.change))] * bool(side.change)
    whole = line.united(bar)
    drawing.spot(whole, Tip(f"{style.short}: {total}", entries=entries, text=side.help))
    return whole.bottom()
