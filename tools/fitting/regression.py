"""Weights whose chances agree with those a few steps later, and in the end with who won.

A game has only one winner, but its scores move at every step. So the first fit foresees each
side's last score, and a second turns those into chances. The third corrects that, feature by
feature, as far as the winners give cause. All are temporal-difference learning, TD(λ).

Weights are arrays by feature, stage and side.
"""

from typing import NamedTuple

import numpy as np

from sandtable.files.weights import ALWAYS

from .records import Record

_ROUNDS, _STEPS = 20, 6


class Settings(NamedTuple):
    """Weaker ridges foresee winners a little better, but leave errors for the search to find."""

    memory: float = 0.65
    """λ: how much of a position's target comes from beyond the next step."""
    score_ridge: float = 0.008
    """How hard the first fit is pulled towards "the scores will stay as they are"."""
    ridge: float = 0.05
    """How hard the third is pulled towards the second."""

    def __str__(self) -> str:
        return " ".join(f"--{name.replace('_', '-')} {n}" for name, n in self._asdict().items())


def strengths(record: Record, weights: np.ndarray) -> np.ndarray:
    features, stages, sides = weights.shape
    flat = weights.reshape(features, -1).astype(np.float32)
    by_stage = (record.features @ flat).reshape(-1, stages, sides)
    return np.einsum("ns,nsk->nk", record.stages, by_stage)


def chances(record: Record, weights: np.ndarray) -> np.ndarray:
    """A lone side plays against a strength of zero."""
    each = strengths(record, weights)
    if each.shape[1] == 1:
        return 1 / (1 + np.exp(-each))
    powers = np.exp(each - each.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def fit(record: Record, settings: Settings) -> np.ndarray:
    always = record.names.index(ALWAYS)
    mean, spread = record.features.mean(axis=0), record.features.std(axis=0)
    # Scaled by its own small spread, a rare count would get a large weight on little evidence.
    spread = np.maximum(spread, np.where(abs(record.features).max(axis=0) > 1, 1.5, 0.3))
    spread, mean[always] = spread.astype(np.float32), 0
    scaled = record._replace(features=(record.features - mean) / spread)

    prior = _by_last_scores(scaled, settings)
    weights = _to_winners(scaled, settings.memory, settings.ridge, prior) / spread[:, None, None]
    weights[always] -= np.einsum("f,fsk->sk", mean, weights)
    return weights * _sharpness(record, weights)


def _by_last_scores(record: Record, settings: Settings) -> np.ndarray:
    """Weights for chances that follow from the foreseen last scores alone."""
    foresight = _to_last_scores(record, settings)
    always = record.names.index(ALWAYS)
    foreseen = strengths(record, foresight)
    foresight[always] -= foreseen.mean(axis=0) / record.features[0, always]
    foresight /= np.maximum(foreseen.std(axis=0), 1)
    lone = np.zeros_like(foresight[:, :, :1])
    lone[always] = 1
    foresight = np.concatenate([foresight, lone], axis=2)
    few = record._replace(names=[*record.sides, ALWAYS], features=strengths(record, foresight))
    nothing = np.zeros((len(few.names), record.stages.shape[1], len(record.sides)))
    mixture = _to_winners(few, settings.memory, 0.0005, nothing)
    return np.einsum("fsj,jsk->fsk", foresight, mixture)


def _to_last_scores(record: Record, settings: Settings) -> np.ndarray:
    """Least-squares TD: what each score will still gain, added to what it is."""
    ends = np.cumsum(record.lengths) - 1
    gains = np.roll(record.scores, -1, axis=0) - record.scores
    gains[ends] = record.last_scores - record.scores[ends]
    design = _design(record.features, record.stages)
    traces = design.copy()
    for step in range(1, record.lengths.max()):
        rows = (ends - record.lengths + 1)[record.lengths > step] + step
        traces[rows] += settings.memory * traces[rows - 1]
    fall = design - np.roll(design, -1, axis=0)
    fall[ends] = design[ends]
    count, shape = len(design), (len(record.names), record.stages.shape[1], -1)
    to_come = np.linalg.solve(
        traces.T @ fall / count + _penalty(record, settings.score_ridge), traces.T @ gains / count
    )
    now = np.linalg.solve(
        design.T @ design / count + _penalty(record, 0.001), design.T @ record.scores / count
    )
    return (now + to_come).reshape(shape)


def _to_winners(record: Record, memory: float, ridge: float, prior: np.ndarray) -> np.ndarray:
    """A softmax over the sides, by accelerated Newton steps."""
    count, sides = len(record.features), len(record.sides)
    design, penalty = _design(record.features, record.stages), _penalty(record, ridge)
    # Half of this bounds a softmax's curvature, so one inverse serves every step.
    inverse = np.linalg.inv(0.4 * design.T @ design / count + penalty)
    del design
    change = np.zeros((len(penalty), sides))
    for number in range(_ROUNDS):
        estimates = chances(record, prior + change.reshape(prior.shape))
        targets = td_targets(
            record.lengths, record.wins, estimates, memory if number or prior.any() else 1.0
        )
        speed = np.zeros_like(change)
        for _ in range(_STEPS):
            ahead = change + 0.7 * speed
            errors = targets - chances(record, prior + ahead.reshape(prior.shape))
            slope = (record.features.T @ _design(record.stages, errors)).reshape(-1, sides) / count
            speed = 0.7 * speed + inverse @ (slope - penalty @ ahead)
            change += speed
    return prior + change.reshape(prior.shape)


def _design(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """In each row, every column of one times every column of the other."""
    return (left[:, :, None] * right[:, None, :]).reshape(len(left), -1)


def _penalty(record: Record, ridge: float) -> np.ndarray:
    """It pulls weights to zero, and harder to their mean over the stages."""
    stages = record.stages.shape[1]
    pull = np.diag([0.01 if name == ALWAYS else 1.0 for name in record.names])
    return ridge * np.kron(pull, np.eye(stages) + 4 * (np.eye(stages) - 1 / stages)) / stages


def td_targets(
    lengths: np.ndarray, wins: np.ndarray, estimates: np.ndarray, memory: float
) -> np.ndarray:
    last = np.cumsum(lengths) - 1
    targets = np.empty_like(estimates)
    targets[last] = wins
    for back in range(1, lengths.max()):
        rows = last[lengths > back] - back
        targets[rows] = memory * targets[rows + 1] + (1 - memory) * estimates[rows + 1]
    return targets


def _sharpness(record: Record, weights: np.ndarray) -> float:
    """The factor on all weights that best predicts the winners, which the ridge has dulled."""
    factors = np.arange(0.7, 1.8, 0.05)
    return float(
        min(factors, key=lambda factor: log_loss(record, chances(record, weights * factor)))
    )


def log_loss(record: Record, estimates: np.ndarray) -> float:
    wins = np.repeat(record.wins, record.lengths, axis=0)
    if wins.shape[1] == 1:
        wins, estimates = np.hstack([wins, 1 - wins]), np.hstack([estimates, 1 - estimates])
    return float(-(wins * np.log(estimates + 1e-9)).sum(axis=1).mean())
