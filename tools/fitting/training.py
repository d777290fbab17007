"""Trains the judge's network by temporal-difference learning, TD(λ).

A game has only one winner, but its scores move at every step. So the network also learns to
foresee what each score will gain, soon and by the end. That only shapes its hidden units.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sandtable.bots.network import NOBODY, SpaceState, circumstances, features_of_space, state_of
from sandtable.core.game import Game
from sandtable.files.weights import ALWAYS, NetworkWeights, Weights

from .descent import Adam, Arrays
from .selfplay import Episode

RARE = 0.03
"""A feature in a smaller share of the positions, such as one card, feeds only linear units."""
_SOON = 0.85
"""How much a gain counts for each step that it lies ahead."""
_POINT = 0.2
"""A point of score, in the network's own units."""
_SUM = 0.25
"""A factor that keeps the sums over the map as small as the other inputs."""
_BATCH = 12


class Settings(NamedTuple):
    space_units: int = 24
    units: int = 48
    linear_units: int = 10
    epochs: int = 10
    memory: float = 0.7
    """λ: how much of a position's target comes from beyond the next step."""
    rate: float = 0.008
    decay: float = 0.6
    """The pull of the weights towards zero."""
    scores: float = 0.5
    """The weight of the foreseen scores, beside that of the winner."""
    without_imminent_wins: bool = False
    """Whether to leave a win at the very next victory check for the judge to work out."""
    way_back: float = 0
    """The share of the way back to where they began that the weights are moved at the end."""


class Sheet(NamedTuple):
    """One game as arrays, with a row for each position unless it says otherwise."""

    names: list[str]
    features: np.ndarray
    space_names: list[str]
    states: np.ndarray
    """A row for each state in which a space was found."""
    present: np.ndarray
    """1 for each of those states that is on the map."""
    circumstances: np.ndarray
    gains: np.ndarray
    """What each side's score gains in the next step."""
    imminent: np.ndarray
    """Each side's chance to win at a victory check before the next turn."""
    slips: np.ndarray
    """Whether the next step was a slip, from which nothing is learned about this position."""
    wins: np.ndarray
    """One row: 1 for the side that won, or last of all for nobody."""


def fit(
    game: Game,
    episodes: Iterable[Episode],
    sums: Weights,
    settings: Settings,
    start: NetworkWeights | None = None,
) -> NetworkWeights:
    """It begins with a `start`, whose shape it keeps, or else at random."""
    sheets = [sheet_of(game, episode) for episode in episodes]
    if start:
        settings = settings._replace(
            space_units=len(start.sums),
            units=len(start.features[ALWAYS]),
            linear_units=start.linear_units,
            without_imminent_wins=start.without_imminent_wins,
        )
    trainer = Trainer(sheets, sums, settings)
    if start:
        trainer.begin_with(start, game.factions)
    trainer.train(range(len(sheets)))
    return trainer.network(game.factions)


def sheet_of(game: Game, episode: Episode) -> Sheet:
    positions, sides = episode.positions, game.factions
    places: dict[SpaceState, int] = {}
    states, found = [], []
    for position in positions:
        for space in game.board.by_id:
            state = state_of(position, space)
            if (place := places.setdefault(state, len(places))) == len(states):
                states.append(features_of_space(game, position, state))
            found.append(place)
    present = np.zeros((len(positions), len(states)), np.int8)
    np.put_along_axis(present, np.array(found).reshape(len(positions), -1), 1, axis=1)
    scores = [[each[s] for s in sides] for each in (*map(game.scores, positions), episode.scores)]
    wins = np.array([*(side in episode.winners for side in sides), not episode.winners], np.float32)
    imminent = map(game.imminent_win, positions)
    return Sheet(
        *_table([{ALWAYS: 1, **game.features(position)} for position in positions]),
        *_table(states),
        present,
        np.array([circumstances(game, position, sides) for position in positions], np.float32),
        np.diff(np.array(scores, np.float32), axis=0),
        np.array([[n * (side in who) for side in sides] for who, n in imminent], np.float32),
        np.array([step.slipped for step in episode.steps[1:]]),
        wins / wins.sum(),
    )


def _table(
    rows: Sequence[dict[str, float]] | Sequence[dict[str, int]],
) -> tuple[list[str], np.ndarray]:
    columns: dict[str, int] = {}
    places = [columns.setdefault(name, len(columns)) for row in rows for name in row]
    table = np.zeros((len(rows), len(columns)), np.int16)
    table[np.repeat(range(len(rows)), list(map(len, rows))), places] = [
        value for row in rows for value in row.values()
    ]
    return list(columns), table


