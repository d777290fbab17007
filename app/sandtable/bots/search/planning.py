"""Planning one turn: draft many, then race the best few through what may follow."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import count
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.judge import judge_of, slope_at
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search import reasons
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.drafting import Draft, Drafter
from sandtable.bots.search.script import Script
from sandtable.bots.search.world import DOING_NOTHING, World
from sandtable.core.chance import digest
from sandtable.core.view import Bot, View
from sandtable.core.wording import counted

_DRAFTING = 0.8
"""The share of the effort that goes to finding turns. The rest goes to the race.

A reply in the race costs about four times the time of a drafted turn.
"""
_DRAFT_WORLDS = 3
_FINALISTS = 6
TURNS_AHEAD = 3
_MOST_WORLDS = 48
_TRUST = 4
"""How many looks ahead weigh as much as the judgement of the position straight after a turn."""


class Plan(NamedTuple):
    answers: tuple[str, ...]
    """From the pending Decision until chance or another seat has a say, or the turn ends."""
    rest: Script
    """What it means to do after that."""
    script: Script
    reason: str
    working: tuple[str, ...]
    spent: Effort


class Findings(NamedTuple):
    finalists: list[Draft]
    """The winner of the race first."""
    others: list[Draft]
    """The best turn that begins with each answer, the best first."""
    spent: Effort


@dataclass(slots=True)
class _Finalist:
    draft: Draft
    now: list[float] = field(default_factory=list)
    """Its worth straight after the turn, in each world of the race."""
    later: list[float] = field(default_factory=list)

    @property
    def worth(self) -> float:
        # It was chosen for its drafting worths, so they flatter it.
        now = fmean([fmean(self.draft.worths), *self.now]) - self.draft.doubt
        return now + (sum(self.later) - sum(self.now)) / (len(self.now) + _TRUST)


def stand_in_for(view: View) -> Bot:
    """The bot that fills the gaps in a turn, and plays the other seats in what follows."""
    return view.game.table_bot() or RandomBot()


def unseeded(view: View, attempt: int = 0) -> View:
    """The same view with luck that comes from what it shows, and owes nothing to the seed."""
    seen, own = view.position, copy(view)
    own.luck = digest(view.answers, sorted(seen.tracks.items()), sorted(seen.zones.items()))
    own.luck += attempt
    return own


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
    (best, *rivals), _, spent = search(view, effort, given, stop, attempt)
    if slack:
        best = _slip(best, rivals, slack)
    turn, reason, working = best.turn, "", list[str]()
    if explain:
        game, seat = view.game, view.decision.faction
        title, *others = dict.fromkeys(reasons.title(game, d.turn.forks) for d in (best, *rivals))
        account = reasons.Account(game, seat, seat, outcomes_of(view, best))
        reason = f"{title}. {account.for_the_log()}"
        working = [f"The bot tried out {counted(spent.positions or 0, 'turn')}."]
        working += [f"It also weighed “{other}”." for other in others]
    rest = tuple(fork.entry for fork in turn.forks if fork.after >= turn.certain)
    return Plan(turn.answers[: turn.certain], rest, turn.script, reason, tuple(working), spent)


def _slip(best: Draft, rivals: Sequence[Draft], slack: float) -> Draft:
    """The worst turn that gives away no more than the slack. It never idles by mistake."""
    least = best.worth - slack * slope_at(best.worth)
    active = (d for d in rivals if d.worth >= least and d.turn.answers[0] not in DOING_NOTHING)
    return min([best, *active], key=lambda draft: draft.worth)


def outcomes_of(view: View, draft: Draft) -> list[reasons.Outcome]:
    """How a turn comes out: in several worlds, if it depends on chance or on another seat."""
    view = unseeded(view)
    numbers = range(_DRAFT_WORLDS + 1 if draft.turn.chancy else 1)
    worlds = [World(view, number, stand_in_for(view)) for number in numbers]
    return [reasons.outcome_of(world, world.play(draft.script)) for world in worlds]


def search(
    view: View,
    effort: Effort,
    given: Script = (),
    stop: Callable[[], bool] = lambda: False,
    attempt: int = 0,
) -> Findings:
    """A `given` turn runs the whole race. Once `stop` is true, the best so far is taken.

    Each `attempt` at one view has its own guesses, and tries its changes in its own order.
    """
    view, seat, judge = unseeded(view, attempt), view.decision.faction, judge_of(view.game)
    allowance, stand_in = Allowance(effort, stop), stand_in_for(view)
    small = effort.positions is not None and effort.positions < 40
    worlds = [World(view, number, stand_in) for number in range(1 if small else _DRAFT_WORLDS)]
    drafter = Drafter(worlds, judge, seat, allowance, view.random("drafts"))
    share = 1.0 if small else _DRAFTING

    first = drafter.add(given)
    usual = drafter.add(()) if given else first
    drafter.open_candidates(usual, share)
    drafter.improve(share)
    runners = [_Finalist(draft) for draft in dict.fromkeys([first, *drafter.finalists(_FINALISTS)])]
    winner = _race(view, stand_in, allowance, runners, runners[0] if given else None)
    runners.sort(key=lambda runner: (runner is not winner, -runner.worth))
    spent = Effort(allowance.positions, allowance.seconds)
    return Findings([runner.draft for runner in runners], drafter.leaders(), spent)


def _race(
    view: View,
    stand_in: Bot,
    allowance: Allowance,
    runners: Sequence[_Finalist],
    kept: _Finalist | None,
) -> _Finalist:
    """Play each in world after world, and drop the last as the effort runs out."""
    judge, seat = judge_of(view.game), view.decision.faction
    left, began = sorted(runners, key=lambda runner: -runner.worth), allowance.used
    for number in count(_DRAFT_WORLDS):
        left = [r for r in left if r is kept or r.worth > left[0].worth - _reach(r)]
        if len(left) < 2 or number >= _MOST_WORLDS or allowance.used >= 1:
            break
        world, results = World(view, number, stand_in), []
        for runner in left:
            if allowance.used >= 1:
                return left[0]  # a round that not all have run is no fair comparison
            end = world.play(runner.draft.script).end
            now = judge.worth(end, seat)
            allowance.positions += 1 + sum(1 for _ in world.replies(end, TURNS_AHEAD))
            results.append((now, judge.worth(end, seat)))
        for runner, (now, later) in zip(left, results, strict=True):
            runner.now.append(now)
            runner.later.append(later)
        left.sort(key=lambda runner: -runner.worth)
        room = max(2, round(len(runners) * (1 - allowance.used) / (1 - began)))
        left = [r for place, r in enumerate(left) if place < room or r is kept]
    return left[0]


def _reach(runner: _Finalist) -> float:
    """How far behind the leader a turn can be and still hope to catch up."""
    return (0.2 if runner.draft.turn.chancy else 0.1) / math.sqrt(1 + len(runner.now))
