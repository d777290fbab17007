"""What happened between a person's turn and their next."""

from collections.abc import Collection
from typing import NamedTuple

from sandtable.core.decision import CHANCE
from sandtable.core.log import Line
from sandtable.session.story.episodes import Episode, Narrator


class ScoreChange(NamedTuple):
    faction: str
    old: int
    new: int


class Recap(NamedTuple):
    factions: tuple[str, ...]
    """Those of the person whom it is for."""
    scores: tuple[ScoreChange, ...]
    """Everyone's."""
    episodes: tuple[Episode, ...]
    defenders: tuple[str, ...] = ()
    """The factions that win by holding another back. The table does not show their scores."""
    shared_gain: int | None = None
    """If all the factions win or lose together, what their total has gained."""


def latest_recap(narrator: Narrator, factions: tuple[str, ...]) -> Recap | None:
    if (span := _latest_absence(narrator, factions)) is None:
        return None
    start, end = span
    told = (narrator.episode(first, last, factions) for first, last in narrator.steps(start, end))
    pairs = zip(*(narrator.scene(cursor).display.factions for cursor in span), strict=True)
    scores = tuple(ScoreChange(now.id, was.score, now.score) for was, now in pairs)
    defenders = tuple(each.id for each in narrator.scene(end).display.factions if each.defends)
    game, gain = narrator.game, None
    if game.cooperative:
        old, new = (game.victory_margins(narrator.scene(n).view)[factions[0]] for n in span)
        gain = new - old
    return Recap(factions, scores, tuple(filter(None, told)), defenders, gain)


def has_news(narrator: Narrator, factions: tuple[str, ...]) -> bool:
    span = _latest_absence(narrator, factions)
    return span is not None and span[1] == narrator.match.cursor


def _latest_absence(narrator: Narrator, factions: Collection[str]) -> tuple[int, int] | None:
    """The latest stretch between two of a person's choices in which the log has anything to say."""
    history, end = narrator.match.history, narrator.match.cursor
    for cursor in range(end, -1, -1):
        if cursor == 0 or (
            history[cursor - 1].by != "auto" and history[cursor - 1].faction in factions
        ):
            # Dice that they rolled in their own turn are no absence.
            others = (
                n
                for n in range(cursor, end)
                if history[n].by != "auto" or history[n].option is None
            )
            first = next((n for n in others if history[n].faction != CHANCE), end)
            if any(_is_news(line, factions) for line in narrator.lines(first, end)):
                return first, end
            end = cursor - 1
    return None


def _is_news(line: Line, factions: Collection[str]) -> bool:
    return line.style == "detail" or (line.style == "action" and line.faction not in factions)