class _Inputs:
    """The features of all games in one order, and what brings them to a common size."""

    def __init__(self, tables: Sequence[tuple[list[str], np.ndarray]], least: float) -> None:
        self.names = sorted(Counter(name for names, _ in tables for name in names))
        place = {name: index for index, name in enumerate(self.names)}
        self.columns = [np.array([place[name] for name in names]) for names, _ in tables]
        sums, rows = np.zeros((4, len(place))), sum(len(table) for _, table in tables)
        for columns, (_, table) in zip(self.columns, tables, strict=True):
            each = table.astype(np.float32)
            sums[:, columns] += [x.sum(axis=0) for x in (each, each**2, each != 0, abs(each) > 1)]
        mean, square, seen, large = sums / rows
        self.common, self.always = seen >= least, place[ALWAYS]
        self.mean = (mean * self.common).astype(np.float32)
        self.mean[self.always] = 0
        # Scaled by its own small spread, a rare count would get a large weight on little evidence.
        spread = np.maximum(np.sqrt(abs(square - mean**2)), np.where(large, 1.2, 0.6))
        self.spread = spread.astype(np.float32)

    def folded(self, weights: np.ndarray) -> np.ndarray:
        """Weights for the features as they come, from those for the scaled and centred ones."""
        raw = weights / self.spread[:, None]
        raw[self.always] -= self.mean @ raw
        return raw

    def scaled(self, rows: Mapping[str, list[float]], width: int) -> np.ndarray:
        """The reverse of `folded`. Whatever the rows leave out is 0."""
        raw = np.zeros((len(self.names), width), np.float32)
        for index, name in enumerate(self.names):
            row = rows.get(name, [])
            raw[index, : len(row)] = row
        raw[self.always] += self.mean @ raw
        return raw * self.spread[:, None]

    def unfolded(self, slope: np.ndarray) -> np.ndarray:
        return (slope - np.outer(self.mean, slope[self.always])) / self.spread[:, None]


