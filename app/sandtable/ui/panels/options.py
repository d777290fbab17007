"""The buttons that answer a Decision, and how they are arranged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QMouseEvent

from sandtable.core.decision import DONE, Option
from sandtable.core.game import Game
from sandtable.session.frames import Prompt
from sandtable.session.piles import on_the_map
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing, first_that_fits, width_of

_REST = "Or"
_NUMBER_SIZE = 26
_HEADING_WIDTH = 92
_LEAST_CAPTION = 110
_ACTION_HEIGHT = 24
_LETTERS_IN_A_ROW = 80
_GAP = 5
_ROW_GAP = 4
_UNDER_THE_PROMPT = 44


class OptionButton(Button):
    """It is used again for one Decision after another, since making a widget is slow."""

    option: Option

    def offer(self, game: Game, option: Option, tone: Tone, height: int) -> "OptionButton":
        picture = art(game, game.piece(option.piece).art) if option.piece else None
        self.dress(option.label, tone, height, picture, f"pay {option.cost}" if option.cost else "")
        self.option = option
        self.setAccessibleName("")
        self.setAccessibleDescription(option.note)
        self.resize(self.sizeHint())
        return self

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # End turn takes the place of Finish, and a double click must not press both.
        if self.option.id != DONE:
            super().mouseDoubleClickEvent(event)


class _Group(NamedTuple):
    heading: str
    buttons: list[OptionButton]
    leaves: str

    @property
    def indent(self) -> int:
        return _HEADING_WIDTH if self.heading != _REST else 30

    @property
    def width(self) -> int:
        buttons = sum(button.width() + _GAP for button in self.buttons)
        return self.indent + buttons


def buttons_for(game: Game, prompt: Prompt, blanks: Iterator[OptionButton]) -> list[OptionButton]:
    """A button for each option that the map cannot give alone, and for each barred action."""
    if prompt.kind == "draw":
        return []  # there are too many, so they are searched instead
    mapped = on_the_map(game, prompt.options)
    offered = [each for each in prompt.options if each.id != DONE and each not in mapped]
    barred = prompt.barred
    letters = sum(len(option.label) + 6 for option in (*offered, *barred))
    crowded = prompt.kind == "turn" or letters > _LETTERS_IN_A_ROW
    height = _ACTION_HEIGHT if crowded else 34
    if crowded and prompt.kind == "number" and all(each.id.isdigit() for each in offered):
        buttons = [_number_button(game, option, next(blanks)) for option in offered]
    else:
        buttons = [next(blanks).offer(game, option, Tone.ANSWER, height) for option in offered]
    buttons += [next(blanks).offer(game, option, Tone.BARRED, height) for option in barred]
    if done := prompt.option(DONE):
        buttons.append(next(blanks).offer(game, done, Tone.PRIMARY, 40))
    return buttons


def _number_button(game: Game, option: Option, button: OptionButton) -> OptionButton:
    """One of a long run of numbers shows just its figure, and leaves the rest to its hover card."""
    button.offer(game, Option(option.id, option.id), Tone.ANSWER, _NUMBER_SIZE)
    button.option = option
    button.setAccessibleName(option.label)
    button.resize(_NUMBER_SIZE - 1, _NUMBER_SIZE)
    return button


def lead_in(game: Game, buttons: Sequence[OptionButton]) -> str:
    """What to call a row of buttons that would otherwise seem to answer the prompt."""
    prefixes = {button.option.id.partition(":")[0] for button in buttons}
    return next((g.later.upper() for g in game.action_groups() if {g.prefix} == prefixes), "")


def flow(buttons: Sequence[Button], x: int, y: int, width: int) -> int:
    """Place buttons in rows that wrap. Returns the y of the last row's foot."""
    left, foot = x, y
    for button in buttons:
        if x > left and x + button.width() > left + width:
            x, y = left, foot + 3
        button.move(x, y)
        x += button.width() + _GAP
        foot = max(foot, y + button.height())
    return foot


def arrange_turn(game: Game, drawing: Drawing, buttons: Sequence[OptionButton], area: QRect) -> int:
    """Place a turn's actions by group, each beside what it leaves to the next faction."""
    y, groups = area.top(), _groups(game, buttons)
    if [(group.heading, group.leaves) for group in groups] == [(_REST, "")]:
        return flow(
            buttons, area.left() + _UNDER_THE_PROMPT, y + 14, area.width() - _UNDER_THE_PROMPT
        )
    for row in _rows(groups, area.width()):
        x, foot = area.left(), y
        spare = area.width() - sum(group.width for group in row)
        lengths = sum(len(group.leaves) for group in row)
        for group in row:
            caption = spare * len(group.leaves) // max(1, lengths)
            width = min(group.width + max(0, caption), area.width())
            foot = max(foot, _place_group(drawing, group, QRect(x, y, width, _ACTION_HEIGHT)))
            x += width
        y = foot + _ROW_GAP
    return y - _ROW_GAP


def _groups(game: Game, buttons: Sequence[OptionButton]) -> list[_Group]:
    headings = {group.prefix: group.heading for group in game.action_groups()} | {"": _REST}
    members: dict[str, list[OptionButton]] = {prefix: [] for prefix in headings}
    for button in buttons:
        members.get(button.option.id.partition(":")[0], members[""]).append(button)
    groups = []
    for prefix, held in members.items():
        offered = (each.option for each in held if each.tone is not Tone.BARRED)
        leaves = dict.fromkeys(option.leaves for option in offered if option.leaves)
        if held:
            held.sort(key=lambda button: bool(button.option.leaves) and not prefix)
            groups.append(_Group(headings[prefix], held, " ".join(leaves)))
    return groups


def _rows(groups: Sequence[_Group], width: int) -> list[list[_Group]]:
    """A row for each heading. The rest join the last row, if there is room."""
    rows: list[list[_Group]] = []
    for group in groups:
        joined = [*rows[-1], group] if rows else []
        needed = sum(each.width + _LEAST_CAPTION * bool(each.leaves) for each in joined)
        if joined and group.heading == _REST and needed <= width:
            rows[-1] = joined
        else:
            rows.append([group])
    return rows


def _place_group(drawing: Drawing, group: _Group, area: QRect) -> int:
    indent = group.indent
    heading = area.adjusted(6 if group.heading == _REST else 0, 0, 0, 0)
    drawing.line(heading, group.heading.upper(), theme.sans(11, 700, 0.8), theme.BRASS)
    foot = flow(group.buttons, area.left() + indent, area.top(), area.width() - indent)
    if not group.leaves:
        return foot
    x, room = area.left() + group.width + 3, area.width() - group.width - 9
    if room < _LEAST_CAPTION // 2:
        x, room = area.left() + indent, area.width() - indent
        return drawing.text(x, foot + 1, room, group.leaves, theme.sans(12), theme.MUTED)
    font = first_that_fits([theme.sans(12), theme.sans(11)], group.leaves, room)
    if width_of(group.leaves, font) <= room:
        drawing.line(QRect(x, area.top(), room, area.height()), group.leaves, font, theme.MUTED)
        return foot
    room = min(room, width_of(group.leaves, font) // 2 + 36)  # two even lines, and no orphan
    return max(foot, drawing.text(x, area.top() - 2, room, group.leaves, font, theme.MUTED))
