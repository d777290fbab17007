"""Fitting the correction that makes the chances which are shown agree with who wins."""

from collections.abc import Sequence

import numpy as np

from sandtable.bots.judge import Judge, given_the_lead
from sandtable.core.game import Game
from sandtable.files import weights as files

from .calibration import Calibration, Forecast, forecasts
from .contests import Measured
from .regression import td_targets

_MEMORY = 0.97
"""A little of each target comes from the estimates that follow, which steadies a small sample."""
_TOGETHER, _PLAIN = 0.02, 0.001
"""How hard the stages are pulled to their mean, and all of them to no correction."""
_LONGEST_STEP = 0.2
"""From far off, a whole step of Newton's method overshoots."""
FOLDS = 5


def fit(game: Game, weights: files.Weights, games: Sequence[Measured]) -> files.Calibration:
    judge, episodes = Judge(game, weights), [each.episode for each in games]
    sides = game.sides(episodes[0].positions[0])
    positions = [position for episode in episodes for position in episode.positions]
    stages = np.array([game.stage(position) for position in positions])
    strengths = np.array([judge.strengths(position, sides) for position in positions])
    players, wins = np.zeros_like(strengths), np.zeros((len(episodes), strengths.shape[1]))
    players[:, : len(sides)] = [given_the_lead(game, position, sides) for position in positions]
    wins[:, : len(sides)] = [[side[0] in e.winners for side in sides] for e in episodes]
    if strengths.shape[1] > len(sides):  # the last strength is that of nobody winning
        wins[:, -1] = 1 - wins.sum(axis=1)
    lengths, count = np.array([len(e.positions) for e in episodes]), stages.shape[1]

    # By position, side and parameter: first each stage's sharpness, and then its lead.
    design = np.concatenate([x[:, :, None] * stages[:, None, :] for x in (strengths, players)], 2)
    plain = np.repeat([1.0, 0.0], count)
    penalty = np.kron(np.eye(2), _TOGETHER * (np.eye(count) - 1 / count) + _PLAIN * np.eye(count))
    found = plain.copy()
    for _ in range(30):
        powers = np.exp((logits := design @ found) - logits.max(axis=1, keepdims=True))
        chances = powers / powers.sum(axis=1, keepdims=True)
        centred = design - np.einsum("nk,nkp->np", chances, design)[:, None, :]
        errors = td_targets(lengths, wins, chances, _MEMORY) - chances
        slope = np.einsum("nk,nkp->p", errors, centred) / len(design) - penalty @ (found - plain)
        curve = np.einsum("nkp,nkq->pq", chances[:, :, None] * centred, centred) / len(design)
        step = np.linalg.solve(curve + penalty, slope)
        found += step / max(1, abs(step).max() / _LONGEST_STEP)
    figures = found.round(3).tolist()
    return files.Calibration(sharpness=figures[:count], lead=figures[count:], games=len(games))


def held_out(game: Game, weights: files.Weights, games: Sequence[Measured]) -> Calibration:
    """Each fifth of the seeds is foretold with a correction that is fitted to the others."""
    found: list[Forecast] = []
    for fold in {each.seed % FOLDS for each in games}:
        others = [each for each in games if each.seed % FOLDS != fold]
        judge = Judge(game, weights.model_copy(update={"calibration": fit(game, weights, others)}))
        found += forecasts(judge, [each.episode for each in games if each.seed % FOLDS == fold])
    return Calibration(found)
