"""The games and settings from which each shipped weights.json is made again from nothing."""

from typing import NamedTuple

from .regression import Settings
from .selfplay import Practice

Round = tuple[int, Practice]
"""How many games, and how they are played. Each round uses the weights of the one before."""


class Recipe(NamedTuple):
    without_search: int
    """The games for a first fit of the weighted sums."""
    with_search: int
    """The games in each of three more rounds."""
    settings: Settings
    for_a_network: tuple[Round, ...] = ()
    """The rounds that then give it habits, and a network that corrects the sums."""

    @property
    def for_the_sums(self) -> list[Round]:
        return [(self.without_search, Practice(0)), *[(self.with_search, Practice(16))] * 3]


def _network(weakest: tuple[str, ...]) -> tuple[Round, ...]:
    """The last rounds go mostly to the seats that are hardest to win from."""
    return (
        (400, Practice(8, 60, 0.2)),
        *[(1000, Practice(5, 60, 0.03))] * 2,
        (1200, Practice(11, 100, 0.03, weakest)),
        (700, Practice(11, 100, 0.03)),
    )


CALIBRATION_GAMES = 100
_LOOSE = Settings(0.7, 0.001, 0.02)
RECIPES = {
    "gandhi": Recipe(500, 400, Settings(), _network(("congress",))),
    "liberty": Recipe(400, 300, _LOOSE, _network(("french", "indians"))),
    "budapest": Recipe(200, 100, _LOOSE),
    "turkestan": Recipe(700, 500, _LOOSE),
    "empires": Recipe(40, 40, Settings()),
}
USUAL = Recipe(500, 300, Settings())
