"""Weights whose chances agree with those a few steps later, and in the end with who won.

This is temporal-difference learning, TD(λ), of a softmax over the sides. Fitting each position
to the winner alone would need far more games, since a game gives only one winner.
"""

import numpy as np

from .records import Record

_ROUNDS, _STEPS = 40, 8


def chances(record: Record, weights: np.ndarray) -> np.ndarray:
    """`weights` is by feature, stage and side. A lone side plays against a strength of zero."""
    features, stages, sides = weights.shape
    by_stage = (record.features @ weights.reshape(features, -1)).reshape(-1, stages, sides)
    strengths = np.einsum("ns,nsk->nk", record.stages, by_stage)
    if sides == 1:
        return 1 / (1 + np.exp(-strengths))
    powers = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def _targets(record: Record, estimates: np.ndarray, memory: float) -> np.ndarray:
    last = np.cumsum(record.lengths) - 1
    targets = np.empty_like(estimates)
    targets[last] = record.wins
    for back in range(1, record.lengths.max()):
        rows = last[record.lengths > back] - back
        targets[rows] = memory * targets[rows + 1] + (1 - memory) * estimates[rows + 1]
    return targets


def fit(record: Record, memory: float, ridge: float) -> np.ndarray:
    """`memory` is λ. `ridge` pulls weights to zero, and harder to their mean over the stages."""
    count, stages, sides = len(record.features), record.stages.shape[1], len(record.sides)
    mean, spread = record.features.mean(axis=0), record.features.std(axis=0)
    always = record.names.index("_always")
    # Scaled by its own small spread, a rare count would get a large weight on little evidence.
    spread = np.maximum(spread, np.where(abs(record.features).max(axis=0) > 1, 1.5, 0.3))
    spread, mean[always] = spread.astype(np.float32), 0
    scaled = record._replace(features=(record.features - mean) / spread)
    size = len(mean) * stages

    unequal = np.eye(stages) - 1 / stages
    pull = np.diag(np.where(np.arange(len(mean)) == always, 0.01, 1.0))
    penalty = ridge * np.kron(pull, np.eye(stages) + 4 * unequal) / stages
    curvature = np.zeros((size, size))
    for rows in np.array_split(np.arange(count), 1 + count // 20_000):
        both = (scaled.features[rows, :, None] * record.stages[rows, None, :]).reshape(-1, size)
        curvature += both.T @ both
    # Half of this bounds a softmax's curvature, so one inverse serves every step.
    inverse = np.linalg.inv(0.4 * curvature / count + penalty)

    weights = np.zeros((size, sides))

    def estimate(flat: np.ndarray) -> np.ndarray:
        return chances(scaled, flat.reshape(-1, stages, sides).astype(np.float32))

    for number in range(_ROUNDS):
        targets = _targets(scaled, estimate(weights), 1.0 if number == 0 else memory)
        speed = np.zeros_like(weights)
        for _ in range(_STEPS):
            ahead = weights + 0.7 * speed
            errors = record.stages[:, :, None] * (targets - estimate(ahead))[:, None, :]
            slope = (scaled.features.T @ errors.reshape(count, -1)).reshape(size, sides) / count
            speed = 0.7 * speed + inverse @ (slope - penalty @ ahead)
            weights += speed

    plain = weights.reshape(-1, stages, sides) / spread[:, None, None]
    plain[always] -= np.einsum("f,fsk->sk", mean, plain)
    return (plain * _sharpness(record, plain.astype(np.float32))).astype(np.float32)


def _sharpness(record: Record, weights: np.ndarray) -> float:
    """The factor on all weights that best predicts the winners, which the ridge has dulled."""
    factors = np.arange(0.7, 1.8, 0.05, dtype=np.float32)
    return float(
        min(factors, key=lambda factor: log_loss(record, chances(record, weights * factor)))
    )


def outcomes(record: Record) -> np.ndarray:
    return np.repeat(record.wins, record.lengths, axis=0)


def log_loss(record: Record, estimates: np.ndarray) -> float:
    wins = outcomes(record)
    if wins.shape[1] == 1:
        wins, estimates = np.hstack([wins, 1 - wins]), np.hstack([estimates, 1 - estimates])
    return float(-(wins * np.log(estimates + 1e-9)).sum(axis=1).mean())
