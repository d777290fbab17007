"""A planned turn in a player's words."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtable.bots.judge import Judge
from sandtable.bots.search.world import Fork, Rollout
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.wording import capital, signed

_MOST_GAINS = 3


class Outlook(NamedTuple):
    """A turn's title, and the chance to win after it."""

    title: str
    chance: float


def title(game: Game, forks: Sequence[Fork]) -> str:
    return game.turn_title([fork.answered for fork in forks])


def percent(chance: float) -> str:
    return f"{min(0.99, max(0.01, chance)):.0%}"


class Reason(NamedTuple):
    gains: str
    """Empty if the turn gains nothing that can be named."""
    comparison: str

    def after(self, title: str) -> str:
        return f"{title}{': ' * bool(self.gains)}{self.gains}. {self.comparison}"

    def alone(self) -> str:
        return f"{capital(self.gains)}. {self.comparison}" if self.gains else self.comparison


def reason(
    judge: Judge, start: Position, seat: str, turn: Rollout, own: Outlook, rivals: Sequence[Outlook]
) -> Reason:
    """What the turn gains, and how it compares with the best turn of another kind."""
    scores = judge.game.scores
    points = scores(turn.end)[seat] - scores(start)[seat]
    gains = [f"score {signed(points)}"] * (points > 0) + [
        f"{feature} {signed(round(change))}"
        for feature, change in judge.gains(start, turn.end, seat)
        if not feature.startswith("_") and round(change)
    ]
    gained = "likely " * turn.chancy + ", ".join(gains[:_MOST_GAINS]) if gains else ""
    if not judge.fitted:
        return Reason(gained, "Of the turns tried, it does the most for the score.")
    # `Rally with Persuade` is no other kind of turn than `Persuade with Rally`.
    words = set(own.title.split())
    other = next((rival for rival in rivals if set(rival.title.split()) != words), None)
    text = f"The chance to win is then about {percent(own.chance)}"
    if other and other.chance < own.chance and percent(other.chance) != percent(own.chance):
        text += f", against {percent(other.chance)} for “{other.title}”"
    return Reason(gained, f"{text}.")


def working(judge: Judge, positions: int, rivals: Sequence[Outlook]) -> tuple[str, ...]:
    best: dict[str, float] = {}
    for name, chance in rivals:
        best.setdefault(name, chance)
    others = [f"Instead, {name}: {percent(chance)}." for name, chance in best.items()]
    return (f"Looked at {positions} positions.", *(others if judge.fitted else ()))
