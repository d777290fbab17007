"""A turn as the search bot means to play it, with its reason."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.judge import slope_at
from sandtable.bots.search import reasons
from sandtable.bots.search.drafting import Draft
from sandtable.bots.search.finding import DRAFT_WORLDS, search, stand_in_for, unseeded
from sandtable.bots.search.interrupts import answer_interrupt, is_reflex
from sandtable.bots.search.script import Script
from sandtable.bots.search.world import DOING_NOTHING, World
from sandtable.core.view import View
from sandtable.core.wording import counted


class Plan(NamedTuple):
    answers: tuple[str, ...]
    """From the pending Decision until chance or another seat has a say, or the turn ends."""
    rest: Script
    """What it means to do after that."""
    script: Script
    reason: str
    working: tuple[str, ...]
    spent: Effort


def think(
    view: View,
    effort: Effort,
    given: Script = (),
    explain: bool = True,
    slack: float = 0,
    stop: Callable[[], bool] = lambda: False,
    attempt: int = 0,
) -> Plan:
    """Plan the rest of the turn from a Decision with a choice in it."""
    if is_reflex(view):
        option, why, told = answer_interrupt(view, effort, stop)
        return Plan((option,), (), (), why, told, Effort(0, 0))
    (best, *rivals), _, spent = search(view, effort, given, stop, attempt)
    if slack:
        best = _slip(view, best, rivals, slack)
    turn, reason, working = best.turn, "", list[str]()
    if explain:
        game, seat = view.game, view.decision.faction
        title, *others = dict.fromkeys(reasons.title(game, d.turn.forks) for d in (best, *rivals))
        account = reasons.Account(game, seat, seat, outcomes_of(view, best), title)
        reason = f"{title}. {account.for_the_log()}"
        working = [f"The bot tried out {counted(spent.positions or 0, 'turn')}."]
        working += [f"It also weighed “{other}”." for other in others]
    rest = tuple(fork.entry for fork in turn.forks if fork.after >= turn.certain)
    return Plan(turn.answers[: turn.certain], rest, turn.script, reason, tuple(working), spent)


def _slip(view: View, best: Draft, rivals: Sequence[Draft], slack: float) -> Draft:
    """The worst turn that loses no more than the slack, and that still achieves something."""
    game, seat = view.game, view.decision.faction
    least = best.worth - slack * slope_at(best.worth)
    for draft in sorted(rivals, key=lambda draft: draft.worth):
        acts = draft.turn.answers[0] not in (*DOING_NOTHING, *game.gifts)
        close = least <= draft.worth < best.worth
        if acts and close and reasons.aims_of(game, outcomes_of(view, draft)[0], seat, seat):
            return draft
    return best


def outcomes_of(view: View, draft: Draft) -> list[reasons.Outcome]:
    """How a turn comes out: in several worlds, if it depends on chance or on another seat."""
    view = unseeded(view)
    numbers = range(DRAFT_WORLDS + 1 if draft.turn.chancy else 1)
    worlds = [World(view, number, stand_in_for(view)) for number in numbers]
    return [reasons.outcome_of(world, world.play(draft.script)) for world in worlds]
