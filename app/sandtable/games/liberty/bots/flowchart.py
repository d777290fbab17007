"""The parts that each faction's flowchart is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sandtable.coin.game import UNLIMITED
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.memory import Order


class CommandBox(NamedTuple):
    """One Command. Each list of Special Activities is tried in order, until one can be used."""

    draw_up: Callable[[CommandDraft], None] | None
    """Follows the box's instructions. None for a Command that selects no space."""
    otherwise: str
    """The Command to try if this one can do nothing."""
    most: int = UNLIMITED
    first: tuple[str, ...] = ()
    """Used before the spaces are even chosen."""
    before: tuple[str, ...] = ()
    """Used once the spaces are chosen, before any is resolved."""
    when_broke: tuple[str, ...] = ()
    """Used between spaces, when Resources reach 0."""
    after: tuple[str, ...] = ()
    improvise: Callable[[CommandDraft, Order], None] | None = None
    """What to do in a space that someone else chose, where no instruction applies (8.3.5)."""


class Flowchart(NamedTuple):
    command: Callable[[BotContext], tuple[str, str]]
    """Goes down the diamonds, and gives the first Command to try and why."""
    boxes: Mapping[str, CommandBox]
    passes_when_broke: bool = True


def more_than_a_die(context: BotContext, kind: str, name: str, purpose: str) -> bool:
    """The diamond that leads to a Muster or a Gather."""
    waiting, roll = context.available(kind), context.die(purpose)
    question = f"Are more {name} Available than a die roll"
    return context.asks(question, waiting > roll, f"it has {waiting}, and rolled {roll}")
