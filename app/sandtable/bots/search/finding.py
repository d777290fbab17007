"""Finding a good turn: draft many, then compare the best few by what may follow."""

import math
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from sandtable.bots.effort import Effort
from sandtable.bots.judge import Judge, judge_of
from sandtable.bots.random_bot import RandomBot
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.comparing import look_ahead_for, ranked
from sandtable.bots.search.drafting import Draft, Drafter
from sandtable.bots.search.script import Script
from sandtable.bots.search.world import World
from sandtable.core.chance import digest
from sandtable.core.view import Bot, View

DRAFT_WORLDS = 3
_SMALL, _LARGE = 40, 800
"""Below one budget it compares no replies, and from the other it looks beyond its next turn."""
_IN_A_SECOND = 600
"""About how many turns can be tried in that time."""


class Findings(NamedTuple):
    finalists: list[Draft]
    """The winner of the comparison first."""
    others: list[Draft]
    """The best turn of each kind that gives nothing away, the best first."""
    spent: Effort


def stand_in_for(view: View) -> Bot:
    """The bot that answers in a search wherever neither a script nor a habit does."""
    return view.game.table_bot() or RandomBot()


def unseeded(view: View, attempt: int = 0) -> View:
    """The same view with luck that comes from what it shows, and owes nothing to the seed."""
    seen, own = view.position, copy(view)
    own.luck = digest(view.answers, sorted(seen.tracks.items()), sorted(seen.zones.items()))
    own.luck += attempt
    return own


def search(
    view: View,
    effort: Effort,
    given: Script = (),
    stop: Callable[[], bool] = lambda: False,
    attempt: int = 0,
) -> Findings:
    """A `given` turn is compared to the end. Once `stop` is true, the best so far is taken.

    Each `attempt` at one view has its own guesses, and tries its changes in its own order.
    """
    view, seat = unseeded(view, attempt), view.decision.faction
    judge = judge_of(view.game, view.position)
    allowance, stand_in = Allowance(effort, stop), stand_in_for(view)
    budget = effort.positions or _IN_A_SECOND * (effort.seconds or math.inf)
    small = effort.positions is not None and budget < _SMALL
    worlds = [World(view, number, stand_in) for number in range(1 if small else DRAFT_WORLDS)]
    drafter = Drafter(worlds, judge, seat, allowance, view.random("drafts"))
    share = 1.0 if small else _drafting_share(judge, budget)

    first = drafter.add(given)
    usual = drafter.add(()) if given else first
    drafter.open_candidates(usual, share)
    drafter.improve(share)
    plain = drafter.without_a_needless_gift
    finalists = map(plain, drafter.finalists(_finalists(judge, budget)))
    drafts = list(dict.fromkeys([first if given else plain(first), *finalists]))
    if small and judge.habits:
        drafts.sort(key=lambda draft: -draft.worth)
    else:
        look, kept = look_ahead_for(judge, far=budget >= _LARGE), first if given else None
        drafts = ranked(view, stand_in, allowance, drafts, look, DRAFT_WORLDS, kept)
    others = [each for each in drafter.leaders() if each.turn.answers[0] not in view.game.gifts]
    return Findings(drafts, others, Effort(allowance.positions, allowance.seconds))


def _finalists(judge: Judge, budget: float) -> int:
    """With habits, as many as the budget can follow through a few worlds each."""
    if judge.habits and _SMALL <= budget < 100:
        return 3
    return 10 if judge.habits and budget >= _LARGE else 6


def _drafting_share(judge: Judge, budget: float) -> float:
    """Habits find good turns soon, and then more is gained by comparing what follows them."""
    if judge.among_players:
        return 0.5  # their replies are only guesses, and more of those soon add nothing
    return min(0.5, 0.15 + 40 / budget) if judge.habits else 0.8
