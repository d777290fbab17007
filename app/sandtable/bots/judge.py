"""Who is likely to win a position, by weights that were fitted to the game's features."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat, zip_longest
from operator import mul

from sandtable.bots.habits import Habits
from sandtable.bots.network import NOBODY, Network, shares
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.weights import ALWAYS, Weights, read_weights

_CERTAIN = 8.0
"""The log-odds of a game that is over."""
_LEAST_CHANCE = math.exp(-_CERTAIN)
_PER_POINT = 0.3
"""The log-odds that a point of score is taken to be worth, in a game with no weights."""
_MUCH = 0.25
"""The share of a turn's greatest gain below which another is not worth naming."""
_STALEMATE = 0.4
"""The share of a win that a stalemate is worth to a lone player, who would rather not lose."""
_PRESSING_ON = 0.03
"""How much log-odds add to a chance, so that a game which seems decided is still played well."""


class Judge:
    """Each side's strength is a weighted sum of features, and its chance grows as e^strength.

    A side that has no rival plays against a strength of zero. Some games also have a network,
    which corrects the sums, and may leave a win at the very next victory check to be worked out.
    """

    def __init__(self, game: Game, weights: Weights | None, *, among_players: bool = False) -> None:
        self.game = game
        self.among_players = among_players
        """Whether its weights were fitted to games without table bots."""
        self._weights = weights
        self.habits = Habits(game, weights.habits) if weights and weights.habits else None
        self._names = tuple(weights.features) if weights else ()
        network = weights.network if weights else None
        self._network = Network(game, network) if network else None
        self.counts_checks = bool(network and network.without_imminent_wins)
        """Whether it works out the chance that a victory check ends the game at once."""
        self._rows: dict[tuple[str, tuple[float, ...]], list[float]] = {}

    @property
    def fitted(self) -> bool:
        return self._weights is not None

    def chances(self, position: Position) -> dict[str, float]:
        """Each faction's chance to win, from 0 to 1. Those of one side have the same."""
        sides = self.game.sides(position)
        if winners := position.flags[WINNERS].split():
            return {faction: float(faction in winners) for side in sides for faction in side}
        chances = shares(self._calibrated(position, sides))
        return {f: chance for side, chance in zip(sides, chances, strict=False) for f in side}

    def worth(self, position: Position, faction: str) -> float:
        """What a faction tries to raise: nearly its chance to win, and fit to be averaged."""
        alone = faction in self.game.lone_players(position)
        if alone and position.flags[WINNERS] == DRAWN:
            return _worth(math.log(_STALEMATE / (1 - _STALEMATE)))
        if winners := position.flags[WINNERS].split():
            return _worth(_CERTAIN if faction in winners else -_CERTAIN)
        sides = self.game.sides(position)
        strengths = self.strengths(position, sides)
        own = strengths.pop(_place_of(faction, sides))
        if alone and self._network:  # the last strength is that of nobody winning
            own = _together([own, strengths[-1] + math.log(_STALEMATE)])
            strengths[-1] += math.log(1 - _STALEMATE)
        return _worth(_CERTAIN * math.tanh((own - _together(strengths)) / _CERTAIN))

    def doubt_at(self, worth: float) -> float:
        """How much a change to a turn of this worth must add before it is believed."""
        return self.game.search_margin * slope_at(worth)

    def gains(self, before: Position, after: Position, faction: str) -> list[tuple[str, float]]:
        """The changes in features that do a faction much good, the best first."""
        if self._weights is None:
            return []
        game, sides = self.game, self.game.sides(before)
        old, new, stage = game.features(before), game.features(after), game.stage(before)
        rows = [self._row(side[0], stage) for side in sides]
        strengths = self.strengths(before, sides)
        own = rows.pop(place := _place_of(faction, sides))
        del strengths[place]
        rivals, found = shares(strengths), []
        for index, name in enumerate(self._names):
            weight = own[index] - sum(s * row[index] for s, row in zip(rivals, rows, strict=False))
            if (change := new.get(name, 0) - old.get(name, 0)) * weight > 0:
                found.append((change * weight, name, change))
        found.sort(reverse=True)
        return [(name, change) for good, name, change in found if good >= _MUCH * found[0][0]]

    def _calibrated(self, position: Position, sides: Sequence[Sequence[str]]) -> list[float]:
        strengths = self.strengths(position, sides)
        if self._weights is None or (fit := self._weights.calibration) is None:
            return strengths
        stage = self.game.stage(position)
        sharpness, lead = (sum(map(mul, stage, each)) for each in (fit.sharpness, fit.lead))
        leads = [lead * each for each in given_the_lead(self.game, position, sides)]
        return [sharpness * a + b for a, b in zip_longest(strengths, leads, fillvalue=0.0)]

    def strengths(self, position: Position, sides: Sequence[Sequence[str]]) -> list[float]:
        game = self.game
        if self._weights is None:
            scores = game.scores(position)
            strengths = [_PER_POINT * sum(scores[f] for f in side) / len(side) for side in sides]
        else:
            features = {ALWAYS: 1, **game.features(position)}
            values, stage = list(map(features.get, self._names, repeat(0))), game.stage(position)
            strengths = [sum(map(mul, values, self._row(side[0], stage))) for side in sides]
            if self._network:
                added = self._network.corrections(position, features)
                strengths = [n + added[side[0]] for n, side in zip(strengths, sides, strict=True)]
                return self._with_an_imminent_win(position, sides, [*strengths, NOBODY])
        return strengths if len(sides) > 1 else [*strengths, 0.0]

    def _with_an_imminent_win(
        self, position: Position, sides: Sequence[Sequence[str]], strengths: list[float]
    ) -> list[float]:
        winners, chance = self.game.imminent_win(position) if self.counts_checks else ((), 0)
        if not winners:
            return strengths
        chances = [(1 - chance) * each for each in shares(strengths)]
        chances[_place_of(next(iter(winners)), sides)] += chance
        return [math.log(max(each, _LEAST_CHANCE)) for each in chances]

    def _row(self, side: str, stage: tuple[float, ...]) -> list[float]:
        if (row := self._rows.get((side, stage))) is None:
            assert self._weights is not None
            by_side = self._weights.features.values()
            row = [sum(map(mul, stage, each.get(side, ()))) for each in by_side]
            self._rows[side, stage] = row
        return row


