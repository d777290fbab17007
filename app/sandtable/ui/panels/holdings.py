"""What lies beside the map: tracks, holding boxes and standing notices."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.display import BoxDisplay, Notice, TrackDisplay
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.panels.tray import draw_tray
from sandtable.ui.widgets.drawing import CENTRE, RIGHT, Drawing, Tip, width_of
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import TIGHT

HEADING = (19, 23, 27)
"""The height of a heading, by room."""
_MOST_STEPS = 8
_STACKS_BESIDE_A_NAME = 3


class BoxRow(NamedTuple):
    box: BoxDisplay
    lit: frozenset[str]

    def __str__(self) -> str:
        return f"{self.box.name}: " + ", ".join(f"{s.n} {s.name}" for s in self.box.stacks if s.n)


def draw_title(drawing: Drawing, title: str, room: int) -> int:
    return draw_heading(drawing, 0, HEADING[room], title)


def draw_track(game: Game, drawing: Drawing, track: TrackDisplay, room: int) -> int:
    height = (22, 26, 29)[room]
    whole = QRect(2, 0, drawing.width - 4, height)
    if track.art:
        _draw_tokens(game, drawing, track, whole)
    elif track.high - track.low < _MOST_STEPS:
        _draw_steps(drawing, track, whole)
    else:
        drawing.line(whole, str(track.value), theme.sans(17, 700), theme.GOLD, RIGHT)
    drawing.line(whole, track.name, theme.serif(16), theme.TEXT)
    if track.history:
        height = _draw_history(drawing, track, QRect(0, height, drawing.width, (34, 46, 60)[room]))
        whole = QRect(0, 0, drawing.width, height)
    drawing.spot(whole, Tip(f"{track.name}: {track.value}", text=track.help))
    return height


def _draw_history(drawing: Drawing, track: TrackDisplay, area: QRect) -> int:
    drawing.box(area, theme.PANEL, theme.EDGE)
    plot = area.adjusted(8, 6, -8, -6)
    low, high = min(0, *track.history), max(_MOST_STEPS, *track.history)
    pitch = plot.width() / max(_MOST_STEPS, len(track.history))

    def level(value: int) -> float:
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    drawing.stroke([(plot.left(), level(0)), (plot.right(), level(0))], theme.TRAY, 1)
    steps = enumerate(track.history)
    points = [(plot.left() + pitch * (n + end), level(v)) for n, v in steps for end in (0, 1)]
    drawing.stroke(points, theme.GOLD)
    return area.bottom() + 3


def _draw_steps(drawing: Drawing, track: TrackDisplay, whole: QRect) -> None:
    steps = range(track.low, track.high + 1)
    pitch, middle = min(28, 140 // len(steps)), whole.height() // 2
    left = whole.right() - pitch * len(steps) + pitch // 2 + 2
    drawing.box(QRect(left, middle - 1, pitch * (len(steps) - 1), 2), theme.EDGE)
    for number, value in enumerate(steps):
        here = value == track.value
        radius = min(12, middle) if here else 9
        disc = QRect(left + number * pitch - radius, middle - radius, 2 * radius, 2 * radius)
        if here:
            drawing.box(disc, (theme.GILT, "#c39a48"), "#7d6127", radius)
            drawing.line(disc, str(value), theme.sans(15, 700), theme.INK, CENTRE)
        else:
            drawing.box(disc, theme.PANEL, theme.TRAY, radius)
            drawing.line(disc, str(value), theme.sans(11), theme.MUTED, CENTRE)


def _draw_tokens(game: Game, drawing: Drawing, track: TrackDisplay, whole: QRect) -> None:
    pitch = min(22, 120 // max(1, track.high))
    for number in range(track.high):
        x, y = whole.right() - pitch * (track.high - number) + 3, (whole.height() - 18) // 2
        if number < track.spent:
            drawing.box(QRect(x + 1, y + 1, 16, 16), None, theme.TRAY, 8)
        else:
            ready = number < track.spent + track.value
            drawing.picture(art(game, track.art), x, y, 18, 1 if ready else 0.25)


def draw_box(game: Game, drawing: Drawing, row: BoxRow, room: int) -> int:
    box = row.box
    inside = room == TIGHT and len(box.stacks) <= _STACKS_BESIDE_A_NAME
    y = 3 if inside else draw_heading(drawing, 0, HEADING[room], box.name)
    area = QRect(0, y, drawing.width, (25, 28, 32)[room])
    y = draw_tray(drawing, game, area, (box.id, box.name), box.stacks, row.lit, box.name * inside)
    drawing.spot(QRect(0, 0, drawing.width, y), Tip(box.name, text=box.help))
    return y + (1, 2, 3)[room]


def draw_notice(game: Game, drawing: Drawing, notice: Notice, room: int) -> int:
    """Where room is tight, the heading shares the title's line."""
    pad, font = (8, 9, 10)[room], theme.serif((15, 16, 17)[room])
    inner = drawing.width - 2 * pad
    heading = width_of(notice.heading, theme.sans(12, 600)) + 6
    inside = room == TIGHT and heading + width_of(notice.title, font) <= inner
    top = 3 if inside else draw_heading(drawing, 0, HEADING[room], notice.heading)
    y, indent = top + (3, 5, 6)[room], 0
    if inside:
        line = QRect(pad, y, inner, 18)
        drawing.line(line, notice.heading, theme.sans(12, 600), theme.BRASS, RIGHT)
    elif badge := drawing.picture(art(game, notice.art), pad, y + 1, 18):
        indent = badge + 6
    colour = theme.WARNING if notice.urgent else theme.TEXT
    y = drawing.text(pad + indent, y, inner - indent, notice.title, font, colour)
    y = drawing.text(pad, y + 1, inner, notice.text, theme.sans((12, 12, 13)[room]), theme.PROSE)
    y += (5, 6, 8)[room]
    edge = theme.WARNING if notice.urgent else theme.EDGE
    drawing.box(QRect(0, top, drawing.width, y - top), theme.PANEL, edge, 8, behind=True)
    return y + (1, 2, 3)[room]
