"""Turning a Decision into a Prompt."""

from dataclasses import replace

from sandtable.core.decision import Decision
from sandtable.core.match import Match
from sandtable.session.frames import Prompt
from sandtable.session.gestures import invites_a_drag
from sandtable.session.piles import by_space


def bare_prompt(decision: Decision) -> Prompt:
    """Without the parts that take time to work out."""
    options = tuple(decision.options)
    if decision.kind == "draw":  # the rule lists them in the order of the deck
        options = tuple(sorted(options))
    return Prompt(
        decision.faction,
        decision.kind,
        decision.prompt,
        options,
        decision.source,
        decision.purpose,
        decision.title,
        decision.pieces,
        decision.place,
        decision.chosen,
        decision.terms,
        decision.paid,
        decision.rule,
    )


def full_prompt(match: Match, decision: Decision, drags: dict[object, bool]) -> Prompt:
    """`drags` remembers which questions invite a drag, since finding out replays the turn."""
    question = decision.source, decision.purpose, decision.pieces, bool(decision.place)
    on_the_map = bool(by_space(decision.options))
    if on_the_map and question not in drags:
        drags[question] = invites_a_drag(match.view())
    return replace(
        bare_prompt(decision),
        barred=tuple(decision.barred()) if decision.barred else (),
        figures=decision.sheet() if decision.sheet else None,
        invites_a_drag=on_the_map and drags[question],
    )