class Judges:
    """A game's judges, each made when it is first wanted. Most games have only one."""

    def __init__(self, game: Game) -> None:
        self._game, self._weights = game, read_weights(game)
        self.fitted = self._weights is not None
        self.of = cache(self._make)

    def _make(self, table_bots: bool, lone_player: bool) -> Judge:
        weights, among_players = self._weights, False
        if weights and weights.among_players and not table_bots:
            weights, among_players = weights.among_players, True
        if weights and lone_player:
            weights = weights.for_a_lone_player()
        return Judge(self._game, weights, among_players=among_players)


judges_of = lru_cache(maxsize=32)(Judges)


def judge_of(game: Game, position: Position) -> Judge:
    """What wins against table bots differs from what wins against players, or by the solo rules."""
    return judges_of(game).of(bool(game.non_players(position)), bool(game.lone_players(position)))


def given_the_lead(game: Game, position: Position, sides: Sequence[Sequence[str]]) -> list[bool]:
    """For each side, whether a calibration's `lead` is added to its strength."""
    lone, bots = game.lone_players(position), game.non_players(position)
    return [side[0] in lone if lone else side[0] not in bots for side in sides]


def slope_at(worth: float) -> float:
    """About how much a unit of log-odds adds to this worth."""
    return max(0, worth * (1 - worth)) + _PRESSING_ON


def _together(strengths: Sequence[float]) -> float:
    """The one strength that has the chance of all of these."""
    top = max(strengths)
    return top + math.log(sum(math.exp(each - top) for each in strengths))


def _worth(odds: float) -> float:
    return 1 / (1 + math.exp(-odds)) + _PRESSING_ON * odds


def _place_of(faction: str, sides: Sequence[Sequence[str]]) -> int:
    return next(index for index, side in enumerate(sides) if faction in side)
