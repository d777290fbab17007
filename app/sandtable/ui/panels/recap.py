"""What has happened since a person's last turn, a turn at a time."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect

from sandtable.core.game import Game
from sandtable.core.wording import MINUS, counted, signed
from sandtable.session.story.episodes import Episode
from sandtable.session.story.recap import Recap
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import emblem
from sandtable.ui.panels.cards import CardKey, card_tip
from sandtable.ui.panels.episodes import (
    cause_words,
    draw_outcome,
    headline,
    own_share,
    place_names,
    spoken,
)
from sandtable.ui.widgets.drawing import Drawing
from sandtable.ui.widgets.rows import RowsView

_INDENT = 24
_MOST_CAUSES = 2


class ReplayKey(NamedTuple):
    """The key of a turn in the recap: pointing rings its spaces, and a click replays it."""

    start: int
    end: int
    spaces: tuple[str, ...]


class _Row(NamedTuple):
    text: str
    episode: Episode | None = None
    yours: tuple[str, ...] = ()
    colour: str = theme.TEXT
    heading: bool = True

    def __str__(self) -> str:
        return self.text


class RecapView(RowsView):
    def __init__(self, game: Game) -> None:
        super().__init__("Since your last turn", partial(_draw, game), scrolls=True)
        self.recap: Recap | None = None
        self._game = game

    @property
    def text(self) -> str:
        return " ".join(map(str, self.rows.rows))

    def show_recap(self, recap: Recap | None) -> None:
        if recap != self.recap:
            self.recap = recap
            self.rows.set_rows(_rows(self._game, recap) if recap else [])
            self.scroll_to(0)


def _rows(game: Game, recap: Recap) -> list[_Row]:
    rows = []
    if gain := recap.shared_gain:
        text = f"Your side {'gained' if gain > 0 else 'lost'} {counted(abs(gain), 'point')}."
        rows.append(_Row(text, colour=theme.GOOD if gain > 0 else theme.WARNING))
    for faction, old, new in recap.scores if recap.shared_gain is None else ():
        if faction in recap.factions and old != new:
            whose = (
                "Your" if len(recap.factions) == 1 else f"Your {game.about.faction(faction).short}"
            )
            amount = (
                f"by {abs(new - old)}" if faction in recap.defenders else f"from {old} to {new}"
            )
            text = f"{whose} {game.story.score_name} {'rose' if new > old else 'fell'} {amount}."
            rows.append(
                _Row(
                    text.replace(" -", f" {MINUS}"),
                    colour=theme.GOOD if new > old else theme.WARNING,
                )
            )
    if rows:
        rows += [_Row(text, heading=False) for text in _main_causes(game, recap)]
    else:
        rows = [_Row(f"Your {game.story.score_name} is the same as before.", colour=theme.MUTED)]
    return rows + [
        _Row(spoken(game, each, recap.factions), each, recap.factions) for each in recap.episodes
    ]


def _main_causes(game: Game, recap: Recap) -> list[str]:
    """Why the score changed, unless the first turn says so: later ones may be out of sight."""
    found = [
        (share, cause, episode)
        for episode in recap.episodes
        for cause in episode.causes
        if (share := own_share(cause, recap.factions))
    ]
    if not game.story.causes or all(episode is recap.episodes[0] for *_, episode in found):
        return []
    found.sort(key=lambda each: -abs(each[0]))
    return [
        f"{signed(share)}: {cause_words(game, cause)}, {_when(game, episode)}."
        for share, cause, episode in found[:_MOST_CAUSES]
    ] + ["The other causes are below."] * (len(found) > _MOST_CAUSES)


def _when(game: Game, episode: Episode) -> str:
    if episode.faction not in game.factions:
        return f"in the {episode.title} phase"
    return f"on the turn of {game.called(episode.faction)}"


def _draw(game: Game, drawing: Drawing, row: _Row, _: int) -> int:
    if (episode := row.episode) is None:
        font = theme.sans(14, 700) if row.heading else theme.sans(13)
        return drawing.text(2, 2 * row.heading, drawing.width - 4, row.text, font, row.colour) + 2
    if not drawing.picture(emblem(game, episode.faction), 1, 5, 18):
        drawing.box(QRect(7, 11, 7, 7), theme.BRASS, radius=4)
    width = drawing.width - _INDENT - 2
    y = drawing.text(_INDENT, 6, width, headline(game, episode), theme.sans(14, 600), theme.TEXT)
    key = ReplayKey(episode.start, episode.end, episode.spaces)
    if episode.event:
        drawing.spot(
            QRect(0, 0, drawing.width, y),
            card_tip(episode.event.card),
            CardKey(episode.event.card.key),
        )
    if not game.story.names_its_places and (where := place_names(game, episode.spaces)):
        y = drawing.text(_INDENT, y, width, f"In {where}.", theme.sans(12), theme.MUTED)
    y = draw_outcome(game, drawing, episode, row.yours, _INDENT, y + 1) + 2
    drawing.spot(QRect(0, 0, drawing.width, y), key=key)
    return y
