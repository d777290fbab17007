"""A card, face up."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.display import CardDisplay, CardText
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.panels.holdings import HEADING
from sandtable.ui.widgets.drawing import RIGHT, Drawing, Tip
from sandtable.ui.widgets.labels import draw_heading


class CardRow(NamedTuple):
    card: CardDisplay
    heading: str
    aside: str = ""
    current: bool = True
    lit: frozenset[str] = frozenset()
    """The options, among the card's texts, that are offered now."""

    def __str__(self) -> str:
        return " ".join([self.card.title, *(each.text for each in self.card.texts)])


@dataclass(frozen=True)
class CardKey:
    card: str
    """Its number or, if it has none, its title."""


class TextKey(NamedTuple):
    """The key of a text on the current card."""

    option: str


@dataclass(frozen=True)
class DeckKey:
    """The key of the heading over a card, which opens the list of the deck."""


def card_tip(card: CardDisplay, subtitle: str = "") -> Tip:
    subtitle = subtitle or (f"Card {card.id}" if card.id else "")
    return Tip(card.title, subtitle, text="\n\n".join(each.text for each in card.texts))


def draw_card(game: Game, drawing: Drawing, row: CardRow, room: int, top: int = 0) -> int:
    card = row.card
    if row.heading:
        top = draw_heading(drawing, 0, HEADING[room], row.heading, row.aside)
        tip = Tip("The deck", text="Click to see the cards played, and those that may still come.")
        drawing.spot(QRect(0, 0, drawing.width, top), tip, DeckKey())
    pad, badge = 12, (19, 21, 23)[room]
    inner, y = drawing.width - 2 * pad, top + (8, 9, 10)[room]
    for number, faction in enumerate(card.order):
        drawing.picture(emblem(game, faction), pad + number * (badge + 5), y, badge)
    if card.id:
        head, font = QRect(pad, y, inner, badge), theme.serif(15, 400, italic=True)
        drawing.line(head, f"No. {card.id}", font, theme.FADED_INK, RIGHT)
    y += (badge + 3) * bool(card.id or card.order)
    picture = art(game, card.art)
    if picture and row.current and room:
        frame = QRect(pad, y + 2, inner, (0, 52, 88)[room])
        drawing.cover(picture, frame)
        drawing.box(frame, None, theme.FADED_INK, 3)
        y = frame.bottom() + 5
    size = (17, 18, 20)[room] if row.current else (16, 16, 17)[room]
    y = drawing.text(pad, y, inner, card.title, theme.serif(size, 700), theme.INK) + 2
    order = ", ".join(game.about.faction(faction).short for faction in card.order)
    subtitle = f"Card {card.id}" if card.id else row.heading
    words = [f"Order of play: {order}."] * bool(order) + ["Click for its history."] * bool(
        card.history
    )
    tip = Tip(card.title, subtitle, text=" ".join(words))
    drawing.spot(QRect(0, top, drawing.width, y - top), tip, CardKey(card.key))
    for text in card.texts:
        y = _draw_text(drawing, row, text, y, room)
    y += 6
    face = QRect(0, top, drawing.width, y - top)
    drawing.box(face.adjusted(4, 4, -4, -4), None, "#80a98a4e", 5, behind=True)
    paper = ("#fbf2da", "#efe0b9") if row.current else ("#ded3b5", "#cfc29f")
    drawing.box(face, paper, radius=8, behind=True)
    return y + (2, 3, 4)[room]


def _draw_text(drawing: Drawing, row: CardRow, text: CardText, top: int, room: int) -> int:
    font = theme.sans((13, 13, 14)[room] if row.current else (12, 13, 13)[room])
    gap = (3, 4, 5)[room]
    foot = drawing.text(13, top + gap, drawing.width - 26, text.text, font, theme.INK) + gap
    area = QRect(7, top, drawing.width - 14, foot - top)
    if text.option in row.lit:
        drawing.box(area, None, "#0aa6d9", 4, weight=2)
    if text.shaded:
        drawing.box(area, "#2c4a3510", radius=4, behind=True)
    tip = Tip("How it is read here", "House ruling", text=text.note) if text.note else None
    drawing.spot(area, tip, TextKey(text.option) if row.current and text.option else None)
    return foot + 2
