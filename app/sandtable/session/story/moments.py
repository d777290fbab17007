"""The things worth showing as they happen, and the summary that closes a round."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sandtable.core.display import FactionDisplay
from sandtable.core.game import Game
from sandtable.core.story import Announcement
from sandtable.core.wording import listed
from sandtable.session.story.changes import phase_sentences, score_causes
from sandtable.session.story.episodes import Episode, Narrator, PlayedEvent, Roll

_CLOSE = 3
"""A faction that is no more than this short of each of its conditions is close to winning."""


class Happening(NamedTuple):
    """Just one of the fields after `cursor` is given."""

    cursor: int
    event: PlayedEvent | None = None
    roll: Roll | None = None
    turning_point: str = ""
    ends_round: bool = False
    announcement: Announcement | None = None


class RoundSummary(NamedTuple):
    title: str
    phases: tuple[Episode, ...]
    standings: tuple[FactionDisplay, ...]
    """The closest to winning first."""
    outlook: str


def happenings(narrator: Narrator, since: int) -> list[Happening]:
    match, story = narrator.match, narrator.game.story
    found = [Happening(each.cursor, event=each) for each in narrator.events(since, match.cursor)]
    found += [Happening(each.cursor, roll=each) for each in narrator.rolls(since, match.cursor)]
    for cursor, entry in enumerate(match.history[since : match.cursor], since + 1):
        told = story.announcements(entry.commands, partial(narrator.visible.position, cursor))
        found += [Happening(cursor, announcement=each) for each in told]
    for end in range(max(1, since), match.cursor):
        if match.history[end].option is None:
            before, after = map(narrator.visible.position, (match.opening_before(end), end))
            found += [Happening(end, turning_point=t) for t in story.turning_points(before, after)]
            found += [Happening(end, ends_round=True)] * story.ends_round(before, after)
    return sorted(found, key=lambda each: each.cursor)


def round_summary(narrator: Narrator, end: int) -> RoundSummary:
    match, game, title, start = narrator.match, narrator.game, "", end
    while start and not title:
        start -= 1
        title = next((line.text for line in match.history[start].lines if line.style == "card"), "")
    steps = narrator.steps(match.opening_before(start + 1), end)
    phases = []
    for name, group in groupby(
        steps, lambda step: game.story.phase(narrator.visible.position(step[0]))
    ):
        run = list(group)
        phases += list(_phase(narrator, name, run[0][0], run[-1][1]))
    display = narrator.scene(end).display
    standings = sorted(display.factions, key=_rank)
    outlook = game.story.outlook(narrator.scene(end).view) or (
        display.race.note if display.race else _outlook(game, standings)
    )
    return RoundSummary(title, tuple(phases), tuple(standings), outlook)


def _phase(narrator: Narrator, name: str, start: int, end: int) -> Iterator[Episode]:
    lines = [line for line in narrator.lines(start, end) if line.style != "card"]
    if not lines:
        return
    old, new, game = narrator.scene(start), narrator.scene(end), narrator.game
    spaces = tuple(dict.fromkeys(space for line in lines for space in line.spaces))
    quoted = [line.text for line in lines if line.style == "detail"]
    sentences = game.story.account(old.view, new.view, quoted)
    sentences = sentences or phase_sentences(game, old, new, lines, with_places=True)
    causes = score_causes(game, old, new)
    title = name or lines[0].text
    yield Episode(start, end, "", title, spaces, None, (), tuple(sentences), causes)


def shortfall(faction: FactionDisplay) -> int:
    """How far it is from the furthest of its conditions. Zero or less if it meets them all."""
    conditions = faction.conditions or (("", faction.score, faction.goal),)
    return max(goal - value for _, value, goal in conditions)


def _rank(faction: FactionDisplay) -> tuple[int, int]:
    return shortfall(faction), -faction.score


def _outlook(game: Game, standings: list[FactionDisplay]) -> str:
    racing = [each for each in standings if each.goal and not each.defends]
    names = {each.id: game.called(each.id) for each in racing}
    if not racing:
        return ""
    if winning := [names[each.id] for each in racing if shortfall(each) <= 0]:
        return f"Now in a winning position: {listed(winning)}."
    if close := [f"{names[f.id]} ({shortfall(f)} short)" for f in racing if shortfall(f) <= _CLOSE]:
        return f"Close to winning: {listed(close)}."
    return (
        f"Nobody is close to winning. Nearest: {names[racing[0].id]}, {shortfall(racing[0])} short."
    )
