"""What lies beside the map: tracks, holding boxes and standing notices."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.display import BoxDisplay, Notice, TrackDisplay
from sandtable.core.game import Game
from sandtable.ui import theme
from sandtable.ui.art import art
from sandtable.ui.panels.tray import draw_tray
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import TIGHT
from sandtable.ui.widgets.sheet import CENTRE, RIGHT, Sheet, Tip, width_of

HEADING = (19, 23, 27)
"""The height of a heading, by room."""
_MOST_STEPS = 8
_STACKS_BESIDE_A_NAME = 3


class BoxRow(NamedTuple):
    box: BoxDisplay
    lit: frozenset[str]

    def __str__(self) -> str:
        return f"{self.box.name}: " + ", ".join(f"{s.n} {s.name}" for s in self.box.stacks)


def draw_title(sheet: Sheet, title: str, room: int) -> int:
    return draw_heading(sheet, 0, HEADING[room], title)


def draw_track(game: Game, sheet: Sheet, track: TrackDisplay, room: int) -> int:
    height = (22, 26, 29)[room]
    whole = QRect(2, 0, sheet.width - 4, height)
    if track.art:
        _draw_tokens(game, sheet, track, whole)
    elif track.high - track.low < _MOST_STEPS:
        _draw_steps(sheet, track, whole)
    else:
        sheet.line(whole, str(track.value), theme.sans(17, 700), theme.GOLD, RIGHT)
    sheet.line(whole, track.name, theme.serif(16), theme.TEXT)
    if track.history:
        height = _draw_history(sheet, track, QRect(0, height, sheet.width, (34, 46, 60)[room]))
        whole = QRect(0, 0, sheet.width, height)
    sheet.spot(whole, Tip(f"{track.name}: {track.value}", text=track.help))
    return height


def _draw_history(sheet: Sheet, track: TrackDisplay, area: QRect) -> int:
    sheet.box(area, theme.PANEL, theme.EDGE)
    plot = area.adjusted(8, 6, -8, -6)
    low, high = min(0, *track.history), max(_MOST_STEPS, *track.history)
    pitch = plot.width() / max(_MOST_STEPS, len(track.history))

    def level(value: int) -> float:
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    sheet.stroke([(plot.left(), level(0)), (plot.right(), level(0))], theme.TRAY, 1)
    steps = enumerate(track.history)
    points = [(plot.left() + pitch * (n + end), level(v)) for n, v in steps for end in (0, 1)]
    sheet.stroke(points, theme.GOLD)
    return area.bottom() + 3


def _draw_steps(sheet: Sheet, track: TrackDisplay, whole: QRect) -> None:
    steps = range(track.low, track.high + 1)
    pitch, middle = min(28, 140 // len(steps)), whole.height() // 2
    left = whole.right() - pitch * len(steps) + pitch // 2 + 2
    sheet.box(QRect(left, middle - 1, pitch * (len(steps) - 1), 2), theme.EDGE)
    for number, value in enumerate(steps):
        here = value == track.value
        radius = min(12, middle) if here else 9
        disc = QRect(left + number * pitch - radius, middle - radius, 2 * radius, 2 * radius)
        if here:
            sheet.box(disc, (theme.GILT, "#c39a48"), "#7d6127", radius)
            sheet.line(disc, str(value), theme.sans(15, 700), theme.INK, CENTRE)
        else:
            sheet.box(disc, theme.PANEL, theme.TRAY, radius)
            sheet.line(disc, str(value), theme.sans(11), theme.MUTED, CENTRE)


def _draw_tokens(game: Game, sheet: Sheet, track: TrackDisplay, whole: QRect) -> None:
    pitch = min(22, 120 // max(1, track.high))
    for number in range(track.high):
        x, y = whole.right() - pitch * (track.high - number) + 3, (whole.height() - 18) // 2
        if number < track.spent:
            sheet.box(QRect(x + 1, y + 1, 16, 16), None, theme.TRAY, 8)
        else:
            ready = number < track.spent + track.value
            sheet.picture(art(game, track.art), x, y, 18, 1 if ready else 0.25)


def draw_box(game: Game, sheet: Sheet, row: BoxRow, room: int) -> int:
    box = row.box
    inside = room == TIGHT and len(box.stacks) <= _STACKS_BESIDE_A_NAME
    y = 3 if inside else draw_heading(sheet, 0, HEADING[room], box.name)
    area = QRect(0, y, sheet.width, (25, 28, 32)[room])
    y = draw_tray(sheet, game, area, (box.id, box.name), box.stacks, row.lit, box.name * inside)
    sheet.spot(QRect(0, 0, sheet.width, y), Tip(box.name, text=box.help))
    return y + (1, 2, 3)[room]


def draw_notice(game: Game, sheet: Sheet, notice: Notice, room: int) -> int:
    """Where room is tight, the heading shares the title's line."""
    pad, font = (8, 9, 10)[room], theme.serif((15, 16, 17)[room])
    inner = sheet.width - 2 * pad
    heading = width_of(notice.heading, theme.sans(12, 600)) + 6
    inside = room == TIGHT and heading + width_of(notice.title, font) <= inner
    top = 3 if inside else draw_heading(sheet, 0, HEADING[room], notice.heading)
    y, indent = top + (3, 5, 6)[room], 0
    if inside:
        line = QRect(pad, y, inner, 18)
        sheet.line(line, notice.heading, theme.sans(12, 600), theme.BRASS, RIGHT)
    elif badge := sheet.picture(art(game, notice.art), pad, y + 1, 18):
        indent = badge + 6
    colour = theme.WARNING if notice.urgent else theme.TEXT
    y = sheet.text(pad + indent, y, inner - indent, notice.title, font, colour)
    y = sheet.text(pad, y + 1, inner, notice.text, theme.sans((12, 12, 13)[room]), theme.PROSE)
    y += (5, 6, 8)[room]
    edge = theme.WARNING if notice.urgent else theme.EDGE
    sheet.box(QRect(0, top, sheet.width, y - top), theme.PANEL, edge, 8, behind=True)
    return y + (1, 2, 3)[room]
