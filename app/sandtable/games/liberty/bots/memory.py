"""What the bots keep in mind during one step. It all follows from the step's start and answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import NamedTuple

from sandtable.coin.table_bots import BotDice
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Decision
from sandtable.core.position import Position

_SHAPES_THE_PLAN = ("turn", "operation", "stroke", "select", "move", "regulars", "rally")


@dataclass(slots=True)
class Order:
    """What a Command is to do in one space, and why."""

    command: str
    space: Space
    reasons: list[str] = field(default_factory=list)
    """Its aims: `to take Control`."""
    grounds: list[str] = field(default_factory=list)
    """What made this space the best for those aims."""
    working: list[str] = field(default_factory=list)
    wishes: dict[str, str] = field(default_factory=dict)
    """The answer to give there, by the Decision's purpose."""
    moves: dict[tuple[str, str], int] = field(default_factory=dict)
    """The units to bring in, by origin and kind."""
    leave: dict[tuple[str, str], int] = field(default_factory=dict)
    """Once it has begun, how many each origin has when those units have gone."""

    def copy(self) -> "Order":
        return Order(
            self.command,
            self.space,
            self.reasons.copy(),
            self.grounds.copy(),
            self.working.copy(),
            self.wishes.copy(),
            self.moves.copy(),
            self.leave.copy(),
        )


@dataclass(slots=True)
class CommandPlan:
    """The orders of one Command that are still to be carried out, the most pressing first."""

    command: str
    orders: list[Order]
    common_cause: bool = False


class Shortlist(NamedTuple):
    """The options that do most for a bot at one choice within its Event."""

    ids: tuple[str, ...]
    why: str = ""
    """What sets them apart: `the Event then removes a Village`."""


@dataclass(slots=True)
class StepMemory:
    luck: BotDice
    start: Callable[[], Position]
    """Gives the position in which the step began."""
    answers: list[str] = field(default_factory=list)
    dice: int = 0
    """How many of the answers are rolls of the game's dice."""
    command: str = ""
    """The Command that was begun last."""
    intended: str = ""
    """The Command that is to follow a Special Activity taken first."""
    plan: CommandPlan | None = None
    order: Order | None = None
    selected: tuple[str, ...] = ()
    """The spaces of that Command so far."""
    begun: dict[str, Order] = field(default_factory=dict)
    """The latest order that was begun in each space."""
    skirmished: str = ""
    strikers: list[str] = field(default_factory=list)
    """The factions that have played a Brilliant Stroke on this card."""
    executor: str = ""
    """The faction that is playing an Event."""
    shortlists: dict[tuple[str, ...], Shortlist] = field(default_factory=dict)
    """What trying each option has shown, by the answers before it. Copies share it."""
    worked_out: Sequence[object] = ()
    """In a rehearsal, what the Event's rule has worked out so far."""
    last_piece: tuple[str, str, str] = ("", "", "")
    """The purpose, space and kind of the last answer, if that was a piece."""

    def note(self, decision: Decision, answer: str) -> None:
        """Take in an answer, whoever gave it."""
        self.answers.append(answer)
        option, purpose = decision.option(answer), decision.purpose
        assert option is not None
        self.last_piece = (purpose, decision.place or option.origin, option.piece)
        if option.origin:
            return  # the commonest answer, a piece, begins nothing
        if purpose == "select" and decision.source.startswith("op:"):
            self.selected = (*decision.chosen, answer) if option.space else decision.chosen
        elif decision.kind == "interrupt" and answer != DONE:
            self.strikers.append(decision.faction)
        elif answer.startswith("event:"):
            self.executor = decision.faction
        elif answer.startswith("op:") and purpose != "effect":
            self.command, self.intended, self.selected = answer, "", ()
        elif decision.source == "sa:skirmish" and option.space:
            self.skirmished = answer

    def overrule(self, decision: Decision) -> None:
        """Someone has answered otherwise than the bot would have, which may spoil its plan."""
        if decision.purpose in _SHAPES_THE_PLAN or decision.purpose.startswith("op:"):
            self.plan, self.order, self.intended = None, None, ""

    def copy(self) -> "StepMemory":
        """One that can go on separately. An order that it holds twice is still one order."""
        twins: dict[int, Order] = {}

        def twin(order: Order) -> Order:
            return twins.get(id(order)) or twins.setdefault(id(order), order.copy())

        other = StepMemory(*_FIELDS(self))
        other.answers, other.strikers = self.answers.copy(), self.strikers.copy()
        other.plan = self.plan and replace(self.plan, orders=list(map(twin, self.plan.orders)))
        other.order = self.order and twin(self.order)
        other.begun = {space: twin(order) for space, order in self.begun.items()}
        return other

    def branch(self, faction: str, side: str) -> "StepMemory":
        """A separate memory, for trying out the Event from the turn's first Decision."""
        answers = [*self.answers, f"event:{side}"]
        return StepMemory(
            self.luck, self.start, answers, executor=faction, shortlists=self.shortlists
        )


_FIELDS = attrgetter(*(each.name for each in fields(StepMemory)))