class Trainer:
    def __init__(self, sheets: Sequence[Sheet], sums: Weights, settings: Settings) -> None:
        """`sums` has the weighted sums that the network is to correct."""
        self._sheets, self._settings = sheets, settings
        self._random = random = np.random.default_rng(0)
        self._features = _Inputs([(each.names, each.features) for each in sheets], RARE)
        self._spaces = _Inputs([(each.space_names, each.states) for each in sheets], 0)
        self._sides = len(sheets[0].wins) - 1
        self._sums = self._weighted_sums(sums)
        self._fed = self._features.common[:, None] | (
            np.arange(settings.units) < settings.linear_units
        )
        self._floor = np.where(np.arange(settings.units) < settings.linear_units, -np.inf, 0)
        self._floor = self._floor.astype(np.float32)
        outputs = sheets[0].circumstances.shape[1] * 3 * self._sides
        starts = {
            "spaces": random.normal(0, 0.12, (len(self._spaces.names), settings.space_units)),
            "sums": random.normal(0, 0.04, (settings.space_units, settings.units)),
            "features": random.normal(0, 0.04, self._fed.shape) * self._features.common[:, None],
            "outputs": random.normal(0, 0.02, (settings.units, outputs)),
        }
        self._weights = {name: each.astype(np.float32) for name, each in starts.items()}

    def begin_with(self, network: NetworkWeights, sides: Sequence[str]) -> None:
        """Go on from what a network has learned, and not from random weights."""
        weights, settings = self._weights, self._settings
        weights["spaces"][:] = self._spaces.scaled(network.spaces, settings.space_units)
        weights["sums"][:] = np.array(network.sums) / _SUM
        weights["features"][:] = self._features.scaled(network.features, settings.units) * self._fed
        outputs = weights["outputs"].reshape(settings.units, -1, 3 * len(sides))
        for index, side in enumerate(sides):
            outputs[:, :, index] = np.array(network.sides[side]).T

    def _weighted_sums(self, sums: Weights) -> list[np.ndarray]:
        """For each game, by position and side."""
        nothing = np.zeros_like(list(sums.features[ALWAYS].values()))
        rows = (sums.features.get(name) for name in self._features.names)
        weights = np.array([list(row.values()) if row else nothing for row in rows], np.float32)
        found = []
        for sheet, columns in zip(self._sheets, self._features.columns, strict=True):
            by_stage = np.tensordot(sheet.features.astype(np.float32), weights[columns], 1)
            stages = sheet.circumstances[:, 1 : 1 + nothing.shape[1], None]
            found.append((by_stage @ stages)[:, :, 0])
        return found

    def train(self, games: Sequence[int]) -> None:
        settings, adam = self._settings, Adam(self._weights)
        began = {name: each.copy() for name, each in self._weights.items()}
        order = np.concatenate([self._random.permutation(games) for _ in range(settings.epochs)])
        for first in range(0, len(order), _BATCH):
            done = first / len(order)
            rate = settings.rate * min(1, 0.1 + 30 * done, 1.5 * (1 - done))
            raw = self._raw()
            slopes = {name: np.zeros_like(each) for name, each in raw.items()}
            for game in order[first : first + _BATCH]:
                self._pass(game, raw, slopes)
            slopes["spaces"] = self._spaces.unfolded(slopes["spaces"])
            slopes["sums"] *= _SUM
            slopes["features"] = self._features.unfolded(slopes["features"]) * self._fed
            adam.step(slopes, rate)
            for each in self._weights.values():
                each *= 1 - rate * settings.decay
        for name, each in self._weights.items():
            each += settings.way_back * (began[name] - each)

    def chances(self, game: int) -> np.ndarray:
        """By position and side, with nobody last."""
        return self._pass(game, self._raw(), None)

    def _raw(self) -> Arrays:
        weights = self._weights
        return weights | {
            "spaces": self._spaces.folded(weights["spaces"]),
            "sums": weights["sums"] * _SUM,
            "features": self._features.folded(weights["features"]),
        }

    def _pass(self, game: int, raw: Arrays, slopes: Arrays | None) -> np.ndarray:
        """Estimate one game's chances, and add its part to the slopes."""
        sheet, sides = self._sheets[game], self._sides
        columns, space_columns = self._features.columns[game], self._spaces.columns[game]
        features, states, present = (
            each.astype(np.float32) for each in (sheet.features, sheet.states, sheet.present)
        )
        first = np.maximum(states @ raw["spaces"][space_columns], 0)
        sums = present @ first
        hidden = np.maximum(features @ raw["features"][columns] + sums @ raw["sums"], self._floor)
        shares = sheet.circumstances[:, None, :]
        outputs = (shares @ (hidden @ raw["outputs"]).reshape(len(hidden), -1, 3 * sides))[:, 0]
        strengths = np.hstack(
            [self._sums[game] + outputs[:, :sides], np.full((len(hidden), 1), NOBODY, np.float32)]
        )
        powers = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        chances = powers / powers.sum(axis=1, keepdims=True)
        imminent = sheet.imminent * self._settings.without_imminent_wins
        whole: np.ndarray = (1 - imminent.sum(axis=1, keepdims=True)) * chances
        whole[:, :sides] += imminent
        if slopes is None:
            return whole

        errors = -self._surprises(sheet, chances, whole, imminent.sum(axis=1), outputs[:, sides:])
        by_share = (shares.transpose(0, 2, 1) * errors[:, None, :]).reshape(len(hidden), -1)
        slopes["outputs"] += hidden.T @ by_share
        back = (by_share @ raw["outputs"].T) * (hidden > self._floor)
        slopes["features"][columns] += features.T @ back
        slopes["sums"] += sums.T @ back
        back = (present.T @ (back @ raw["sums"].T)) * (first > 0)
        slopes["spaces"][space_columns] += states.T @ back
        return whole

    def _surprises(
        self,
        sheet: Sheet,
        chances: np.ndarray,
        whole: np.ndarray,
        ending: np.ndarray,
        foreseen: np.ndarray,
    ) -> np.ndarray:
        """How far each estimate falls short of those that follow it.

        `whole` has the chances with imminent wins, and `ending` is how likely such a win is.
        """
        sides, gains = self._sides, _POINT * sheet.gains
        now = np.hstack([chances[:, :sides], foreseen])
        later = np.vstack([now[1:], np.zeros_like(now[:1])])
        later[:, :sides] = np.vstack([whole[1:], sheet.wins])[:, :sides]
        later[:, sides : 2 * sides] += gains
        later[:, 2 * sides :] = gains + _SOON * later[:, 2 * sides :]
        steps = (later - now) * ~sheet.slips[:, None]
        # A check that ends the game tells nothing of who would have won without it.
        steps[(ending > 0) & (np.hstack([ending[1:], 1]) == 1), :sides] = 0
        fading = np.cumsum(np.where(sheet.slips, -30, np.log(self._settings.memory)))
        fading = np.concatenate([[0], fading[:-1]]).astype(np.float32)
        surprises: np.ndarray = np.triu(np.exp((fading - fading[:, None]).clip(-30, 0))) @ steps
        surprises[:, sides:] *= self._settings.scores
        return surprises

    def network(self, sides: Sequence[str]) -> NetworkWeights:
        raw, settings = self._raw(), self._settings
        spaces, sums, features = (
            raw[name].astype(float).round(4).tolist() for name in ("spaces", "sums", "features")
        )
        outputs = raw["outputs"].reshape(settings.units, -1, 3 * len(sides)).astype(float).round(4)
        return NetworkWeights(
            spaces=dict(zip(self._spaces.names, spaces, strict=True)),
            sums=sums,
            features={
                name: row if common else row[: settings.linear_units]
                for name, row, common in zip(
                    self._features.names, features, self._features.common, strict=True
                )
            },
            linear_units=settings.linear_units,
            sides={side: outputs[:, :, index].T.tolist() for index, side in enumerate(sides)},
            without_imminent_wins=settings.without_imminent_wins,
        )
