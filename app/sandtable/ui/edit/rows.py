"""How a setting is drawn in edit mode."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.game import Game
from sandtable.session.editing import Adjustable
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.widgets.button import Tone, draw_chip
from sandtable.ui.widgets.drawing import CENTRE, Drawing, first_that_fits, picture_width, width_of
from sandtable.ui.widgets.labels import draw_heading

_HEIGHT = 26
_LONGEST_VALUE = 19


class SettingRow(NamedTuple):
    number: int
    name: str
    group: str
    opens_group: bool
    value: str
    art: str
    less: bool
    more: bool
    longest: str
    listed: bool
    """Whether its values are names to search among, and not steps."""

    def __str__(self) -> str:
        return f"{self.name}: {self.value}"


class SettingKey(NamedTuple):
    number: int
    by: int
    """The steps to move it, or 0 to choose from a list."""


def rows_for(settings: Sequence[Adjustable]) -> list[SettingRow]:
    """Those that are chosen from lists, as cards are, come first."""

    def listed(setting: Adjustable) -> bool:
        return max(map(len, setting.values)) > _LONGEST_VALUE

    first = {setting.group for setting in settings if listed(setting)}
    rows: list[SettingRow] = []
    for number, each in sorted(enumerate(settings), key=lambda pair: pair[1].group not in first):
        at, opens = each.chosen, not rows or rows[-1].group != each.group
        more = at < len(each.values) - 1
        rows.append(
            SettingRow(
                number,
                each.name,
                each.group,
                opens,
                each.values[at],
                each.art,
                at > 0,
                more,
                max(each.values, key=len),
                listed(each),
            )
        )
    return rows


def draw_setting(game: Game, drawing: Drawing, row: SettingRow, _: int) -> int:
    top = draw_heading(drawing, 2, 24, row.group) if row.opens_group else 0
    line, x = QRect(0, top + 1, drawing.width - 2, _HEIGHT - 3), 2
    if picture := art(game, row.art):
        drawing.picture(picture, x + (22 - picture_width(picture, 17)) // 2, top + 4, 17)
        x += 27
    if row.listed:
        drawing.line(QRect(x, top, drawing.width, 18), row.name, theme.sans(13), theme.MUTED)
        field = line.translated(0, 18)
        drawing.box(field, theme.NIGHT, theme.TRAY, 5)
        drawing.line(field.adjusted(8, 0, -6, 0), row.value, theme.sans(13, 600), theme.GOLD)
        drawing.spot(field, key=SettingKey(row.number, 0))
        return top + 18 + _HEIGHT
    more = draw_chip(drawing, line, "+", Tone.PLAIN if row.more else Tone.BARRED, 22)
    font = theme.sans(13, 700)
    width = max(30, width_of(row.longest, font) + 10)
    field = QRect(more.left() - width, line.top(), width, line.height())
    drawing.line(field, row.value, font, theme.GOLD, CENTRE)
    line.setRight(field.left() - 1)
    less = draw_chip(drawing, line, "\N{MINUS SIGN}", Tone.PLAIN if row.less else Tone.BARRED, 22)
    for area, by in ((less, -1), (field, 0), (more, 1)):
        drawing.spot(area, key=SettingKey(row.number, by))
    name = QRect(x, line.top(), less.left() - x - 3, line.height())
    font = first_that_fits([theme.sans(size) for size in (13, 12, 11)], row.name, name.width())
    drawing.line(name, row.name, font, theme.TEXT)
    return top + _HEIGHT
