"""The search bot at the table: it plans a turn once, and again after each roll or reply."""

from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.search.finding import stand_in_for, unseeded
from sandtable.bots.search.interrupts import is_reflex, margin_at
from sandtable.bots.search.planning import Plan, think
from sandtable.bots.search.script import Script
from sandtable.core.position import Position
from sandtable.core.view import Choice, View

_SHARE = 0.75
"""How much of what is left of a turn's effort one plan takes, since the dice may undo it."""


class Task(NamedTuple):
    """Thinking that is due. `think(view, *task)` does it, in this process or another."""

    effort: Effort
    given: Script
    explain: bool
    """A turn is explained once, by its first plan."""
    slack: float


class _KeptPlan(NamedTuple):
    seat: str
    luck: int
    answers: tuple[str, ...]
    position: Position
    plan: Plan


class SearchBot:
    """Its plans outlast an Undo. In a game that is opened in mid-turn, it plans the rest anew."""

    def __init__(self, effort: Effort, slack: float = 0, *, explains: bool = True) -> None:
        self.effort = effort
        self._slack = slack
        self._explains = explains
        self._plans: list[_KeptPlan] = []

    def choose(self, view: View) -> Choice:
        if len(options := view.decision.options) == 1:
            return Choice(options[0].id)
        if _needs_no_thought(view):
            return stand_in_for(view).choose(unseeded(view))
        if task := self.task(view):
            self.adopt(view, think(view, *task))
        kept = self._leading_to(view)[-1]
        plan, done = kept.plan, len(view.answers) - len(kept.answers)
        if done:
            return Choice(plan.answers[done])
        return Choice(plan.answers[0], plan.reason, plan.working)

    def task(self, view: View) -> Task | None:
        """The thinking that `choose` would have to do first, if any."""
        if len(view.decision.options) == 1 or _needs_no_thought(view):
            return None
        earlier = self._leading_to(view)
        if earlier and _covers(earlier[-1], view):
            return None
        positions, seconds = self.effort
        spent = [kept.plan.spent for kept in earlier]
        if positions is not None:
            positions = max(1, round(_SHARE * (positions - sum(s.positions or 0 for s in spent))))
        if seconds is not None:
            seconds = max(1e-6, _SHARE * (seconds - sum(s.seconds or 0 for s in spent)))
        given = earlier[-1].plan.rest if earlier else ()
        return Task(Effort(positions, seconds), given, self._explains and not earlier, self._slack)

    def adopt(self, view: View, plan: Plan) -> None:
        """Take a plan that was made for this view."""
        earlier = self._leading_to(view)
        kept = _KeptPlan(view.decision.faction, view.luck, view.answers, view.position.copy(), plan)
        self._plans = [*earlier, kept]

    def _leading_to(self, view: View) -> list[_KeptPlan]:
        """The plans that were made on the way to this view, in this turn."""
        return [
            kept
            for kept in self._plans
            if (kept.seat, kept.luck) == (view.decision.faction, view.luck)
            and view.answers[: len(kept.answers)] == kept.answers
            and (view.answers != kept.answers or view.position == kept.position)
        ]


def _covers(kept: _KeptPlan, view: View) -> bool:
    since = view.answers[len(kept.answers) :]
    return len(since) < len(kept.plan.answers) and kept.plan.answers[: len(since)] == since


def _needs_no_thought(view: View) -> bool:
    return is_reflex(view) and margin_at(view) is None
