"""Playing an Event, and finding out beforehand whether it could change anything."""

from collections.abc import Callable

from sandtable.coin.game import Event
from sandtable.coin.turn import ActionRun, Turn
from sandtable.core.chance import ROLLS
from sandtable.core.commands import Command, SetTrack
from sandtable.core.decision import Decision
from sandtable.core.table import Table


class Events(dict[tuple[str, str], Event]):
    """A game's Events by card and side. Calling it gives the decorator that adds one."""

    def __call__(self, card: int, side: str) -> Callable[[Event], Event]:
        def register(event: Event) -> Event:
            self[str(card), side] = event
            return event

        return register


async def play(turn: Turn, card: str, side: str) -> None:
    run = ActionRun(f"event:{card}:{side}", turn.game.deck[card].title, "5.1")
    executor = turn.for_faction(turn.faction, run)
    await turn.game.events[card, side](executor)
    await executor.settle()


class _Changed(Exception):
    """The Event on trial has reached its first command."""


class _Probe(Table):
    def do(self, command: Command) -> None:
        if not (isinstance(command, SetTrack) and command.name == ROLLS):
            raise _Changed


def can_change(turn: Turn, card: str, side: str) -> bool:
    """Whether any choices and rolls lead an Event to a command.

    The search stops before the first command, so it needs no copy of the position, and as
    Events offer only spaces where they would work, the first path nearly always settles it.
    """
    return _search(turn, card, side, narrow=True) or _search(turn, card, side, narrow=False)


def _search(turn: Turn, card: str, side: str, *, narrow: bool) -> bool:
    probe = type(turn)(turn.game, _Probe(turn.game, turn.position), turn.faction, turn.run)
    probe.table.offers_one_space, probe.table.is_read = narrow, False
    paths: list[tuple[int, ...]] = [()]
    while paths:
        path = paths.pop()
        probe.notes, probe.sheets = set(), []
        rule = play(probe, card, side)
        try:
            decision: Decision = rule.send(None)
            for index in path:
                decision = rule.send(decision.options[index])
            while decision.options:
                paths += [(*path, index) for index in range(len(decision.options) - 1, 0, -1)]
                path = (*path, 0)
                decision = rule.send(decision.options[0])
        except _Changed:
            return True
        except StopIteration:
            continue
    return False
