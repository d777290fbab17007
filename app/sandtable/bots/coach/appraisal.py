"""What a turn is worth, measured in worlds that had no part in choosing it."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from sandtable.bots.judge import judge_of
from sandtable.bots.search.comparing import look_ahead_for
from sandtable.bots.search.finding import stand_in_for, unseeded
from sandtable.bots.search.reasons import Outcome, outcome_of
from sandtable.bots.search.script import Script
from sandtable.bots.search.world import Reply, Rollout, World
from sandtable.core.position import Position
from sandtable.core.view import View

_FIRST_WORLD = 1000
"""Far beyond those that a search uses."""
_WORLDS = 12
_WORLDS_WITH_SECRETS = 32
"""A guess at hidden hands and blocks moves the chance more than the dice of one turn do."""
_LEAST_DOUBT = 0.015
"""The judge itself is not to be trusted on a smaller difference."""


class Trial(NamedTuple):
    """A turn and the replies to it, in one world."""

    world: World
    turn: Rollout
    replies: tuple[Reply, ...]
    end: Position
    chance: float


class Appraisal(NamedTuple):
    trials: tuple[Trial, ...]

    @property
    def chance(self) -> float:
        return fmean(trial.chance for trial in self.trials)

    @property
    def noise(self) -> float:
        return _noise([trial.chance for trial in self.trials])

    def noise_against(self, other: "Appraisal") -> float:
        """The difference between two chances that luck in the trials could account for."""
        return _noise([a.chance - b.chance for a, b in zip(self.trials, other.trials, strict=True)])

    def outcomes(self) -> list[Outcome]:
        """Only one, if nothing in the turn is left to chance or to another seat."""
        chancy = any(trial.turn.chancy for trial in self.trials)
        return [outcome_of(t.world, t.turn) for t in (self.trials if chancy else self.trials[:1])]


class Appraiser:
    """Every turn from one view meets the same worlds, whether Hint or Review is asking."""

    def __init__(self, view: View) -> None:
        view, count = unseeded(view), _WORLDS_WITH_SECRETS if view.game.secrets else _WORLDS
        stand_in, self._judge = stand_in_for(view), judge_of(view.game, view.position)
        self._worlds = [World(view, _FIRST_WORLD + n, stand_in) for n in range(count)]
        self._known: dict[Script, Appraisal] = {}

    def appraise(self, script: Script) -> Appraisal:
        if script not in self._known:
            self._known[script] = Appraisal(tuple(self._try(w, script) for w in self._worlds))
        return self._known[script]

    def _try(self, world: World, script: Script) -> Trial:
        turn = world.play(script)
        end = turn.end.copy()
        most = look_ahead_for(self._judge).replies
        replies = [r._replace(end=r.end.copy()) for r in world.replies(end, most)]
        return Trial(world, turn, tuple(replies), end, self._judge.chances(end)[world.seat])


def _noise(values: Sequence[float]) -> float:
    """Two standard errors of their mean, and a little more for the judge."""
    return math.hypot(2 * stdev(values) / math.sqrt(len(values)), _LEAST_DOUBT)
