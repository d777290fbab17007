"""Planning one turn: draft many, then race the best few through what may follow."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import count
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.judge import chance_of, judge_of
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search import reasons
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.drafting import Draft, Drafter
from sandtable.bots.search.script import Script
from sandtable.bots.search.world import World
from sandtable.core.chance import digest
from sandtable.core.view import Bot, View

_DRAFTING = 0.7
"""The share of the effort that goes to finding turns. The rest goes to the race."""
_DRAFT_WORLDS = 3
_FINALISTS = 6
_TURNS_AHEAD = 3
_MOST_WORLDS = 48
_TRUST = 4
"""How many looks ahead weigh as much as the judgement of the position straight after a turn."""


class Plan(NamedTuple):
    answers: tuple[str, ...]
    """From the pending Decision until chance or another seat has a say, or the turn ends."""
    rest: Script
    """What it means to do after that."""
    script: Script
    title: str
    """The turn in a few words: `Rally with Persuade`."""
    reason: str
    grounds: str
    """The reason without the title that opens it."""
    working: tuple[str, ...]
    chance: float
    """To win, after this turn."""
    given_chance: float
    """The same for the turn that it was given to begin from."""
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


def unseeded(view: View) -> View:
    """The same view with luck that comes from what it shows, and owes nothing to the seed."""
    seen, own = view.position, copy(view)
    own.luck = digest(view.answers, sorted(seen.tracks.items()), sorted(seen.zones.items()))
    return own


def think(
    view: View, effort: Effort, given: Script = (), stop: Callable[[], bool] = lambda: False
) -> Plan:
    """Plan the rest of the turn from a Decision with a choice in it.

    A `given` turn runs the whole race. Once `stop` is true, the best so far is taken.
    """
    view, seat, judge = unseeded(view), view.decision.faction, judge_of(view.game)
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
    kept = runners[0]
    winner = _race(view, stand_in, allowance, runners, kept if given else None)

    turn = winner.draft.turn
    others = sorted((r for r in runners if r is not winner), key=lambda runner: -runner.worth)
    chosen, *rivals = (
        reasons.Outlook(reasons.title(view.game, runner.draft.turn.forks), chance_of(runner.worth))
        for runner in (winner, *others)
    )
    reason = reasons.reason(judge, worlds[0].guess, seat, turn, chosen, rivals)
    return Plan(
        turn.answers[: turn.certain],
        tuple(fork.entry for fork in turn.forks if fork.after >= turn.certain),
        turn.script,
        chosen.title,
        f"{chosen.title}. {reason}",
        reason,
        reasons.working(judge, allowance.positions, rivals),
        chosen.chance,
        chance_of(kept.worth),
        Effort(allowance.positions, allowance.seconds),
    )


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
            allowance.positions += 1 + world.play_on(end, _TURNS_AHEAD)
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
