"""The cards with which a person can break into the sequence of play."""

from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.display import CardDisplay
from sandtable.core.game import Game
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.panels.cards import CardKey
from sandtable.ui.widgets.button import Tone, draw_chip
from sandtable.ui.widgets.drawing import Drawing, Tip

_ARM = "Arm this card if you mean to play it soon. Play then stops to ask you at every chance."


class HeldRow(NamedTuple):
    faction: str
    cards: tuple[CardDisplay, ...]
    armed: bool
    playable: bool
    """Whether the chance has just gone by, and can still be taken."""

    def __str__(self) -> str:
        return ", ".join(card.title for card in self.cards) + ", armed" * self.armed


class ArmKey(NamedTuple):
    faction: str


class PlayNowKey(NamedTuple):
    holder: str
    now: bool = True  # or it would equal the faction's ArmKey, as tuples do


def draw_held(game: Game, drawing: Drawing, row: HeldRow, room: int) -> int:
    height = (22, 24, 26)[room]
    line = QRect(0, 0, drawing.width, height - 2)
    label, tone = ("Armed", Tone.CHOSEN) if row.armed else ("Arm", Tone.QUIET)
    chip = draw_chip(drawing, line, label, tone, 46)
    drawing.spot(chip, Tip("Disarm" if row.armed else "Arm", text=_ARM), ArmKey(row.faction))
    if row.playable:
        chip = draw_chip(
            drawing, line.adjusted(0, 0, -chip.width() - 4, 0), "Play now", Tone.ANSWER
        )
        tip = Tip("Play now", text="Nobody has acted on this card yet, so you still may.")
        drawing.spot(chip, tip, PlayNowKey(row.faction))
    drawing.picture(emblem(game, row.faction), 2, (height - 20) // 2, 18)
    name = QRect(26, 0, chip.left() - 30, height - 2)
    first = row.cards[0].title
    title = (
        (row.cards[0].short_title or first) if len(row.cards) == 1 else f"{len(row.cards)} cards"
    )
    drawing.line(name, title, theme.sans(13), theme.TEXT)
    texts = [" ".join(each.text for each in card.texts) for card in row.cards]
    text = "\n\n".join([texts[0], *map("{0.title}: {1}".format, row.cards[1:], texts[1:])])
    drawing.spot(line, Tip(first, "Held card", text=text), CardKey(row.cards[0].key))
    return height
