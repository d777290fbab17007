"""How the facts of a step, or the sentences of a bot's card, are drawn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.facts import Fact, Pick, Sentence
from sandtable.core.game import Game
from sandtable.session.guided_pass import GuidedPass
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.box.chips import LINE, Chip, draw_chips
from sandtable.ui.widgets.button import Tone, draw_chip
from sandtable.ui.widgets.drawing import CENTRE, Drawing, picture_width, width_of
from sandtable.ui.widgets.toggle import draw_tick_box

_INDENT = 18
_MOST_TOGGLES = 6
_MINUS = "\N{MINUS SIGN}"


class Key(NamedTuple):
    """What a click asks for: to `set` a fact to a value, to `choose` one, or to `add` to a list."""

    act: Literal["set", "choose", "add", "pick"]
    place: str
    value: Any = None


class FactRow(NamedTuple):
    place: str
    label: str
    kind: str
    words: str
    ours: str
    """Our value in words, if it has been changed."""
    undo: Key
    picture: Path | None
    marked: bool
    less: Key | None = None
    more: Key | None = None
    chips: tuple[Chip, ...] = ()

    def __str__(self) -> str:
        return f"{self.label}: {self.words}"


class ChipsRow(NamedTuple):
    depth: int
    chips: tuple[Chip, ...]

    def __str__(self) -> str:
        return " ".join(chip.text for chip in self.chips)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def fact_row(guide: GuidedPass, fact: Fact, *, marked: bool) -> FactRow:
    value, ours = _frozen(guide.value(fact)), _frozen(guide.ours(fact))
    words = fact.words(value)
    was = fact.words(ours) if fact.words(ours) != words else ""
    undo = Key("set", fact.place, ours)
    row = FactRow(
        fact.place, fact.label, fact.kind, words, was, undo, art(guide.game, fact.art), marked
    )
    if fact.kind == "number":
        number = int(value)
        return row._replace(
            less=Key("set", fact.place, number - 1) if number > fact.low else None,
            more=Key("set", fact.place, number + 1) if number < fact.high else None,
        )
    if fact.kind == "yes_no":
        return row._replace(more=Key("set", fact.place, not value))
    if fact.kind in ("several", "order"):
        return row._replace(chips=tuple(_list_chips(guide.game, fact, value)))
    return row


def _list_chips(game: Game, fact: Fact, chosen: Sequence[str]) -> list[Chip]:
    def chip(key: str, text: str, tone: Tone, then: Sequence[str]) -> Chip:
        return Chip(text, tone, Key("set", fact.place, tuple(then)), emblem(game, key))

    names = fact.choices
    if fact.kind == "order":
        chips = []
        for at, key in enumerate(chosen):
            rest = [each for each in chosen if each != key]
            to = at - 1 if at else len(rest)
            chips.append(chip(key, names.get(key, key), Tone.PLAIN, [*rest[:to], key, *rest[to:]]))
        return chips
    if len(names) <= _MOST_TOGGLES:
        return [
            chip(
                key,
                "✓ " * (key in chosen) + name,
                Tone.CHOSEN if key in chosen else Tone.BARRED,
                [each for each in names if (each in chosen) != (each == key)],
            )
            for key, name in names.items()
        ]
    chips = [
        chip(key, f"{names.get(key, key)}  ×", Tone.CHOSEN, [c for c in chosen if c != key])
        for key in chosen
    ]
    return [*chips, Chip("+ Add", Tone.BARRED, Key("add", fact.place))]


def border_rows(guide: GuidedPass, facts: Sequence[Fact]) -> list[ChipsRow]:
    """The neighbours, and then ours that have been taken away."""
    now = [fact for fact in facts if guide.value(fact)]
    gone = [fact for fact in facts if guide.ours(fact) and not guide.value(fact)]
    chips = [
        Chip(
            f"{f.label}  ×",
            Tone.PLAIN if guide.ours(f) else Tone.CHOSEN,
            Key("set", f.place, False),
        )
        for f in sorted(now, key=lambda fact: fact.label)
    ]
    rows = [
        ChipsRow(0, (Chip("It is next to:"),)),
        ChipsRow(0, (*chips, Chip("+ Add", Tone.BARRED, Key("add", "")))),
    ]
    if gone:
        back = [Chip(f"{f.label}  +", Tone.BARRED, Key("set", f.place, True)) for f in gone]
        rows += [ChipsRow(0, (Chip("You have taken away:"),)), ChipsRow(0, tuple(back))]
    return rows


def sentence_rows(sentences: Sequence[Sentence]) -> list[ChipsRow]:
    def chip(part: str | Pick, key: Key) -> Chip:
        if isinstance(part, str):
            return Chip(part)
        return Chip(part.words, Tone.BARRED if part.quiet else Tone.CHOSEN, key)

    return [
        ChipsRow(
            depth, tuple(chip(part, Key("pick", "", (line, n))) for n, part in enumerate(parts))
        )
        for line, (depth, parts) in enumerate(sentences)
    ]


def draw_row(drawing: Drawing, row: FactRow | ChipsRow, _: int) -> int:
    if isinstance(row, FactRow):
        return _draw_fact(drawing, row)
    left = _INDENT * row.depth
    foot = draw_chips(
        drawing, left, 0, row.chips, hang=12 * bool(row.chips and not row.chips[0].tone)
    )
    for level in range(row.depth):
        drawing.box(QRect(_INDENT * level + 5, 0, 1, foot), theme.TRAY, radius=0)
    return foot


def _draw_fact(drawing: Drawing, row: FactRow) -> int:
    line, x = QRect(0, 3, drawing.width - 4, 24), 4
    if row.picture:
        drawing.picture(row.picture, x + (24 - picture_width(row.picture, 19)) // 2, 5, 19)
        x += 31
    if row.kind == "number":
        line.setRight(_draw_stepper(drawing, line, row) - 6)
    elif row.kind == "yes_no":
        draw_tick_box(drawing, x, 7, ticked=row.words == "yes")
        x += 25
    elif row.kind == "choice":
        chip = draw_chip(drawing, line, f"{row.words}  ▾", Tone.CHOSEN if row.ours else Tone.PLAIN)
        drawing.spot(chip, key=Key("choose", row.place))
        line.setRight(chip.left() - 6)
    elif row.kind == "text":
        line.setRight(_draw_field(drawing, line, x + width_of(row.label, theme.sans(14)), row) - 6)
    short = len(row.ours) <= 3 and row.kind in ("number", "yes_no")
    if row.ours and short:
        line.setRight(_draw_undo(drawing, line, f"Back to {row.ours}", row.undo) - 6)
    foot = max(
        LINE + 1, drawing.text(x, 6, line.right() - x, row.label, theme.sans(14), theme.TEXT) + 6
    )
    if row.kind == "yes_no":
        drawing.spot(QRect(0, 0, line.right(), foot), key=row.more)
    if row.kind == "order":
        hint = "Click a faction to move it one place to the left."
        foot = drawing.text(x, foot - 5, line.width(), hint, theme.sans(12), theme.MUTED) + 4
    if row.chips:
        foot = draw_chips(drawing, x, foot - 3, row.chips) + 4
    if row.ours and not short:
        line = QRect(x, foot - 1, drawing.width - 4 - x, 22)
        line.setRight(_draw_undo(drawing, line, "Undo", row.undo) - 6)
        drawing.line(line, f"We had: {row.ours}", theme.sans(12), theme.MUTED)
        foot += 25
    if row.marked:
        drawing.box(QRect(0, 0, drawing.width, foot), "#12262e", theme.DIM_CYAN, 5, behind=True)
    else:
        drawing.box(QRect(2, foot - 1, drawing.width - 4, 1), theme.EDGE, radius=0, behind=True)
    return foot


def _draw_stepper(drawing: Drawing, line: QRect, row: FactRow) -> int:
    more = draw_chip(drawing, line, "+", Tone.PLAIN if row.more else Tone.BARRED, 25)
    field = QRect(more.left() - 38, line.top(), 38, line.height())
    words = row.words.replace("-", _MINUS)
    drawing.line(field, words, theme.sans(16, 700), theme.GOLD if row.ours else theme.TEXT, CENTRE)
    room = QRect(0, line.top(), field.left(), line.height())
    less = draw_chip(drawing, room, _MINUS, Tone.PLAIN if row.less else Tone.BARRED, 25)
    for area, key in ((less, row.less), (field, Key("choose", row.place)), (more, row.more)):
        drawing.spot(area, key=key)
    return less.left()


def _draw_field(drawing: Drawing, line: QRect, after: int, row: FactRow) -> int:
    field = QRect(line)
    field.setLeft(max(after + 16, 116))
    drawing.box(field, theme.NIGHT, theme.BRASS if row.ours else theme.TRAY, 5)
    ink = theme.GOLD if row.ours else theme.MUTED if row.words == "none" else theme.TEXT
    drawing.line(field.adjusted(8, 0, -6, 0), row.words, theme.sans(13, 600), ink)
    drawing.spot(field, key=Key("choose", row.place))
    return field.left()


def _draw_undo(drawing: Drawing, line: QRect, words: str, key: Key) -> int:
    chip = draw_chip(drawing, line, words, Tone.QUIET)
    drawing.spot(chip, key=key)
    return chip.left()
