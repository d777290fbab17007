"""Undoing a die roll or someone else's move: the question that comes first, and the log's note."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sandtable.core.decision import CHANCE
from sandtable.core.history import HistoryEntry, lines_of, shared_length
from sandtable.core.log import Line
from sandtable.core.match import Match
from sandtable.core.seats import people_of

_CHANCE_QUESTION = (
    "This goes back past a die roll or a revealed card. It will come out the same again."
)
_CHANCE_NOTE = "Play was taken back past a die roll or a revealed card."


def warning(match: Match, cursor: int, *, one_person: bool) -> str:
    """What a person must agree to before going back to `cursor`. Empty if nothing."""
    undone, sentences = match.history[cursor : match.cursor], []
    if not one_person and (names := _names(match, _others(match, undone))):
        sentences.append(f"This takes back a move by {names}, and the log will say so.")
    if _gambled(match, undone):
        sentences.append(_CHANCE_QUESTION)
    return " ".join(sentences)


@contextmanager
def noted_in_the_log(match: Match, *, one_person: bool) -> Iterator[None]:
    """Around any change at the window: if it replaces a roll or another's move, say so."""
    if not match.interactive:
        yield
        return
    before = match.copy()
    old = before.history
    yield
    if not old or (len(old) <= len(match.history) and match.history[len(old) - 1] is old[-1]):
        return
    fork = min(before.cursor, shared_length(old, match.history), len(match.history) - 1)
    dropped, notes = old[fork:], []
    if not one_person and (names := _names(match, _others(before.to_the_end(), dropped))):
        notes.append(f"A move by {names} was taken back, and play went on from there.")
    if _gambled(match, dropped):
        notes.append(_CHANCE_NOTE)
    # Remarks outlast the moves that they stood among, unless those are kept as a branch.
    lost = [] if match.branches.holds(old) else [e for e in lines_of(dropped) if e.is_remark]
    match.annotate(fork, [*lost, *(Line(note, "reason") for note in notes)])


def _gambled(match: Match, entries: Sequence[HistoryEntry]) -> bool:
    """With real dice, going back only mends a slip in typing them."""
    return not match.manual_chance and any(entry.faction == CHANCE for entry in entries)


def _movers(entries: Sequence[HistoryEntry]) -> list[str]:
    return [each.faction for each in entries if each.by == "person" and each.faction != CHANCE]


def _others(match: Match, undone: Sequence[HistoryEntry]) -> list[str]:
    """The factions that chose among `undone` and belong to anyone but the person now asked."""
    people, decision = people_of(match.seats), match.decision
    if len(people) < 2:
        return []
    asked = decision.faction if decision else ""
    if asked == CHANCE:  # whoever is in mid-turn rolls
        asked = next(reversed(_movers(match.history[match.step_start : match.cursor])), "")
    own = next((person for person in people if asked in person), ())
    return [faction for faction in _movers(undone) if faction not in own]


def _names(match: Match, factions: Sequence[str]) -> str:
    return " and ".join(
        dict.fromkeys(
            match.seats[faction].name or match.game.called(faction) for faction in factions
        )
    )
