"""The games and settings from which each shipped weights.json is made again from nothing."""

from typing import NamedTuple

from .regression import Settings


class Recipe(NamedTuple):
    without_search: int
    """The games for a first fit."""
    with_search: int
    """The games in each later round, all played by the weights of the round before."""
    settings: Settings


ROUNDS, BUDGET = 3, 16
CALIBRATION_GAMES = 100
_LOOSE = Settings(0.7, 0.001, 0.02)
RECIPES = {
    "gandhi": Recipe(500, 400, Settings()),
    "liberty": Recipe(400, 300, _LOOSE),
    "budapest": Recipe(200, 100, _LOOSE),
    "turkestan": Recipe(700, 500, _LOOSE),
    "empires": Recipe(40, 40, Settings()),
}
USUAL = Recipe(500, 300, Settings())
