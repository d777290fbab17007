"""The sums of a study, which take no more room for a million games than for a hundred."""

import math
from collections import Counter

from sandtable.cli.study.bot_games import GameOutcome, Study
from sandtable.core.game import Game

_Z = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest for few games or few wins."""
    centre = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - spread) / (games + _Z**2)), min(1, (centre + spread) / (games + _Z**2))


class StudyTally:
    def __init__(self, game: Game, study: Study) -> None:
        self.game = game
        self.study = study
        self.factions = game.seated(study.opening.position)
        self.games = 0
        self.cpu_seconds = 0.0
        self.wins: Counter[str] = Counter()
        self.scores: dict[str, Counter[int]] = {faction: Counter() for faction in self.factions}
        """How many games each faction ended on each score."""

    def add(self, outcome: GameOutcome) -> None:
        self.games += 1
        self.cpu_seconds += outcome.cpu_seconds
        self.wins.update(outcome.winners)
        for faction, counts in self.scores.items():
            counts[outcome.scores[faction]] += 1

    def rate(self, faction: str) -> float:
        return self.wins[faction] / self.games

    def interval(self, faction: str) -> tuple[float, float]:
        return interval(self.wins[faction], self.games)

    def mean_score(self, faction: str) -> float:
        return sum(score * n for score, n in self.scores[faction].items()) / self.games

    def count(self) -> str:
        return f"{self.games} game{'s' * (self.games != 1)}"
