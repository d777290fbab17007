"""The skeleton of every Operation and Special Activity: select a space, pay, resolve, repeat."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import Run, Turn
from sandtable.coin.where import Where, among
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option

Part = Callable[[Turn], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Activity:
    """An Operation (its id starts `op:`) or a Special Activity (`sa:`)."""

    id: str
    name: str
    rule: str
    summary: str
    prompt: str
    where: Callable[[Turn], Where]
    """Read afresh before each selection. Only spaces where `each` can be finished may meet it."""
    each: Callable[[Turn, Space], Awaitable[None]]
    cost: Callable[[Turn, Space], int] | None = None
    """What selecting a space costs."""
    terms: Callable[[Turn], str] = lambda turn: ""
    pieces: Callable[[Turn], tuple[str, ...]] = lambda turn: ()
    """The kinds that could act in its next space, where that varies."""
    most: Callable[[Turn], int] = lambda turn: UNLIMITED
    opening: Part | None = None
    closing: Part | None = None
    needs_no_space: Callable[[Turn], object] = lambda turn: False
    """Whether its opening or closing step could move a piece, which is enough by itself."""
    goes_with: tuple[str, ...] = ()
    """For a Special Activity, the Operations that allow it. Empty for all."""
    apart: bool = False
    """Whether a Special Activity may share no space with the Operation."""
    refused: Callable[[Turn], str] = lambda turn: ""
    """Why it is barred whatever the spaces, if it is."""
    consent: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked first. A refusal uses nothing up."""

    def begin(self, *, limited: bool = False, free: bool = False) -> Run:
        title = f"Limited {self.name}" if limited else self.name
        return Run(self.id, title, self.rule, free, 1 if limited else UNLIMITED)


