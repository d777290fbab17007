"""An Event's card, dice or an announcement, shown for a few seconds over a corner of the map."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, QTimer

from sandtable.core.game import Game
from sandtable.core.story import Announcement
from sandtable.session.story.episodes import PlayedEvent, Roll
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art, emblem
from sandtable.ui.panels.cards import CardRow, draw_card
from sandtable.ui.panels.centre import Centre
from sandtable.ui.panels.episodes import draw_dice
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.drawing_view import DrawingView
from sandtable.ui.widgets.rows import SNUG

_WIDTH, _PAD, _DIE = 250, 12, 34
_SHOWN_MS = 6000


class HappeningCard(DrawingView):
    """Clicks go through it, and it needs no dismissing."""

    def __init__(self, game: Game, centre: Centre) -> None:
        super().__init__()
        self.setParent(centre)
        centre.in_corners.append(self)
        self.shown: PlayedEvent | Roll | Announcement | None = None
        self._game, self._centre = game, centre
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.dismiss)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def present(self, shown: PlayedEvent | Roll | Announcement, *, stays: bool) -> None:
        self.shown = shown
        if isinstance(shown, Roll):
            self.show_drawing(_draw_roll(self._game, shown))
            self.setAccessibleName(shown.line.text)
        elif isinstance(shown, Announcement):
            self.show_drawing(_draw_announcement(self._game, shown))
            self.setAccessibleName(f"{shown.title}. {shown.text}")
        else:
            self.show_drawing(_draw_event(self._game, shown))
            self.setAccessibleName(shown.card.title)
        self._timer.stop()
        if not stays:
            self._timer.start()
        self.show()

    def keep_clear_of(self, spaces: Sequence[str]) -> None:
        if self.shown is None:
            return
        subject = self.shown.line.spaces if isinstance(self.shown, Roll) else ()
        if isinstance(self.shown, Announcement):
            subject = self.shown.spaces
        self._centre.put_in_corner(self, subject, spaces)

    def dismiss(self) -> None:
        self._timer.stop()
        self.shown = None
        self.hide()


def _draw_event(game: Game, event: PlayedEvent) -> Drawing:
    """Only the text that was played."""
    drawing = Drawing(_WIDTH)
    texts = tuple(text for text in event.card.texts if text.option == event.option)
    drawing.picture(emblem(game, event.faction), 8, 4, 17)
    words = f"{game.called(event.faction)} played".upper()
    drawing.line(QRect(31, 3, _WIDTH - 36, 19), words, theme.capitals(), theme.BRASS)
    drawing.height = (
        draw_card(game, drawing, CardRow(event.card._replace(texts=texts), ""), SNUG, 25) - 3
    )
    drawing.box(QRect(0, 0, _WIDTH, drawing.height), theme.GROUND, theme.BRASS, 9, behind=True)
    return drawing


def _draw_announcement(game: Game, told: Announcement) -> Drawing:
    drawing, size = Drawing(_WIDTH), 56 if told.turning_point else 44
    x = _PAD + drawing.picture(art(game, told.art), _PAD, _PAD, size) + 9
    words = QRect(x, _PAD - 2, _WIDTH - x - 4, 16)
    drawing.line(words, told.heading.upper(), theme.capitals(), theme.BRASS)
    y = drawing.text(x, _PAD + 14, _WIDTH - x - _PAD, told.title, theme.serif(20), theme.TEXT)
    y = max(y, _PAD + size) + 5
    foot = drawing.text(_PAD, y, _WIDTH - 2 * _PAD, told.text, theme.sans(13), theme.TEXT)
    drawing.height = foot + _PAD - 2
    whole, edge = QRect(0, 0, _WIDTH, drawing.height), 3 if told.turning_point else 1.5
    drawing.box(whole, ("#1f2d32", theme.GROUND), theme.BRASS, 10, weight=edge, behind=True)
    return drawing


def _draw_roll(game: Game, roll: Roll) -> Drawing:
    drawing, faces = Drawing(_WIDTH), roll.faces
    size = min(_DIE, (_WIDTH - 2 * _PAD) * 6 // (7 * len(faces)))
    used = draw_dice(game, drawing, faces, _PAD, _PAD, size)
    x, y = (_PAD + used + 4, _PAD - 2) if len(faces) == 1 else (_PAD, _PAD + size + 6)
    foot = drawing.text(x, y, _WIDTH - x - _PAD, roll.line.text, theme.sans(14), theme.TEXT)
    drawing.height = max(foot, _PAD + size) + _PAD
    whole = QRect(0, 0, _WIDTH, drawing.height)
    drawing.box(whole, ("#1f2d32", theme.GROUND), theme.BRASS, 10, weight=1.5, behind=True)
    return drawing
