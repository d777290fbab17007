"""Finding good turns: begin with each first answer, then keep every change that helps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.judge import Judge
from sandtable.bots.search.allowance import Allowance
from sandtable.bots.search.script import Script, Wish
from sandtable.bots.search.world import Turn, World
from sandtable.core.commands import Command, Move, MoveCard

_BETTER = 1e-6
_SEVERAL = 3
"""One piece more often changes nothing where a few more would."""


@dataclass(slots=True, eq=False)
class Draft:
    """A whole turn, and what the position is worth straight after it."""

    turn: Turn
    script: Script
    worths: list[float]
    """In each world that it has been played in."""
    doubt: float
    """What is held against it for the changes that led to it."""

    @property
    def worth(self) -> float:
        return fmean(self.worths) - self.doubt


class Change(NamedTuple):
    """Wishes to put in before a fork. With none, that fork's own wish is left out."""

    fork: int
    wishes: Script
    name: object
    """The same for the same change to a kindred turn."""


@dataclass(slots=True)
class Line:
    """The best turn so far that begins with one answer."""

    best: Draft
    changes: Iterator[Change] | None = None
    tried: Counter[object] = field(default_factory=Counter)
    patience: int = 0
    """How often a change may have failed on earlier turns of the line, and be tried again."""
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
        self._lines: dict[str, Line] = {}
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
        line = self._lines.setdefault(turn.answers[0], Line(draft))
        if draft.worth > line.best.worth + _BETTER and draft.script[0] == turn.script[0]:
            line.best, line.changes, line.improved = draft, None, True
        return draft

    def open_lines(self, usual: Draft, share: float) -> None:
        """Try the other answers to the first question, until this share of the effort is gone."""
        first = usual.turn.forks[0]
        options = [o.id for o in first.decision.options if o.id not in self._lines]
        self._random.shuffle(options)
        for option in options:
            if self._allowance.used >= share:
                return
            # Where the first answer is one of a series, the rest of the usual turn still fits.
            self.add((Wish(first.wish.question, option), *usual.script), usual)

    def improve(self, share: float) -> None:
        """Try changes, mostly to the best lines, until none is left or this share is gone."""
        lines = list(self._lines.values())
        while lines and self._allowance.used < share:
            lines.sort(key=lambda line: -line.best.worth)
            focus = 1 + 2 * self._allowance.used / share
            odds = [rank**-focus for rank in range(1, len(lines) + 1)]
            [line] = self._random.choices(lines, odds)
            if (change := self._next_change(line)) is None:
                lines.remove(line)
                continue
            line.tried[change.name] += 1
            rest = line.best.script[change.fork + (not change.wishes) :]
            self.add((*change.wishes, *rest), line.best, change.fork)

    def finalists(self, count: int) -> list[Draft]:
        """The best turn of the leading lines, and then the best of the rest."""
        leaders = dict.fromkeys(line.best for line in self._lines.values())
        chosen = sorted(leaders, key=lambda draft: -draft.worth)[: (count * 2 + 2) // 3]
        for draft in sorted(self.drafts.values(), key=lambda draft: -draft.worth):
            if len(chosen) < count and all(abs(draft.worth - c.worth) > _BETTER for c in chosen):
                chosen.append(draft)
        return chosen

    def _next_change(self, line: Line) -> Change | None:
        while True:
            line.changes = line.changes or iter(self._changes(line.best))
            for change in line.changes:
                if line.tried[change.name] <= line.patience:
                    return change
            if not line.improved:
                return None
            line.patience, line.changes, line.improved = line.patience + 1, None, False

    def _changes(self, draft: Draft) -> list[Change]:
        """In a random order, in which those at a fork with few options tend to come first."""
        ranked, random, script = [], self._random.random, draft.script
        counts = Counter(script)
        for fork, (_, decision, own) in enumerate(draft.turn.forks):
            if not fork:
                continue
            spread = len(decision.options) ** 0.5 * (2 if decision.kind == "piece" else 1)
            if any(later.question == own.question for later in script[fork + 1 :]):
                ranked.append((random() * spread / 2, Change(fork, (), (own, -counts[own]))))
            for option in decision.options:
                wish = Wish(own.question, option.id)
                if option.id == own.option or (option.space and wish in counts):
                    continue
                times = _SEVERAL if option.origin and random() < 0.4 else 1
                change = Change(fork, (wish,) * times, (wish, counts[wish]))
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
