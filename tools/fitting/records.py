"""Games as arrays of features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sandtable.core.game import Game
from sandtable.files.weights import ALWAYS, Weights

from .selfplay import Episode


class Record(NamedTuple):
    """Many games, end to end."""

    names: list[str]
    sides: list[str]
    features: np.ndarray
    stages: np.ndarray
    lengths: np.ndarray
    """The number of positions in each game."""
    wins: np.ndarray
    """For each game, 1 for the side that won."""
    scores: np.ndarray
    """By position and side."""
    last_scores: np.ndarray
    """By game and side."""


def record_of(game: Game, episode: Episode) -> Record:
    rows = [{ALWAYS: 1, **game.features(position)} for position in episode.positions]
    names = list(dict.fromkeys(name for row in rows for name in row))
    groups = game.sides(episode.positions[0])
    sides = [group[0] for group in groups]
    scores = [*map(game.scores, episode.positions), episode.scores]
    by_side = np.array(
        [[sum(map(each.__getitem__, g)) for g in groups] for each in scores], np.float32
    )
    return Record(
        names,
        sides,
        np.array([[row.get(name, 0) for name in names] for row in rows], np.float32),
        np.array([game.stage(position) for position in episode.positions], np.float32),
        np.array([len(rows)]),
        np.array([[side in episode.winners for side in sides]], np.float32),
        by_side[:-1],
        by_side[-1:],
    )


def joined(records: Sequence[Record]) -> Record:
    names = list(dict.fromkeys(name for record in records for name in record.names))
    columns = {name: index for index, name in enumerate(names)}
    features = np.zeros((sum(len(record.features) for record in records), len(names)), np.float32)
    row = 0
    for record in records:
        end = row + len(record.features)
        features[row:end, [columns[name] for name in record.names]] = record.features
        row = end
    rest = (np.concatenate(field) for field in list(zip(*records, strict=True))[3:])
    return Record(names, records[0].sides, features, *rest)


def without_rare(record: Record, least: float) -> Record:
    """Only the features that are other than zero in at least this share of the positions."""
    common = (record.features != 0).mean(axis=0) >= least
    names = [name for name, kept in zip(record.names, common, strict=True) if kept]
    return record._replace(names=names, features=record.features[:, common])


def weights_of(record: Record, fitted: np.ndarray, flags: str) -> Weights:
    """`fitted` is by feature, stage and side."""
    features = {
        name: {
            side: [round(float(weight), 4) for weight in fitted[row, :, column]]
            for column, side in enumerate(record.sides)
        }
        for row, name in enumerate(record.names)
    }
    note = f"Fitted by tools/fit_weights.py to {len(record.lengths)} games, with {flags}."
    return Weights(note=note, features=dict(sorted(features.items())))
