"""The buttons that answer a Decision, and how they are arranged."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent

from sandtable.core.decision import DONE, SELECT, Option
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
_MOST_COUNTED = 6
_MOST_WITH_GAPS = 8
_COUNT_WIDTH = 20
_GONE = "That is no longer possible."


class OptionButton(Button):
    """It is used again for one Decision after another, since making a widget is slow."""

    focused = Signal(object)
    """The button itself."""

    option: Option
    closing: bool
    """Whether it answers the next question, and so first finishes the present space."""
    then: tuple[str, ...] = ()
    """The answers that it goes on to give."""

    def offer(self, game: Game, option: Option, tone: Tone, height: int) -> "OptionButton":
        picture = art(game, game.piece(option.piece).art) if option.piece else None
        self.dress(option.label, tone, height, picture, f"pay {option.cost}" if option.cost else "")
        self.option = option
        self.closing = False
        self.setAccessibleName("")
        self.setAccessibleDescription(option.note)
        self.resize(self.sizeHint())
        return self

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit(self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # End turn takes the place of Finish, and a double click must not press both.
        if self.option.id != DONE:
            super().mouseDoubleClickEvent(event)


class CountButton(Button):
    """A figure that says how many pieces to take. One that is too many is disabled."""

    def __init__(self, count: int, name: str, choose: Callable[[], object]) -> None:
        super().__init__(str(count), choose, Tone.ANSWER, height=_ACTION_HEIGHT)
        self.count = count
        self.setAccessibleName(name)
        self.resize(_COUNT_WIDTH, _ACTION_HEIGHT)


class Places:
    """Keeps each button in its place while a question is asked again and again in one turn."""

    def __init__(self) -> None:
        self._turn: object = None
        self._shown: dict[object, list[Option]] = {}
        self._greatest: dict[object, int] = {}

    def follow(self, turn: object) -> None:
        if turn != self._turn:
            self._turn, self._shown, self._greatest = turn, {}, {}

    def options(self, prompt: Prompt, options: Sequence[Option]) -> list[Option]:
        """These in their fixed order, and those that have gone since, so as to leave no gap."""
        rank = {name: number for number, name in enumerate(prompt.order)}
        now = {each.id: each for each in sorted(options, key=lambda o: rank.get(o.id, len(rank)))}
        before = self._shown.get(_question(prompt), [])
        kept = {each.id: each._replace(note=_GONE) for each in before} | now
        crowded = len(kept) > max(_MOST_WITH_GAPS, len(before))
        shown = self._shown[_question(prompt)] = list((now if crowded else kept).values())
        return shown

    def most(self, prompt: Prompt) -> int:
        """The highest count to show beside a piece."""
        return self._never_less(_question(prompt), min(prompt.up_to, _MOST_COUNTED))

    def width(self, prompt: Prompt, button: OptionButton) -> int:
        """A button does not shrink when its price has been paid."""
        return self._never_less((_question(prompt), button.option.id), button.width())

    def _never_less(self, key: object, value: int) -> int:
        self._greatest[key] = max(self._greatest.get(key, 0), value)
        return self._greatest[key]


def _question(prompt: Prompt) -> object:
    return prompt.faction, prompt.source, prompt.purpose, prompt.kind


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


def buttons_for(
    game: Game, prompt: Prompt, places: Places, blanks: Iterator[OptionButton]
) -> list[OptionButton]:
    """A button for each option that the map cannot give alone, and for each barred action.

    Those of the question that follows are there too, where they will be when it is asked.
    """
    if prompt.kind == "draw":
        return []  # there are too many, so they are searched instead
    buttons = _answers(game, prompt, places, blanks)
    if done := prompt.option(DONE):
        tone = Tone.PRIMARY if prompt.safe_to_end else Tone.PLAIN
        buttons.append(
            next(blanks).offer(game, done, tone, _ACTION_HEIGHT if prompt.following else 40)
        )
    if following := prompt.following:
        later = _answers(game, following, places, blanks)
        if done := following.option(DONE):
            later.append(next(blanks).offer(game, done, Tone.PLAIN, 40))
        for button in later:
            button.closing = True
        buttons += later
    return buttons


def _answers(
    game: Game, prompt: Prompt, places: Places, blanks: Iterator[OptionButton]
) -> list[OptionButton]:
    if prompt.cards:
        carded = {card.option for card in prompt.cards if card.group} | {DONE}
        rest = (each for each in prompt.options if each.id not in carded)
        return [next(blanks).offer(game, each, Tone.ANSWER, _ACTION_HEIGHT) for each in rest]
    mapped = on_the_map(game, prompt.options)
    offered = [each for each in prompt.options if each.id != DONE and each not in mapped]
    if prompt.kind == "number" and all(each.id.isdigit() for each in offered):
        if _letters(offered) > _LETTERS_IN_A_ROW:
            return [_number_button(game, option, next(blanks)) for option in offered]
        return [next(blanks).offer(game, option, Tone.ANSWER, 34) for option in offered]
    listed = places.options(prompt, [*offered, *prompt.barred])
    listed = [each for each in listed if each in offered or not prompt.option(each.id)]
    small = prompt.kind == "turn" or prompt.purpose == SELECT or in_two_rows(game, prompt)
    small = small or places.most(prompt) > 1 or _letters(listed) > _LETTERS_IN_A_ROW
    height = _ACTION_HEIGHT if small else 34
    buttons = [
        next(blanks).offer(game, option, Tone.ANSWER if option in offered else Tone.BARRED, height)
        for option in listed
    ]
    for button in buttons:
        button.resize(places.width(prompt, button), height)
    return buttons


def in_two_rows(game: Game, prompt: Prompt) -> bool:
    """Whether its answers leave the lowest row free for those of a question that may follow."""
    return bool(prompt.place) and prompt.kind != "number" and not game.secrets


def _letters(options: Sequence[Option]) -> int:
    return sum(len(option.label) + 6 for option in options)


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
    left, foot, after_count = x, y, False
    for button in buttons:
        x += 6 * (x > left and after_count and not isinstance(button, CountButton))
        after_count = isinstance(button, CountButton)
        if x > left and x + button.width() > left + width:
            x, y = left, foot + 3
        button.move(x, y)
        x += button.width() + (2 if after_count else _GAP)
        foot = max(foot, y + button.height())
    return foot


def arrange_turn(game: Game, drawing: Drawing, buttons: Sequence[OptionButton], area: QRect) -> int:
    """Place a turn's actions by group, each beside what it leaves to the next faction.

    If that would overflow the area, it is left to each button's hover card.
    """
    y, groups = area.top(), _groups(game, buttons)
    if [(group.heading, group.leaves) for group in groups] == [(_REST, "")]:
        return flow(
            buttons, area.left() + _UNDER_THE_PROMPT, y + 14, area.width() - _UNDER_THE_PROMPT
        )
    if _place_rows(Drawing(drawing.width), groups, area) > area.bottom():
        groups = [group._replace(leaves="") for group in groups]
    return _place_rows(drawing, groups, area)


def _place_rows(drawing: Drawing, groups: Sequence[_Group], area: QRect) -> int:
    y = area.top()
    for row in _rows(groups, area.width()):
        x, foot = area.left(), y
        for group, width in zip(row, _widths(row, area.width()), strict=True):
            foot = max(foot, _place_group(drawing, group, QRect(x, y, width, _ACTION_HEIGHT)))
            x += width
        y = foot + _ROW_GAP
    return y - _ROW_GAP


def _widths(row: Sequence[_Group], width: int) -> list[int]:
    """The second group of a row starts at the same place whatever the captions say."""
    if len(row) == 1:
        return [width]
    first, second = (group.width + _LEAST_CAPTION * bool(group.leaves) for group in row)
    if any(group.leaves for group in row):
        first = min(max(first, width * 3 // 5), width - second)
    return [first, width - first]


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
