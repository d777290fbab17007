"""The small changes that could be made to a turn, in the order in which to try them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from sandtable.bots.search.script import Script, ScriptEntry
from sandtable.bots.search.world import Rollout
from sandtable.core.decision import DONE

_SEVERAL = 3
"""One piece more often changes nothing where a few more would."""
_LEAST_ODDS = 0.003
"""Added to every option's odds, since the habits may be wrong."""
_ODDS_FOR_A_SWAP = 0.02
_SHUFFLING = 0.3
"""How far chance upsets the order that the habits give, so that two searches differ."""


class ScriptChange(NamedTuple):
    """Entries to put in before a fork."""

    fork: int
    entries: Script
    name: object
    """The same for the same change to a kindred turn."""
    drops: bool = False
    """Whether that fork's own entry is left out."""


def random_changes(turn: Rollout, script: Script, random: Random) -> list[ScriptChange]:
    """In a random order, in which those at a fork with few options tend to come first."""
    ranked, counts = [], Counter(script)
    for fork, (_, decision, own, _) in enumerate(turn.forks):
        if not fork:
            continue
        spread = len(decision.options) ** 0.5 * (2 if decision.kind == "piece" else 1)
        if any(later.question == own.question for later in script[fork + 1 :]):
            change = ScriptChange(fork, (), (own, -counts[own]), drops=True)
            ranked.append((random.random() * spread / 2, change))
        for option in decision.options:
            entry = ScriptEntry(own.question, option.id)
            if option.id == own.option or (option.space and entry in counts):
                continue
            times = _SEVERAL if option.origin and random.random() < 0.4 else 1
            change = ScriptChange(fork, (entry,) * times, (entry, counts[entry]))
            ranked.append((random.random() * spread, change))
    # A change that fits several forks must not come up sooner for that.
    random.shuffle(ranked)
    once = {change.name: (rank, change) for rank, change in ranked}
    return [change for _, change in sorted(once.values(), key=lambda entry: entry[0])]


def likely_changes(
    turn: Rollout, script: Script, odds: Sequence[Sequence[float]], random: Random
) -> list[ScriptChange]:
    """Those that the habits favour tend to come first. `odds` are by fork and option."""
    best: dict[object, tuple[float, ScriptChange]] = {}
    for promise, change in _promising(turn, script, odds):
        if change.name not in best or promise > best[change.name][0]:
            best[change.name] = promise, change
    ranked = [(random.expovariate(1) ** _SHUFFLING / n, change) for n, change in best.values()]
    return [change for _, change in sorted(ranked, key=itemgetter(0))]


def _promising(
    turn: Rollout, script: Script, odds: Sequence[Sequence[float]]
) -> Iterator[tuple[float, ScriptChange]]:
    """Leaving an answer out, putting one in, or both, each with a rough chance that it helps."""
    counts, last = Counter(script), {entry.question: n for n, entry in enumerate(script)}
    for fork in range(1, len(turn.forks)):
        _, decision, own, _ = turn.forks[fork]
        chances = dict(zip((option.id for option in decision.options), odds[fork], strict=True))
        in_a_series = own.option != DONE and last[own.question] > fork
        doubt = 1 - chances[own.option] + 1e-9
        if in_a_series:
            promise = 0.3 * doubt * (0.3 + chances.get(DONE, 0))
            yield promise, ScriptChange(fork, (), (own, -counts[own]), drops=True)
        for option in decision.options:
            entry, chance = ScriptEntry(own.question, option.id), chances[option.id] + _LEAST_ODDS
            if option.id == own.option or (option.space and entry in counts):
                continue
            yield chance, ScriptChange(fork, (entry,), (entry, counts.get(entry, 0)))
            if in_a_series and option.id != DONE and chance > _ODDS_FOR_A_SWAP:
                yield chance * doubt / 2, ScriptChange(fork, (entry,), (entry, own), drops=True)
