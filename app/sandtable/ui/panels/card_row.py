"""A Decision's option cards in a row: those of one theme, or those that concern one space."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from sandtable.core.decision import DONE, Option, OptionCard
from sandtable.core.game import Game
from sandtable.session.frames import Prompt
from sandtable.ui.basics import theme
from sandtable.ui.basics.spare_time import Job
from sandtable.ui.panels.option_cards import CardButton
from sandtable.ui.panels.options import OptionButton
from sandtable.ui.widgets.button import Button, Tone
from sandtable.ui.widgets.drawing import Drawing

_COLUMN, _GAP, _TAB = 122, 5, 21
_NARROWEST, _WIDEST = 104, 150
_CAPTION, _ARROW = 104, 22
_TAKEN = "You have chosen this."
_NO_CARDS = "Click a place on the map to see what can be done there."


def _spacing(cards: int, room: int) -> tuple[bool, int, int]:
    """Whether so many cards need pages, how many fit on one, and how far apart they stand."""
    paged = cards * (_NARROWEST + _GAP) - _GAP > room
    width = room + _GAP - (_ARROW + _GAP) * paged
    fit = max(1, width // (_NARROWEST + _GAP))
    return paged, fit, min(_WIDEST + _GAP, width // max(1, min(fit, cards)))


class CardRow(QObject):
    """Its widgets are the prompt bar's own. `adopt` connects a new card to the bar."""

    changed = Signal()

    def __init__(self, game: Game, bar: QWidget, adopt: Callable[[OptionButton], None]) -> None:
        super().__init__(bar)
        self._game, self._bar, self._adopt = game, bar, adopt
        self.buttons: list[CardButton] = []
        """One for each card that has a theme, and for each other card of the chosen space."""
        self.tabs: dict[str, Button] = {}
        self.more = Button("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", self._turn_the_page)
        self.more.setAccessibleName("More cards")
        self.more.setParent(bar)
        self._made: list[CardButton] = []
        self._prompt: Prompt | None = None
        self._turn: object = None
        self._cards: list[OptionCard] = []
        self._theme = ""
        self._space: tuple[str, str] | None = None
        """The id and the name of the space that was clicked."""
        self._first = 0
        self._fit = 1
        self._room = QRect()

    def show_prompt(self, prompt: Prompt | None, turn: object) -> None:
        """Within a turn the theme stays chosen, and a card that has gone keeps its place."""
        self._prompt, self._space = prompt if prompt and prompt.cards else None, None
        if prompt and prompt.cards:
            now = {(card.option, card.then): card for card in prompt.cards}
            if (turn, prompt.faction) != self._turn:
                self._turn, self._cards, self._first = (turn, prompt.faction), [], 0
                offered = (card for card in prompt.cards if prompt.option(card.option))
                self._theme = next(offered, prompt.cards[0]).group
            kept = {(card.option, card.then): card for card in self._cards if card.group}
            self._cards = list((kept | now).values())
        self._deal()

    def show_space(self, space: str, name: str) -> bool:
        """List the cards that concern a space, if there are any."""
        if self._prompt is None or not any(space in card.spaces for card in self._cards):
            return False
        self._space, self._first = (space, name), 0
        self._deal()
        self.changed.emit()
        return True

    def show_theme(self, name: str) -> None:
        self._theme, self._space, self._first = name, None, 0
        self._deal()
        self.changed.emit()

    def reveal(self, option: str) -> None:
        button = next((b for b in self.buttons if b.option.id == option and b.card.group), None)
        if button and button.isHidden():
            self.show_theme(button.card.group)
            self._first = self._listed().index(button) // self._fit * self._fit
            self.changed.emit()

    def arrange(self, drawing: Drawing, area: QRect, others: Sequence[OptionButton]) -> None:
        """The cards at the left. At the right the themes, the other buttons, and `done`."""
        left, y = area.right() - _COLUMN + 1, area.top()
        listed, several = self._listed(), len(self._themes()) > 1
        shown_tabs = self._themes() * (several and (bool(self._space) or not self._all_fit(area)))
        for name in shown_tabs:
            y = self._place_tab(name, left, y)
        for name, tab in self.tabs.items():
            tab.setVisible(name in shown_tabs)
        y = area.bottom() + 3
        for button in sorted(others, key=lambda each: each.option.id != DONE):
            tall = 32 if button.option.id == DONE else _TAB
            y -= tall + 2
            button.dress(button.text(), button.tone, tall, None, "")
            button.setGeometry(left, y, _COLUMN, tall)
        if not self._space and not shown_tabs:
            listed = self.buttons
        room = area.adjusted(0, 0, -_COLUMN - 2 * _GAP, 0)
        self._room = QRect(room)
        if self._space:
            foot = drawing.text(
                room.x(), room.y(), _CAPTION - 8, self._space[1], theme.serif(18), theme.GOLD
            )
            words = "These cards concern it. Click another place to see its cards."
            drawing.text(room.x(), foot + 2, _CAPTION - 8, words, theme.sans(12), theme.MUTED)
            room.setLeft(room.left() + _CAPTION)
        elif not listed:
            drawing.text(58, room.y() + 8, room.width(), _NO_CARDS, theme.sans(14), theme.MUTED)
        self._place_cards(listed, room)

    def drawing_ahead(self) -> Iterator[Job]:
        """Draw the cards that are shown, and those that another theme's button would show."""
        for button in self.buttons:
            size = button.width(), button.height()
            if button.isHidden():
                alike = sum(each.card.group == button.card.group for each in self.buttons)
                size = _spacing(alike, self._room.width())[2] - _GAP, self._room.height()
            yield partial(button.prepare_at, *size)

    def _themes(self) -> list[str]:
        return list(dict.fromkeys(card.group for card in self._cards if card.group))

    def _all_fit(self, area: QRect) -> bool:
        return len(self.buttons) * (_NARROWEST + _GAP) <= area.width() - _COLUMN - _GAP

    def _listed(self) -> list[CardButton]:
        if self._space:
            return [each for each in self.buttons if self._space[0] in each.card.spaces]
        return [each for each in self.buttons if each.card.group == self._theme]

    def _deal(self) -> None:
        prompt, space = self._prompt, self._space[0] if self._space else ""
        cards = [each for each in self._cards if prompt and (each.group or space in each.spaces)]
        while len(self._made) < len(cards):
            self._made.append(button := CardButton(""))
            self._adopt(button)
            button.hide()
        self.buttons = self._made[: len(cards)]
        for spare in self._made[len(cards) :]:
            spare.hide()
        if prompt is None:
            for widget in (self.more, *self.tabs.values()):
                widget.hide()
            return
        barred = {each.id: each for each in prompt.barred}
        for button, card in zip(self.buttons, cards, strict=True):
            offered = prompt.option(card.option)
            option = (
                offered or barred.get(card.option) or Option(card.option, card.title, note=_TAKEN)
            )
            button.deal(self._game, card, option, barred=offered is None)

    def _place_tab(self, name: str, x: int, y: int) -> int:
        if name not in self.tabs:
            self.tabs[name] = Button(name, partial(self.show_theme, name))
            self.tabs[name].setParent(self._bar)
        offered = sum(b.card.group == name and b.tone is not Tone.BARRED for b in self.buttons)
        tone = Tone.CHOSEN if name == self._theme and not self._space else Tone.PLAIN
        self.tabs[name].dress(name, tone, _TAB, None, str(offered))
        self.tabs[name].setGeometry(x, y, _COLUMN, _TAB)
        return y + _TAB + 2

    def _place_cards(self, listed: Sequence[CardButton], room: QRect) -> None:
        paged, self._fit, pitch = _spacing(len(listed), room.width())
        self._first *= paged and self._first < len(listed)
        page = listed[self._first : self._first + self._fit]
        for number, button in enumerate(page):
            button.setGeometry(room.x() + number * pitch, room.y(), pitch - _GAP, room.height())
        for button in self.buttons:
            button.setVisible(button in page)
        self.more.setGeometry(room.right() - _ARROW + 1, room.y(), _ARROW, room.height())
        self.more.setVisible(paged)

    def _turn_the_page(self) -> None:
        self._first += self._fit
        self.changed.emit()
