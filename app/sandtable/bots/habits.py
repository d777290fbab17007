"""The search bot's habits: how likely it is to choose each option, as learned from its own games.

A search tries the likely options first, and plays the other players' replies by them.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import mul

from sandtable.bots.network import MOST_KNOWN, SpaceState, features_of_space, shares, state_of
from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.decision import Decision
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.files.weights import ALWAYS, HabitWeights

Cue = tuple[str, str]
"""An option's part in a question, and the space whose features count for it, if any."""


def topic_of(game: Game, decision: Decision, position: Position) -> str:
    """The kind of question. Events are each too rare to learn, so they share theirs."""
    who = decision.faction + " bot" * (decision.faction in game.non_players(position))
    if decision.source.startswith("event:"):
        return f"{who}, event, {decision.purpose} {' '.join(decision.pieces[:1])} {decision.toward}"
    return f"{who}, {decision.source}, {decision.purpose}"


def cues_of(game: Game, decision: Decision) -> list[tuple[Cue, ...]]:
    """For each option. A cue without a space goes by the features of the `situation`."""
    on_map, place, found = game.board.by_id, decision.place, list[tuple[Cue, ...]]()
    for option in decision.options:
        if option.space:
            found.append((("space", option.space),))
            continue
        if option.origin in on_map:
            name, first = option.piece, (f"{option.piece} from", option.origin)
        else:
            most = decision.kind == "number" and option is decision.options[-1]
            name = "the most" if most else option.id
            first = (name, "")
        there = option.target or place
        found.append((first, (f"{name} in", there)) if there in on_map else (first,))
    return found


def situation(
    game: Game, decision: Decision, position: Position, answers: Sequence[str]
) -> dict[str, float]:
    if decision.kind == "turn":
        return {ALWAYS: 1, **game.features(position)}
    purse = game.purse(position, decision.faction)
    found: dict[str, float] = {ALWAYS: 1, f"{min(len(decision.chosen), 4)} chosen": 1}
    found["purse"], found["first few in the purse"] = (
        (purse.n, min(purse.n, 6)) if purse else (0, 0)
    )
    if answers and answers[0] not in game.board.by_id:
        found[f"after {answers[0]}"] = 1
    return found | {f"stage {n}": share for n, share in enumerate(game.stage(position))}


def _weighed(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    total: float = sum(map(mul, features.values(), map(weights.get, features, repeat(0))))
    return total


class Habits:
    def __init__(self, game: Game, weights: HabitWeights) -> None:
        self._game = game
        self._weights = weights
        self._known = BoundedCache[float](MOST_KNOWN)

    def favourite(self, decision: Decision, position: Position, answers: Sequence[str]) -> str:
        scores = self._scores(decision, position, answers)
        return decision.options[scores.index(max(scores))].id

    def odds(self, decision: Decision, position: Position, answers: Sequence[str]) -> list[float]:
        """For each option. They add up to 1."""
        return shares(self._scores(decision, position, answers))

    def _scores(
        self, decision: Decision, position: Position, answers: Sequence[str]
    ) -> list[float]:
        game, known, scores = self._game, self._known, []
        parts = self._weights.get(topic := topic_of(game, decision, position), {})
        general: dict[str, float] = {}
        for cues in cues_of(game, decision):
            score = 0.0
            for part, space in cues:
                if part not in parts:
                    continue
                if space:
                    key = topic, part, state_of(position, space)
                    score += known.get(key) or self._read(position, key)
                else:
                    general = general or situation(game, decision, position, answers)
                    score += _weighed(parts[part], general)
            scores.append(score)
        return scores

    def _read(self, position: Position, key: tuple[str, str, SpaceState]) -> float:
        topic, part, state = key
        features = features_of_space(self._game, position, state)
        return self._known.keep(key, _weighed(self._weights[topic][part], features))
