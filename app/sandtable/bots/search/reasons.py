"""A planned turn in a player's words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sandtable.bots.judge import Judge
from sandtable.bots.search.world import Fork, Rollout
from sandtable.core.game import Game
from sandtable.core.position import Position
from sandtable.core.wording import listed, signed

_MOST_GAINS = 3


class Outlook(NamedTuple):
    """A turn's title, and the chance to win after it."""

    title: str
    chance: float


def title(game: Game, forks: Sequence[Fork]) -> str:
    return game.turn_title([fork.answered for fork in forks])


def percent(chance: float) -> str:
    return f"{min(0.99, max(0.01, chance)):.0%}"


def reason(
    judge: Judge, start: Position, seat: str, turn: Rollout, own: Outlook, rivals: Sequence[Outlook]
) -> str:
    """What the turn does, and how it compares with the best turn of another kind."""
    effects = list(_effects(judge, start, turn.end, seat))
    opening = "If the dice fall as expected, this" if turn.chancy else "This"
    does = f"{opening} {listed(effects)}. " if effects else ""
    return does + _comparison(judge, own, rivals)


def _effects(judge: Judge, start: Position, end: Position, seat: str) -> Iterator[str]:
    """Each is read off the two positions."""
    game = judge.game
    old, new = ({f.id: f for f in game.display(game.view(p, seat)).factions} for p in (start, end))
    side = next(each for each in game.sides(start) if seat in each)
    if points := new[seat].score - old[seat].score:
        change = "raises" if points > 0 else "lowers"
        yield f"{change} the score of {game.called(seat)} by {abs(points)}"
    losses = {f: old[f].score - new[f].score for f in old if f not in side}
    if losses and (loss := losses[hurt := max(losses, key=losses.__getitem__)]) > 0:
        yield f"takes {loss} from the score of {game.called(hurt)}"
    if game.names_features:
        gains = judge.gains(start, end, seat)
        named = [f"{f} {signed(round(n))}" for f, n in gains if not f.startswith("_") and round(n)]
        yield from [f"gains {listed(named[:_MOST_GAINS])}"] * bool(named)
    funds, left = old[seat].resources or 0, new[seat].resources or 0
    if left < funds:
        yield f"spends {funds - left} of the {funds} {game.about.currency} in hand"
    elif left > funds:
        yield f"brings the {game.about.currency} up to {left}"


def _comparison(judge: Judge, own: Outlook, rivals: Sequence[Outlook]) -> str:
    if not judge.fitted:
        return "Of the turns tried, it does the most for the score."
    # `Rally with Persuade` is no other kind of turn than `Persuade with Rally`.
    words = set(own.title.split())
    other = next((rival for rival in rivals if set(rival.title.split()) != words), None)
    text = f"The chance to win is then about {percent(own.chance)}"
    if other and other.chance < own.chance and percent(other.chance) != percent(own.chance):
        text += f", against {percent(other.chance)} for “{other.title}”"
    return f"{text}."


def working(judge: Judge, positions: int, rivals: Sequence[Outlook]) -> tuple[str, ...]:
    best: dict[str, float] = {}
    for name, chance in rivals:
        best.setdefault(name, chance)
    others = [
        f"After “{name}” the chance would be {percent(chance)}." for name, chance in best.items()
    ]
    return (f"The bot tried out {positions} turns.", *(others if judge.fitted else ()))
