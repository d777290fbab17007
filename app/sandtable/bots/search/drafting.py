"""Finding good turns: begin with each first answer, then keep every change that helps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.judge import Judge
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.script import Script, ScriptEntry
from sandtable.bots.search.world import Rollout, World
from sandtable.core.commands import Command, Move, MoveCard

_BETTER = 1e-6
_SEVERAL = 3
"""One piece more often changes nothing where a few more would."""


@dataclass(slots=True, eq=False)
class Draft:
    """A whole turn, and what the position is worth straight after it."""

    turn: Rollout
    script: Script
    worths: list[float]
    """In each world that it has been played in."""
    doubt: float
    """What is held against it for the changes that led to it."""

    @property
    def worth(self) -> float:
        return fmean(self.worths) - self.doubt


class ScriptChange(NamedTuple):
    """Entries to put in before a fork. With none, that fork's own entry is left out."""

    fork: int
    entries: Script
    name: object
    """The same for the same change to a kindred turn."""


@dataclass(slots=True)
class Candidate:
    """The best turn so far that begins with one answer."""

    best: Draft
    changes: Iterator[ScriptChange] | None = None
    tried: Counter[object] = field(default_factory=Counter)
    patience: int = 0
    """How often a change may have failed on its earlier turns, and be tried again."""
    improved: bool = False


class Drafter:
    def __init__(
        self, worlds: Sequence[World], judge: Judge, seat: str, allowance: Allowance, random: Random
    ) -> None:
        self._worlds = worlds
        self._judge = judge
        self._seat = seat
        self._allowance = allowance
        self._random = random
        self._candidates: dict[str, Candidate] = {}
        self.drafts: dict[object, Draft] = {}
        """By what they change, so that two ways to one position count once."""

    def add(self, script: Script, parent: Draft | None = None, fork: int = 0) -> Draft:
        """Play a script. One that changes a `parent` shares its answers before the fork."""
        first, *others = self._worlds
        turn = first.play(script, parent.turn if parent and fork else None, fork)
        self._allowance.positions += 1
        effect = _effect(turn.commands)
        if (draft := self.drafts.get(effect)) is None:
            doubt = parent.doubt + self._judge.doubt_at(parent.worth) if parent else 0
            draft = Draft(turn, turn.script, [self._judge.worth(turn.end, self._seat)], doubt)
            if parent and fork and turn.chancy and draft.worth <= parent.worths[0] - parent.doubt:
                return draft
            for world in others if turn.chancy else ():
                draft.worths.append(self._judge.worth(world.play(draft.script).end, self._seat))
                self._allowance.positions += 1
            self.drafts[effect] = draft
        candidate = self._candidates.setdefault(turn.answers[0], Candidate(draft))
        if draft.worth > candidate.best.worth + _BETTER and draft.script[0] == turn.script[0]:
            candidate.best, candidate.changes, candidate.improved = draft, None, True
        return draft

    def open_candidates(self, usual: Draft, share: float) -> None:
        """Try the other answers to the first question, until this share of the effort is gone."""
        first = usual.turn.forks[0]
        options = [o.id for o in first.decision.options if o.id not in self._candidates]
        self._random.shuffle(options)
        for option in options:
            if self._allowance.used >= share:
                return
            # Where the first answer is one of a series, the rest of the usual turn still fits.
            self.add((ScriptEntry(first.entry.question, option), *usual.script), usual)

    def improve(self, share: float) -> None:
        """Try changes, mostly to the best candidates, until they or this share run out."""
        candidates = list(self._candidates.values())
        while candidates and self._allowance.used < share:
            candidates.sort(key=lambda candidate: -candidate.best.worth)
            focus = 1 + 2 * self._allowance.used / share
            odds = [rank**-focus for rank in range(1, len(candidates) + 1)]
            [candidate] = self._random.choices(candidates, odds)
            if (change := self._next_change(candidate)) is None:
                candidates.remove(candidate)
                continue
            candidate.tried[change.name] += 1
            rest = candidate.best.script[change.fork + (not change.entries) :]
            self.add((*change.entries, *rest), candidate.best, change.fork)

    def leaders(self) -> list[Draft]:
        """The best turn that begins with each answer, the best first."""
        found = dict.fromkeys(candidate.best for candidate in self._candidates.values())
        return sorted(found, key=lambda draft: -draft.worth)

    def finalists(self, count: int) -> list[Draft]:
        """The best turn of the leading candidates, and then the best of the rest."""
        chosen = self.leaders()[: (count * 2 + 2) // 3]
        for draft in sorted(self.drafts.values(), key=lambda draft: -draft.worth):
            if len(chosen) < count and all(abs(draft.worth - c.worth) > _BETTER for c in chosen):
                chosen.append(draft)
        return chosen

    def _next_change(self, candidate: Candidate) -> ScriptChange | None:
        while True:
            candidate.changes = candidate.changes or iter(self._changes(candidate.best))
            for change in candidate.changes:
                if candidate.tried[change.name] <= candidate.patience:
                    return change
            if not candidate.improved:
                return None
            candidate.patience += 1
            candidate.changes, candidate.improved = None, False

    def _changes(self, draft: Draft) -> list[ScriptChange]:
        """In a random order, in which those at a fork with few options tend to come first."""
        ranked, random, script = [], self._random.random, draft.script
        counts = Counter(script)
        for fork, (_, decision, own, _) in enumerate(draft.turn.forks):
            if not fork:
                continue
            spread = len(decision.options) ** 0.5 * (2 if decision.kind == "piece" else 1)
            if any(later.question == own.question for later in script[fork + 1 :]):
                ranked.append((random() * spread / 2, ScriptChange(fork, (), (own, -counts[own]))))
            for option in decision.options:
                entry = ScriptEntry(own.question, option.id)
                if option.id == own.option or (option.space and entry in counts):
                    continue
                times = _SEVERAL if option.origin and random() < 0.4 else 1
                change = ScriptChange(fork, (entry,) * times, (entry, counts[entry]))
                ranked.append((random() * spread, change))
        # A change that fits several forks must not come up sooner for that.
        self._random.shuffle(ranked)
        once = {change.name: (rank, change) for rank, change in ranked}
        return [change for _, change in sorted(once.values(), key=lambda entry: entry[0])]


def _effect(commands: Sequence[Command]) -> object:
    """The same for commands that lead from one position to the same other."""
    counts: Counter[object] = Counter()
    values: dict[object, object] = {}
    for command in commands:
        if isinstance(command, Move):
            counts[command.src, command.kind] -= command.n
            counts[command.dst, command.becomes] += command.n
        elif isinstance(command, MoveCard):
            counts[command] += 1
        else:
            values[type(command), command.name] = command.new
    return frozenset(entry for entry in counts.items() if entry[1]), frozenset(values.items())
