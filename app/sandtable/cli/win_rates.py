"""The table that sums up a study."""

import math
from collections.abc import Sequence
from statistics import fmean

from sandtable.cli.bot_games import Outcome, Study
from sandtable.core.game import Game

_Z = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest for few games or few wins."""
    centre = wins + _Z**2 / 2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - spread) / (games + _Z**2)), min(1, (centre + spread) / (games + _Z**2))


def win_table(game: Game, study: Study, outcomes: Sequence[Outcome]) -> str:
    games = len(outcomes)
    rows = [("faction", "seat", "wins", "win rate", "95% interval", "mean score")]
    for faction in game.seated(study.opening.position):
        wins = sum(faction in outcome.winners for outcome in outcomes)
        low, high = interval(wins, games)
        score = fmean(outcome.scores[faction] for outcome in outcomes)
        figures = (str(wins), f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}", f"{score:.1f}")
        rows.append((faction, study.seats[faction].who, *figures))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            f"{cell:{align}{width}}"
            for cell, align, width in zip(row, "<<>>>>", widths, strict=True)
        )
        for row in rows
    ]
    heading = f"{game.title}, {study.opening.title}: {games} game{'s' * (games != 1)}"
    cpu = fmean(outcome.cpu_seconds for outcome in outcomes)
    return "\n".join([f"{heading}, {cpu:.2f} s of CPU each", "", *lines])
