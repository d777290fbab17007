"""How well estimated chances agree with what happened."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from sandtable.bots.judge import Judge

from .selfplay import Episode

_BANDS = 5


class Forecast(NamedTuple):
    chance: float
    won: bool


def forecasts(judge: Judge, episodes: Sequence[Episode]) -> list[Forecast]:
    """One for each side after every step."""
    return [
        Forecast(chances[first], first in episode.winners)
        for episode in episodes
        for chances in map(judge.chances, episode.positions)
        for first, *_ in judge.game.sides(episode.positions[0])
    ]


class Band(NamedTuple):
    forecasts: int
    said: float
    happened: float


def band_of(forecasts: Sequence[Forecast]) -> Band:
    chances, wins = zip(*forecasts, strict=True)
    return Band(len(forecasts), fmean(chances), fmean(wins))


class Calibration:
    def __init__(self, forecasts: Sequence[Forecast]) -> None:
        groups: list[list[Forecast]] = [[] for _ in range(_BANDS)]
        for forecast in forecasts:
            groups[min(_BANDS - 1, int(forecast.chance * _BANDS))].append(forecast)
        self.bands = [band_of(group) for group in groups if group]
        gaps = (band.forecasts * abs(band.said - band.happened) for band in self.bands)
        self.gap = sum(gaps) / len(forecasts)
        """How far the chance that was given is from the share that won, on average."""
        self.brier = fmean((chance - won) ** 2 for chance, won in forecasts)
        usual = band_of(forecasts).happened
        self.blind_brier = usual * (1 - usual)
        """The mean squared error of always giving the same chance."""

    def __str__(self) -> str:
        rows = [f"said {said:.0%}, won {won:.0%}, of {n:,}" for n, said, won in self.bands]
        scores = f"Brier score {self.brier:.3f}, against {self.blind_brier:.3f} for a fixed guess"
        return "\n".join([*rows, f"mean gap {100 * self.gap:.1f} points; {scores}"])
