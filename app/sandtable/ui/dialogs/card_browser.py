"""Every card in a game, with its history and our rulings on it."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from sandtable.core.display import CardDisplay
from sandtable.core.game import Game
from sandtable.core.story import CardState
from sandtable.ui.basics import theme
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.dialogs.finder import Finder, Item
from sandtable.ui.panels.cards import CardRow, draw_card
from sandtable.ui.widgets.choices import Choices
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.hover_card import HoverCard
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import RowsView
from sandtable.ui.widgets.terms import term_spot

_SORTS = {"": "All", "played": "Played", "may_come": "May come"}
_MARKS: dict[CardState | None, str] = {
    "played": "Played",
    "in_play": "In play",
    "may_come": "May come",
    "out": "Will not come",
}


class CardBrowser(Finder):
    def __init__(self, parent: QWidget, game: Game) -> None:
        self.cards = game.cards()
        self.page = RowsView("Card", partial(_draw_page, game), scrolls=True)
        items = [Item(card.id, card.title, card_words(card)) for card in self.cards]
        self.states: Mapping[str, CardState] = {}
        self.sorts = Choices(_SORTS, self.show_only, 26, 290)
        super().__init__(parent, f"{game.title}: cards", items, self.page)
        self.side.insertWidget(1, self.sorts)
        self.sorts.hide()
        self.hover = HoverCard(self)
        self.page.explain = partial(term_spot, game)
        self.page.pointed.connect(self.hover.offer_spot)
        size_dialog(self, 700, 580)

    def mark(self, states: Mapping[str, CardState]) -> None:
        """Say what has become of each card in the game that is being played, if one is."""
        if states != self.states:
            self.states = states
            self.marks = [_MARKS.get(states.get(card.key), "") for card in self.cards]
            self.sorts.setVisible(bool(states))
            counts = Counter[str](states.values())
            for sort, label in _SORTS.items():
                self.sorts.buttons[sort].setText(f"{label} ({counts[sort]})" if sort else label)
            self.show_only(self.sorts.value if states else "")

    def show_only(self, sort: str) -> None:
        self.sorts.select(sort if self.states else "")
        self.filter()

    def admits(self, place: int) -> bool:
        wanted = self.sorts.value in ("", self.states.get(self.cards[place].key))
        return wanted and super().admits(place)

    def open_card(self, card_id: str) -> None:
        keys = [card.key for card in self.cards]
        self.show_only("")
        self.open_at(keys.index(card_id) if card_id in keys else None)

    def show_page(self, place: int) -> None:
        self.hover.dismiss()
        self.page.rows.set_rows([self.cards[place]])


def card_words(card: CardDisplay) -> str:
    """All that a search looks through."""
    texts = (f"{each.text} {each.note}" for each in card.texts)
    return " ".join([*texts, card.history, card.non_players])


def _draw_page(game: Game, drawing: Drawing, card: CardDisplay, room: int) -> int:
    y = draw_card(game, drawing, CardRow(card, ""), room)
    drawing.spots.clear()  # here a card is only to be read
    for heading, words in (("History", card.history), ("For non-players", card.non_players)):
        if words:
            y = draw_heading(drawing, y + 6, 24, heading)
            y = drawing.text(2, y, drawing.width - 4, words, theme.sans(14), theme.TEXT)
    for text in card.texts:
        if text.note:
            side = ("Shaded" if text.shaded else "Unshaded") if len(card.texts) > 1 else ""
            y = draw_heading(drawing, y + 6, 24, "House ruling", side)
            y = drawing.text(2, y, drawing.width - 4, text.note, theme.sans(14), theme.TEXT)
    return y
