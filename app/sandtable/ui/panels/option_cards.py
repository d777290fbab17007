"""An option drawn as a card: its picture, its terms and, if it is barred, the reason."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent

from sandtable.core.decision import Option, OptionCard
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.widgets.button import Tone
from sandtable.ui.widgets.drawing import RIGHT, Drawing, first_that_fits, width_of

_PAD = 6
_ROW = 14
_PAPER, _GREY_PAPER = ("#fbf2da", "#efe0b9"), ("#b9b6a6", "#a9a694")
_GOOD, _BAD, _BARRED = "#17663a", "#a32a18", "#5f1c10"


class CardButton(OptionButton):
    card: OptionCard
    _dealt: object = None

    def deal(self, game: Game, card: OptionCard, option: Option, barred: bool) -> None:
        """The note of a barred option is the reason."""
        if (card, option, barred) == self._dealt:
            return
        self._dealt = card, option, barred
        self.card, self.option, self.closing, self.then = card, option, False, card.then
        self._art = art(game, card.art), art(game, card.badge)
        self.dress(card.title, Tone.BARRED if barred else Tone.ANSWER, 0, None, "")
        self._shown = card._replace(remark=self.remark)
        terms = (f"{each.label}: {each.value}." for each in card.terms)
        self.setAccessibleDescription(" ".join((*terms, self.remark)))

    @property
    def remark(self) -> str:
        return self.option.note if self.tone is Tone.BARRED else self.card.remark

    def prepare_at(self, width: int, height: int) -> None:
        """Draw it ahead, at the size that it has or will have."""
        self._drawing(width, height).pixmap(self.devicePixelRatioF())

    def _drawing(self, width: int, height: int) -> Drawing:
        return _draw(self._shown, *self._art, self.tone is Tone.BARRED, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.TEXT if self.hasFocus() else theme.CYAN if self.underMouse() else ""
        with QPainter(self) as painter:
            self._drawing(self.width(), self.height()).show(painter, 0, self.devicePixelRatioF())
            if edge:
                ring = Drawing(self.width())
                ring.box(self.rect(), None, edge, 7, weight=3)
                ring.paint(painter)


@lru_cache(maxsize=160)
def _draw(
    card: OptionCard,
    picture: Path | None,
    badge: Path | None,
    barred: bool,
    width: int,
    height: int,
) -> Drawing:
    """The picture gets whatever room the words leave."""
    drawing, inner = Drawing(width), width - 2 * _PAD
    drawing.height = height
    drawing.box(QRect(0, 0, width, height), _GREY_PAPER if barred else _PAPER, "#a98a4e", 7)
    title = first_that_fits(
        [theme.serif(size, 700) for size in (16, 15, 14, 13, 12)], card.title, inner - 2
    )
    small = theme.sans(11, 600 if barred else 400)
    remark = Drawing(inner).text(0, 0, inner, card.remark, small, theme.INK)
    named = Drawing(inner).text(0, 0, inner, card.title, title, theme.INK)
    room = height - 12 - max(named, 19) - _ROW * len(card.terms) - max(remark, 26)
    y = 4
    if picture and room >= 16:
        frame = QRect(4, 4, width - 8, room)
        drawing.cover(picture, frame, 4)
        size = min(room - 4, 30)
        drawing.picture(badge, width - 7 - size, 4 + (room - size) // 2, size)
        drawing.box(frame, "#90a9a694" if barred else None, theme.FADED_INK, 4)
        y = frame.bottom() + 2
    y = max(y + 19, drawing.text(_PAD, y + 1, inner, card.title, title, theme.INK))
    for term in card.terms:
        line, font = QRect(_PAD, y, inner, _ROW), theme.sans(11)
        spare = inner - drawing.line(line, term.label, font, "#54452f") - 2
        font = theme.sans(12 if width_of(term.value, theme.sans(12, 700)) <= spare else 10, 700)
        colour = _GOOD if term.sign > 0 else _BAD if term.sign < 0 else theme.INK
        drawing.line(line, term.value, font, colour, RIGHT)
        y += _ROW
    if card.remark and card.terms:
        drawing.box(QRect(_PAD, y + 1, inner, 1), "#6075624a", radius=0)
    drawing.text(_PAD, y + 3, inner, card.remark, small, _BARRED if barred else theme.INK)
    return drawing
