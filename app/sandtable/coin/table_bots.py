"""What the table bots of COIN games share: their own dice, a memo for a step, and rehearsal."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sandtable.coin import events
from sandtable.coin.turn import Turn
from sandtable.core.chance import digest
from sandtable.core.decision import Decision
from sandtable.core.view import View

Item = TypeVar("Item")


class BotDice:
    """A bot's own cards and dice. Each depends on what it is for, not on what came before."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def die(self, *purpose: object, sides: int = 6) -> int:
        return digest(self._seed, "die", *purpose) % sides + 1

    def pick(self, items: Sequence[Item], *purpose: object) -> Item:
        return items[digest(self._seed, "pick", *purpose) % len(items)]

    def shuffled(self, names: Sequence[str]) -> list[str]:
        return sorted(names, key=lambda name: digest(self._seed, "card", name))


class StepMemo(Generic[Item]):
    """Holds what a bot has worked out in one step. It only saves working it out again."""

    def __init__(self) -> None:
        self._kept: tuple[object, Item] | None = None

    def get(self, view: View) -> Item | None:
        """What was kept, if it was kept for this view's step."""
        return self._kept[1] if self._kept and self._kept[0] is view.token else None

    def keep(self, view: View, item: Item) -> Item:
        self._kept = (view.token, item)
        return item

    def forget(self) -> None:
        self._kept = None


def middling(roll: Decision) -> str:
    """The face that a rehearsal takes a die to show."""
    return roll.options[(len(roll.options) - 1) // 2].id


def rehearse(turn: Turn, card: str, side: str, answer: Callable[[Decision], str]) -> None:
    """Play an Event on a turn's position, which should be a copy. `answer` rolls the dice too."""
    turn.table.is_read = False
    rule = events.play(turn, card, side)
    try:
        decision: Decision = rule.send(None)
        while True:
            decision = rule.send(decision.option(answer(decision)))
    except StopIteration:
        return
