"""Adam, the usual method of gradient descent."""

import numpy as np

Arrays = dict[str, np.ndarray]


class Adam:
    """It changes the arrays in place."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays, self._steps = arrays, 0
        self._means = {name: np.zeros_like(each) for name, each in arrays.items()}
        self._squares = {name: np.zeros_like(each) for name, each in arrays.items()}

    def step(self, slopes: Arrays, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, slope in slopes.items():
            mean, square = self._means[name], self._squares[name]
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            self._arrays[name] -= rate * mean / (np.sqrt(square) + 1e-8)
