"""The parts that each faction's flowchart is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sandtable.coin.components import PieceGroup
from sandtable.coin.game import UNLIMITED
from sandtable.coin.where import has
from sandtable.core.board import Space
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.measures import Ranks
from sandtable.games.liberty.bots.memory import Order

Answer = tuple[object, str]
"""Something true or false, and the figures that it rests on."""


class Diamond(NamedTuple):
    """A question. The answer `when` ends the way down the chart, at a Command."""

    question: str
    answer: Callable[[BotContext], Answer]
    command: str
    why: str
    when: bool = True


class Route(NamedTuple):
    """The diamonds from top to bottom, and the Command that lies below the last."""

    diamonds: tuple[Diamond, ...]
    command: str
    why: str


class Fork(NamedTuple):
    """A question that chooses between two routes."""

    question: str
    answer: Callable[[BotContext], bool]
    yes: Route
    no: Route


class Instruction(NamedTuple):
    """One line of a box: what spaces are selected for, and in which order."""

    aim: str
    column: Ranks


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
    instructions: tuple[Instruction, ...] = ()
    """Those that `draw_up` follows, in its order, for the guide."""


class Flowchart(NamedTuple):
    start: Route | Fork
    boxes: Mapping[str, CommandBox]
    passes_when_broke: bool = True

    def command(self, context: BotContext) -> tuple[str, str]:
        """Go down the diamonds, and give the first Command to try and why."""
        route = self.start
        if isinstance(route, Fork):
            route = route.yes if context.asks(route.question, route.answer(context)) else route.no
        for diamond in route.diamonds:
            if context.asks(diamond.question, *diamond.answer(context)) == diamond.when:
                return diamond.command, diamond.why
        return route.command, route.why


def anywhere(
    pieces: PieceGroup, test: Callable[[BotContext, Space], object]
) -> Callable[[BotContext], Answer]:
    """Whether some space that has these pieces passes a test."""
    present = has(pieces)
    return lambda context: (any(test(context, space) for space in context.find(present)), "")


def more_than_a_die(kind: str, name: str, purpose: str) -> Diamond:
    """The diamond that leads to a Muster or a Gather."""

    def answer(context: BotContext) -> Answer:
        waiting, roll = context.available(kind), context.die(purpose)
        return waiting > roll, f"it has {waiting}, and rolled {roll}"

    return Diamond(
        f"Are more {name} Available than a die roll",
        answer,
        f"op:{purpose}",
        f"it has more {name} Available than its die rolled",
    )
