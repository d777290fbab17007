"""Every card in a game, with our rulings on it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sandtable.core.display import CardDisplay
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.dialogs.finder import Finder, Item
from sandtable.ui.panels.cards import CardRow, draw_card
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.labels import draw_heading
from sandtable.ui.widgets.rows import RowsView


class CardBrowser(Finder):
    def __init__(self, parent: QWidget, game: Game) -> None:
        self.cards = game.cards()
        self.page = RowsView("Card", partial(_draw_page, game), scrolls=True)
        items = [
            Item(card.id, card.title, " ".join(f"{each.text} {each.note}" for each in card.texts))
            for card in self.cards
        ]
        super().__init__(parent, f"{game.title}: cards", items, self.page)
        self.resize(700, 580)

    def open_card(self, card_id: str) -> None:
        keys = [card.id or card.title for card in self.cards]
        self.open_at(keys.index(card_id) if card_id in keys else None)

    def show_page(self, place: int) -> None:
        self.page.rows.set_rows([self.cards[place]])


def _draw_page(game: Game, drawing: Drawing, card: CardDisplay, room: int) -> int:
    y = draw_card(game, drawing, CardRow(card, ""), room)
    drawing.spots.clear()  # here a card is only to be read
    for text in card.texts:
        if text.note:
            side = ("Shaded" if text.shaded else "Unshaded") if len(card.texts) > 1 else ""
            y = draw_heading(drawing, y + 6, 24, "House ruling", side)
            y = drawing.text(2, y, drawing.width - 4, text.note, theme.sans(14), theme.TEXT)
    return y
