"""The questions in each flowchart's "Event or Command?" box, in printed order."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, resources_of
from sandtable.core.board import Space
from sandtable.games.liberty.bots.outcome import EventOutcome
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_MILITIA,
    INDIANS,
    PATRIOT_FORT,
    PATRIOTS,
    REGULAR,
    TORY,
    VILLAGE,
    WAR_PARTY,
)


class EventQuestion(NamedTuple):
    does: str
    """Ends the sentence "The Event ..."."""
    matches: Callable[[EventOutcome], int]
    """In how many spaces it does so, or just whether it does."""


def _first(outcome: EventOutcome, kinds: tuple[str, ...]) -> list[Space]:
    """Where it places a kind that was not there."""
    return [
        s for s in dict.fromkeys(outcome.placed(kinds)) if not outcome.before.count(s.id, kinds)
    ]


def _infiltrates(outcome: EventOutcome) -> int:
    """Militia that the text places Active do not count. Those that go on to Partisans do."""
    before, partisans = outcome.before, "sa:partisans" in outcome.actions
    return sum(
        (before.tracks[s.id] == ACTIVE_SUPPORT or before.count(s.id, VILLAGE) > 0)
        and (partisans or outcome.after.count(s.id, HIDDEN_MILITIA) > 0)
        for s in _first(outcome, HIDDEN_MILITIA)
    )


def _settles(outcome: EventOutcome) -> int:
    """A Village goes where War Parties already are, if it can (8.7)."""
    return sum(1 + (outcome.before.count(s.id, WAR_PARTY) > 0) for s in outcome.placed(VILLAGE))


_CATCHES_UP = EventQuestion(
    "narrows the enemy's lead in Support or Opposition",
    lambda o: o.swing() > 0 > o.lead(o.before),
)
QUESTIONS = {
    BRITISH: (  # 8.4
        _CATCHES_UP,
        EventQuestion(
            "brings British pieces out of Unavailable", lambda o: o.released(BRITISH_CUBE)
        ),
        EventQuestion(
            "places the first Tories at Active Opposition",
            lambda o: sum(o.before.tracks[s.id] == ACTIVE_OPPOSITION for s in _first(o, TORY)),
        ),
        EventQuestion(
            "places a Colony's first British Fort",
            lambda o: sum(space.kind == "colony" for space in _first(o, BRITISH_FORT)),
        ),
        EventQuestion(
            "places Regulars in a City or Colony",
            lambda o: sum(space.value > 0 for space in set(o.placed(REGULAR))),
        ),
        EventQuestion("inflicts Rebellion Casualties", EventOutcome.inflicts_casualties),
    ),
    PATRIOTS: (  # 8.5
        _CATCHES_UP,
        EventQuestion(
            "places the first Underground Militia at Active Support or a Village", _infiltrates
        ),
        EventQuestion("places a Patriot Fort", lambda o: len(o.placed(PATRIOT_FORT))),
        EventQuestion("removes a Village", lambda o: len(o.removed(VILLAGE))),
        EventQuestion(
            "adds 3 or more Patriot Resources", lambda o: o.change(resources_of(PATRIOTS)) >= 3
        ),
    ),
    FRENCH: (  # 8.6
        _CATCHES_UP,
        EventQuestion(
            "brings French Regulars or Squadrons out of Unavailable",
            lambda o: o.released((*FRENCH_REGULAR, "blockade")),
        ),
        EventQuestion("places Available French Regulars", lambda o: o.deployed(FRENCH_REGULAR)),
        EventQuestion("inflicts British Casualties", EventOutcome.inflicts_casualties),
        EventQuestion("adds French Resources", lambda o: o.change(resources_of(FRENCH)) > 0),
    ),
    INDIANS: (  # 8.7
        _CATCHES_UP,
        EventQuestion("places a Village", _settles),
        EventQuestion("grants a free Gather", lambda o: "op:gather" in o.actions),
        EventQuestion("removes a Patriot Fort", lambda o: len(o.removed(PATRIOT_FORT))),
    ),
}


def first_met(outcome: EventOutcome) -> tuple[int, int]:
    """The number of the first question answered yes, and how many spaces match it.

    With none, the number is past the last.
    """
    questions = QUESTIONS[outcome.faction]
    for number, question in enumerate(questions):
        if matches := question.matches(outcome):
            return number, matches
    return len(questions), 0
