"""Finding good turns: begin with each first answer, then keep every change that helps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from sandtable.bots.judge import Judge
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.changes import ScriptChange, likely_changes, random_changes
from sandtable.bots.search.script import Script, ScriptEntry
from sandtable.bots.search.world import Rollout, World
from sandtable.core.commands import Command, Move, MoveCard

_BETTER = 1e-6
_OPENING = 0.7
"""With habits, the most of its effort that goes to trying the first answers."""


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
        return sum(self.worths) / len(self.worths) - self.doubt


@dataclass(slots=True)
class Candidate:
    """The best turn so far of one kind."""

    best: Draft
    changes: Iterator[ScriptChange] | None = None
    tried: Counter[object] = field(default_factory=Counter)
    patience: int = 0
    """How often a change may have failed on its earlier turns, and be tried again."""
    improved: bool = False
    spent: bool = False
    """Whether it has no change left to try."""


class Drafter:
    def __init__(
        self, worlds: Sequence[World], judge: Judge, seat: str, allowance: Allowance, random: Random
    ) -> None:
        self._worlds = worlds
        self._judge = judge
        self._seat = seat
        self._allowance = allowance
        self._random = random
        self._candidates: dict[object, Candidate] = {}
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
        elif self._judge.habits:
            return draft
        candidate = self._candidates.setdefault(self._kind_of(turn), Candidate(draft))
        if draft.worth > candidate.best.worth + _BETTER and draft.script[0] == turn.script[0]:
            candidate.best, candidate.changes = draft, None
            candidate.improved, candidate.spent = True, False
        return draft

    def open_candidates(self, usual: Draft, share: float) -> None:
        """Try the other answers to the first question, until this share of the effort is gone."""
        first = usual.turn.forks[0]
        begun = {candidate.best.turn.answers[0] for candidate in self._candidates.values()}
        options = [o.id for o in first.decision.options if o.id not in begun]
        if self._judge.habits:
            odds = self._worlds[0].odds(usual.turn._replace(forks=(first,)))[0]
            odds_of = dict(zip((o.id for o in first.decision.options), odds, strict=True))
            options.sort(key=lambda option: -odds_of[option])
            share *= _OPENING
        else:
            self._random.shuffle(options)
        for option in options:
            if self._allowance.used >= share:
                return
            entry = ScriptEntry(first.entry.question, option)
            if self._judge.habits and first.decision.kind == "turn":
                self.add((entry,))
            else:  # if the first answer is one of a series, the rest of the usual turn still fits
                self.add((entry, *usual.script), usual)

    def improve(self, share: float) -> None:
        """Try changes, mostly to the best candidates, until they or this share run out."""
        while (used := self._allowance.used) < share:
            candidates = [each for each in self._candidates.values() if not each.spent]
            if not candidates:
                return
            candidates.sort(key=lambda candidate: -candidate.best.worth)
            focus = 1 + 2 * used / share
            odds = [rank**-focus for rank in range(1, len(candidates) + 1)]
            [candidate] = self._random.choices(candidates, odds)
            if (change := self._next_change(candidate)) is None:
                candidate.spent = True
                continue
            candidate.tried[change.name] += 1
            rest = candidate.best.script[change.fork + change.drops :]
            self.add((*change.entries, *rest), candidate.best, change.fork)

    def without_a_needless_gift(self, draft: Draft) -> Draft:
        """The rest of a turn may have been improved so much that it hides what the gift costs."""
        if draft.turn.answers[0] not in self._judge.game.gifts:
            return draft
        plain = self.add(draft.script[1:])
        gain = fmean(draft.worths) - fmean(plain.worths)
        return draft if gain > self._judge.doubt_at(plain.worth) else plain

    def leaders(self) -> list[Draft]:
        """The best turn of each kind, the best first."""
        found = dict.fromkeys(candidate.best for candidate in self._candidates.values())
        return sorted(found, key=lambda draft: -draft.worth)

    def finalists(self, count: int) -> list[Draft]:
        """The best turn of the leading candidates, and then the best of the rest."""
        chosen = self.leaders()[: count if self._judge.habits else (count * 2 + 2) // 3]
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
        if self._judge.habits is None:
            return random_changes(draft.turn, draft.script, self._random)
        odds = self._worlds[0].odds(draft.turn)
        return likely_changes(draft.turn, draft.script, odds, self._random)

    def _kind_of(self, turn: Rollout) -> object:
        """Habits finish a turn well, so with them each mix of actions can be followed up."""
        actions = frozenset(fork.decision.source for fork in turn.forks)
        return (turn.answers[0], actions) if self._judge.habits else turn.answers[0]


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
