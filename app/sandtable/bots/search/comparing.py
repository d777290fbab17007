"""Comparing the best few turns by what may follow them, in one world after another."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.judge import Judge
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.drafting import Draft
from sandtable.bots.search.world import Reply, World
from sandtable.core.position import Position
from sandtable.core.view import Bot, View

_MOST_WORLDS = 48


class LookAhead(NamedTuple):
    """How far a turn is followed, and how much that counts."""

    replies: int
    trust: float
    """How many looks ahead weigh as much as the judgement of the position straight after a turn."""
    further: int = 0
    """How many more turns follow the replies, beginning with the seat's own."""
    belief: float = 1
    """The most that any number of looks ahead can count for."""


def look_ahead_for(judge: Judge, *, far: bool = False) -> LookAhead:
    """Habits play a player's turn well, so with them it can look further and believe more.

    But a table bot's reply can be foreseen, and a player's can only be guessed.
    """
    if judge.among_players:
        return LookAhead(6, 1, 3 * far, belief=0.55)
    return LookAhead(6, 1.5, 3 * far) if judge.habits else LookAhead(3, 4)


@dataclass(slots=True)
class _Finalist:
    draft: Draft
    look: LookAhead
    now: list[float] = field(default_factory=list)
    """Its worth straight after the turn, in each world of the comparison."""
    later: list[float] = field(default_factory=list)

    @property
    def worth(self) -> float:
        # It was chosen for its drafting worths, so they flatter it.
        now = fmean([fmean(self.draft.worths), *self.now]) - self.draft.doubt
        change = (sum(self.later) - sum(self.now)) / (len(self.now) + self.look.trust)
        return now + self.look.belief * change

    @property
    def reach(self) -> float:
        """How far behind the leader it can be and still hope to catch up."""
        return (0.2 if self.draft.turn.chancy else 0.1) / math.sqrt(1 + len(self.now))


def ranked(
    view: View,
    stand_in: Bot,
    allowance: Allowance,
    drafts: Sequence[Draft],
    look: LookAhead,
    first_world: int,
    kept: Draft | None = None,
) -> list[Draft]:
    """The winner first. The last are dropped as the effort runs out, but never the one `kept`."""
    finalists = [_Finalist(draft, look) for draft in drafts]
    left, began = sorted(finalists, key=lambda each: -each.worth), allowance.used
    for number in range(first_world, _MOST_WORLDS):
        left = [f for f in left if f.draft is kept or f.worth > left[0].worth - f.reach]
        if len(left) < 2 or allowance.used >= 1:
            break
        world = World(view, number, stand_in)
        results = [
            _follow(world, view, each.draft, look, allowance) for each in left if allowance.used < 1
        ]
        if len(results) < 2:
            break
        left = left[: len(results)]  # one that has met other worlds cannot fairly be compared
        for finalist, (now, later) in zip(left, results, strict=True):
            finalist.now.append(now)
            finalist.later.append(later)
        left.sort(key=lambda each: -each.worth)
        room = max(2, round(len(finalists) * (1 - allowance.used) / (1 - began)))
        left = [each for place, each in enumerate(left) if place < room or each.draft is kept]
    finalists.sort(key=lambda each: (each is not left[0], -each.worth))
    return [each.draft for each in finalists]


def _follow(
    world: World, view: View, draft: Draft, look: LookAhead, allowance: Allowance
) -> tuple[float, float]:
    """A turn's worth at once, and after what follows it."""
    judge, seat, end = world.judge, world.seat, world.end_of(draft.turn)
    now = judge.worth(end, seat) if draft.turn.chancy or view.game.secrets else draft.worths[0]
    allowance.positions += 1
    later = worth_after(world, end, now, world.replies(end, look.replies), allowance)
    if look.further:
        turns = world.replies(end, look.further, own_turn=True)
        later = (later + worth_after(world, end, later, turns, allowance)) / 2
    return now, later


def worth_after(
    world: World, position: Position, worth: float, replies: Iterable[Reply], allowance: Allowance
) -> float:
    """What becomes of a position's worth, as the replies are played on it.

    A judge that counts checks already allows for when a scoring card may turn up. Then only the
    steps in which someone chooses are counted, so that the luck of the draw does not drown them.
    """
    judge, seat = world.judge, world.seat
    for reply in replies:
        allowance.positions += reply.tries
        if judge.counts_checks:
            worth += judge.worth(reply.end, seat) - judge.worth(reply.start, seat)
    return worth if judge.counts_checks else judge.worth(position, seat)
