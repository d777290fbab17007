"""Finding one's way in the history of a match."""

from collections.abc import Collection, Sequence

from sandtable.core.branches import Branch
from sandtable.core.history import Beat, lines_of, shared_length
from sandtable.core.log import seen_by
from sandtable.core.match import Match
from sandtable.ui.play.seating import reseat


def last_turn(match: Match, factions: Collection[str]) -> int:
    """The cursor just after a person's latest choice, or 0 if they have made none."""
    beats = reversed(list(enumerate(match.history[: match.cursor], 1)))
    return next((n for n, beat in beats if beat.by == "person" and beat.faction in factions), 0)


def choice_from(match: Match, cursor: int) -> int | None:
    """The first place from `cursor` on at which play could be taken up again."""
    places = range(cursor, match.cursor)
    return next((index for index in places if match.history[index].by != "auto"), None)


def describe_branch(match: Match, line: Sequence[Beat], viewer: str | None) -> str:
    """Where a line of play leaves this one, what was done instead, and how far it got."""
    fork = shared_length(match.history, line)
    before = [each for each in seen_by(lines_of(line[:fork]), viewer) if each.style == "card"]
    after = [each for each in seen_by(lines_of(line[fork:]), viewer) if each.style != "reason"]
    where = before[-1].text if before else "The start"
    instead = next((each.text for each in after if each.style != "card"), "").removesuffix(".")
    choices = sum(beat.by != "auto" for beat in line[fork:])
    length = f"{choices} choice{'s' * (choices != 1)}"
    return f"{where}: {instead} ({length})" if instead else f"{where} ({length})"


def switch(branch: Branch, match: Match) -> None:
    """The seats stay as they are, even if that line of play was left before they changed."""
    match.switch(branch)
    reseat({}, match)
