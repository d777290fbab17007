"""A small neural network that corrects each side's strength, in plain Python.

Every space goes through the same first layer, and the results are added up over the map. Those
sums and the game's features feed a hidden layer, and each correction is a weighted sum of that.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from operator import mul
from struct import Struct
from typing import Any

from sandtable.core.bounded_cache import BoundedCache
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.files.weights import ALWAYS, NetworkWeights

SpaceState = tuple[Any, ...]
"""A space's id, its level and then its counts: all that its features depend on."""

MOST_KNOWN = 10_000
"""For how many states of a space a result is kept. More would swell a worker's memory."""
NOBODY = -5.0
"""The strength that stands for a game which nobody wins."""
_UNIT = 1 << 20
"""What stands for 1 in a packed row."""
_SPACE_UNIT = 1 << 8
"""The same for what comes out of the first layer."""


def state_of(position: Position, space: str) -> SpaceState:
    return space, position.tracks.get(space, 0), *position.counts[space].values()


_features = BoundedCache[dict[str, int]](MOST_KNOWN)


def features_of_space(game: Game, position: Position, state: SpaceState) -> dict[str, int]:
    """Those of the space that is in this state. Shared: do not change them."""
    space, level = state[:2]
    return _features.get((game, state)) or _features.keep(
        (game, state),
        {ALWAYS: 1, **game.space_features(game.board[space], level, position.counts[space])},
    )


def circumstances(game: Game, position: Position, sides: Sequence[str]) -> tuple[float, ...]:
    """What the last layer depends on: 1, the stages, and which sides the table bots play."""
    bots = game.non_players(position)
    return 1, *game.stage(position), *[side in bots for side in sides]


def shares(strengths: Sequence[float]) -> list[float]:
    """They add up to 1, and each is in proportion to e to the power of its strength."""
    top = max(strengths)
    powers = [math.exp(each - top) for each in strengths]
    total = sum(powers)
    return [each / total for each in powers]


class _Packing:
    """Keeps a row of numbers in one long integer, with 32 bits for each.

    One multiplication then scales the whole row, and one addition adds two rows. That spares
    a loop in Python, and it is exact on every computer.
    """

    def __init__(self, width: int) -> None:
        self._layout = Struct(f"<{width}i")
        self._signs = self.pack([1] * width, 1 << 31)

    def pack(self, row: Sequence[float], unit: int = _UNIT) -> int:
        return sum(round(each * unit) << 32 * index for index, each in enumerate(row))

    def unpack(self, packed: int) -> tuple[int, ...]:
        numbers = (packed + self._signs) ^ self._signs  # so that no minus borrows from the next
        return self._layout.unpack(numbers.to_bytes(self._layout.size, "little"))


def _weighed(rows: Mapping[str, int], features: Mapping[str, float]) -> int:
    total: int = sum(map(mul, map(round, features.values()), map(rows.get, features, repeat(0))))
    return total


class Network:
    def __init__(self, game: Game, weights: NetworkWeights) -> None:
        self._game, self._weights = game, weights
        self._first = first = _Packing(len(weights.sums))
        self._hidden = hidden = _Packing(len(weights.features[ALWAYS]))
        self._spaces = {name: first.pack(row) for name, row in weights.spaces.items()}
        self._sums = [hidden.pack(row, _UNIT // _SPACE_UNIT) for row in weights.sums]
        self._features = {name: hidden.pack(row) for name, row in weights.features.items()}
        self._known = BoundedCache[int](MOST_KNOWN)
        self._last_layer = lru_cache(maxsize=512)(self._blend)

    def corrections(self, position: Position, features: Mapping[str, float]) -> dict[str, float]:
        """By each side's first faction. The features are the game's, with `ALWAYS`."""
        game, weights, known = self._game, self._weights, self._known
        total = _weighed(self._features, features)
        for space in game.board.by_id:
            state = state_of(position, space)
            total += known.get(state) or self._read(position, state)
        units, linear = self._hidden.unpack(total), weights.linear_units
        hidden = [*units[:linear], *[each if each > 0 else 0 for each in units[linear:]]]
        rows = self._last_layer(circumstances(game, position, tuple(weights.sides)))
        return {side: sum(map(mul, row, hidden)) / _UNIT for side, row in rows.items()}

    def _read(self, position: Position, state: SpaceState) -> int:
        """What one space adds to the hidden layer."""
        features = features_of_space(self._game, position, state)
        units = self._first.unpack(_weighed(self._spaces, features))
        rows = zip(units, self._sums, strict=True)
        added = [each * _SPACE_UNIT // _UNIT * row for each, row in rows if each > 0]
        return self._known.keep(state, sum(added))

    def _blend(self, factors: tuple[float, ...]) -> dict[str, list[float]]:
        return {
            side: [sum(map(mul, factors, column)) for column in zip(*rows, strict=True)]
            for side, rows in self._weights.sides.items()
        }