class Action:
    """An Operation with the one Special Activity that may go before, inside or after it."""

    def __init__(
        self, turn: Turn, specials: Sequence[Activity], *, limited: bool = False, free: bool = False
    ) -> None:
        self._turn = turn
        self._specials = () if limited else specials
        self._limited = limited
        self._free = free
        self._operation: Activity | None = None
        self._operation_spaces: list[str] = []
        self._special_spaces: list[str] = []
        self.special: Activity | None = None
        """The Special Activity, once it has been used."""

    def bar(self, activity: Activity, *, explain: bool = False) -> str:
        """Why an activity cannot begin now, or nothing if it can. The detail takes `explain`."""
        is_special = activity.id.startswith("sa:")
        if is_special and self._limited:
            return "A Limited Operation takes no Special Activity."
        if is_special and self.special:
            return "Only one Special Activity may go with an Operation."
        special, operation = (activity, self._operation) if is_special else (self.special, activity)
        if special and operation and special.goes_with and operation.id not in special.goes_with:
            return f"{special.name} cannot go with {operation.name}."
        turn = self._turn.aside(self._turn.faction, activity.begin(free=self._free))
        if reason := activity.refused(turn):
            return reason
        where, position = self._legal(turn, activity), turn.position
        if any(where.test(position, space) for space in turn.board.spaces):
            return ""
        if activity.needs_no_space(turn):
            return ""
        detail = where.furthest_unmet(position, turn.board.spaces) if explain else "qualify"
        return f"No space will do: it must {detail}."

    def spaces(self, activity: Activity) -> list[Space]:
        """Where an activity could begin."""
        turn = self._turn.aside(self._turn.faction, activity.begin(free=self._free))
        return turn.find(self._legal(turn, activity))

    def offers(self, activities: Sequence[Activity], leaves: str = "") -> list[Option]:
        """The options for those of `activities` that can begin now."""
        return [
            self._option(each, each.summary, leaves) for each in activities if not self.bar(each)
        ]

    def barred(self, activities: Sequence[Activity]) -> list[Option]:
        reasons = ((each, self.bar(each, explain=True)) for each in activities)
        return [self._option(each, reason) for each, reason in reasons if reason]

    def _option(self, activity: Activity, note: str, leaves: str = "") -> Option:
        limited = self._limited and activity.id.startswith("op:")
        label = f"Limited {activity.name}" if limited else activity.name
        return Option(activity.id, label, note=note, leaves=leaves, rule=activity.rule)

    async def operate(self, operation: Activity) -> None:
        """Run an Operation, offering the Special Activity between its spaces."""
        run = operation.begin(limited=self._limited, free=self._free)
        self._operation, self._operation_spaces = operation, run.selected
        await self._perform(self._turn.aside(self._turn.faction, run), operation, self._specials)

    async def use(self, special_id: str) -> bool:
        """Run a Special Activity whole. False if it needed a consent that was refused."""
        special = next(each for each in self._specials if each.id == special_id)
        turn = self._turn.aside(self._turn.faction, special.begin())
        if special.consent and not await special.consent(turn):
            return False
        self.special, self._special_spaces = special, turn.run.selected
        await self._perform(turn, special, ())
        return True

    def _legal(self, turn: Turn, activity: Activity) -> Where:
        where = activity.where(turn)
        if selected := turn.run.selected:
            where = ~among(selected, "have been selected already") & where
        if activity.apart:
            where &= ~among(self._operation_spaces, "be one of the Operation's spaces")
        elif self.special and self.special.apart:
            where &= ~among(self._special_spaces, f"be the space of {self.special.name}")
        if cost := activity.cost:
            where &= Where(
                "be one that you can pay for", lambda position, s: turn.can_pay(cost(turn, s))
            )
        most = min(turn.run.most, activity.most(turn))
        if len(selected) >= most:
            must = f"be within the limit of {most} space{'s' * (most != 1)}"
            where = Where(must, lambda position, space: False)
        return where

    async def _perform(self, turn: Turn, activity: Activity, specials: Sequence[Activity]) -> None:
        run = turn.run
        run.terms = activity.terms(turn)
        turn.announce()
        if activity.opening:
            await activity.opening(turn)
        run.begun, interrupted = True, False
        while option := await self._select(turn, activity, specials):
            if not option.space:
                interrupted = await self.use(option.id) or interrupted
                continue
            if interrupted:
                turn.announce(f"{run.title}, continued")
                interrupted = False
            await self._resolve(turn, activity, turn.board[option.space])
        if activity.closing:
            if interrupted:
                turn.announce(f"{run.title}, concluded")
            await activity.closing(turn)

    async def _select(
        self, turn: Turn, activity: Activity, specials: Sequence[Activity]
    ) -> Option | None:
        run = turn.run
        run.terms = activity.terms(turn)
        where = self._legal(turn, activity)
        options = [turn.game.space_options[space.id] for space in turn.find(where)]
        if activity.cost and not run.free:
            cost = activity.cost
            options = [o._replace(cost=cost(turn, turn.board[o.space])) for o in options]
        if not options and activity is self.special:
            return None
        prompt = activity.prompt if options else f"No more spaces can be selected for {run.title}."
        may_finish = run.selected or run.moves or not options or activity.needs_no_space(turn)
        if self.special is None:
            options += self.offers(specials)
        if may_finish:
            options.append(Option(DONE, f"Finish {activity.name}"))
        option = await turn.ask(
            "space",
            prompt,
            options,
            "select",
            pieces=activity.pieces(turn),
            where=where,
            barred=lambda: [] if self.special else self.barred(specials),
            always=True,
        )
        return None if option.id == DONE else option

    async def _resolve(self, turn: Turn, activity: Activity, space: Space) -> None:
        run, paid = turn.run, turn.run.paid
        cost = activity.cost(turn, space) if activity.cost else 0
        run.selected.append(space.id)
        run.prepaid = cost > 0
        turn.pay(cost)
        await activity.each(turn, space)
        if activity is self._operation and run.paid > paid and len(run.selected) < run.most:
            await turn.after_paid_space(run.paid - paid)
