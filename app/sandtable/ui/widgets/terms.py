"""A game's terms and names explain themselves when the mouse rests on them."""

import logging

from PySide6.QtCore import QPoint

from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.wording import capital
from sandtable.files.library import Term, vocabulary
from sandtable.ui.widgets.drawing import Drawing, Spot, Tip

_log = logging.getLogger(__name__)


def terms_in(game: Game, text: str) -> list[tuple[range, Term]]:
    try:
        return vocabulary(game).found_in(text)
    except InputError as error:  # the library says so in the window, when it is opened
        _log.warning("%s", error)
        return []


def term_tip(term: Term) -> Tip:
    if term.spoken:
        return Tip(term.name, "How to say it", text=term.meaning)
    return Tip(term.name, "A term of the game", text=capital(term.meaning))


def term_spot(game: Game, drawing: Drawing, point: QPoint) -> Spot | None:
    """The term under a point of a drawing, if there is one."""
    if (found := drawing.letter_at(point)) is None:
        return None
    text, place, row = found
    term = next((term for letters, term in terms_in(game, text) if place in letters), None)
    return Spot(row, term_tip(term), None) if term else None
