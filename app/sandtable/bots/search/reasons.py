"""A planned turn in a player's words."""

from collections.abc import Sequence

from sandtable.bots.judge import Judge
from sandtable.bots.search.world import Fork, Turn
from sandtable.core.decision import DONE
from sandtable.core.position import Position
from sandtable.core.wording import signed

Rival = tuple[Turn, float]
"""Another turn, and the chance to win after it."""
_MOST_GAINS = 2
_MOST_PARTS = 2


def title(forks: Sequence[Fork]) -> str:
    """Its first answer, with the next action that it takes, if any."""
    first, *later = forks
    actions = [f for f in later if f.wish.option.startswith(("op:", "sa:", "option:", "card:"))]
    labels = [fork.label for fork in (first, *actions) if fork is first or fork.wish.option != DONE]
    return " with ".join(list(dict.fromkeys(labels))[:_MOST_PARTS])


def percent(chance: float) -> str:
    return f"{min(0.99, max(0.01, chance)):.0%}"


def reason(
    judge: Judge, start: Position, seat: str, turn: Turn, chance: float, rivals: Sequence[Rival]
) -> str:
    """What the turn gains, and how it compares with the best turn of another kind."""
    name = title(turn.forks)
    gains = [
        f"{feature} {signed(round(change))}"
        for feature, change in judge.gains(start, turn.end, seat)
        if not feature.startswith("_") and round(change)
    ]
    text = name
    if gains:
        text += f": {'with average luck, ' * turn.chancy}{', '.join(gains[:_MOST_GAINS])}"
    if not judge.fitted:
        return f"{text}. Of the turns tried, it does the most for the score."
    other = next((rival for rival in rivals if title(rival[0].forks) != name), None)
    text += f". The chance to win is then about {percent(chance)}"
    if other and other[1] < chance and percent(other[1]) != percent(chance):
        text += f", against {percent(other[1])} after {title(other[0].forks)}"
    return f"{text}."


def working(judge: Judge, positions: int, rivals: Sequence[Rival]) -> tuple[str, ...]:
    best: dict[str, float] = {}
    for turn, chance in rivals:
        best.setdefault(title(turn.forks), chance)
    others = [f"Instead, {name}: {percent(chance)}." for name, chance in best.items()]
    return (f"Looked at {positions} positions.", *(others if judge.fitted else ()))
