"""Turning a Decision into a Prompt."""

from dataclasses import replace

from sandtable.core.decision import DONE, INTERRUPT, Decision
from sandtable.core.match import Match
from sandtable.session.frames import Prompt
from sandtable.session.gestures import following, invites_a_drag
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
        drags[question] = invites_a_drag(match.view(fleeting=True, is_read=False))
    # With secrets a trial only guesses at the position, and so at what would be offered.
    may_close = decision.place and decision.option(DONE) and not match.game.secrets
    after = following(match.view(fleeting=True)) if may_close else None
    return replace(
        _with_buttons(decision),
        figures=decision.sheet() if decision.sheet else None,
        invites_a_drag=on_the_map and drags[question],
        following=_with_buttons(after) if after else None,
    )


def _with_buttons(decision: Decision) -> Prompt:
    return replace(
        bare_prompt(decision),
        barred=tuple(decision.barred()) if decision.barred else (),
        order=tuple(decision.order),
        up_to=decision.up_to,
        must=tuple(decision.must),
        cards=tuple(decision.cards()) if decision.cards else (),
        suggested=decision.suggested,
        safe_to_end=_is_safe_to_end(decision),
    )


def _is_safe_to_end(decision: Decision) -> bool:
    """To decline what is free gives it away, unless the rule says that this is the usual end."""
    if decision.option(DONE) is None:
        return False
    all_cost = all(option.cost for option in decision.options if option.id != DONE)
    return all_cost or decision.usual_end or decision.purpose == INTERRUPT
