"""The skeleton of every Operation and Special Activity: select a space, pay, resolve, repeat."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import ActionRun, Turn, at_cost, shared_option
from sandtable.coin.where import NOWHERE, Where, among, outside
from sandtable.core.board import Space
from sandtable.core.decision import DONE, SELECT, Decision, Option
from sandtable.core.wording import counted

Part = Callable[[Turn], Awaitable[None]]


@dataclass(frozen=True, slots=True, eq=False)
class Activity:
    """An Operation (its id starts `op:`) or a Special Activity (`sa:`)."""

    id: str
    name: str
    rule: str
    summary: str
    prompt: str = ""
    where: Callable[[Turn], Where] = lambda turn: NOWHERE
    """Read afresh before each selection. Only spaces where `each` can be finished may meet it."""
    each: Callable[[Turn, Space], Awaitable[None]] | None = None
    """None for one that selects no space: its `opening` is then the whole of it."""
    cost: Callable[[Turn, Space], int] | None = None
    """What selecting a space costs."""
    terms: Callable[[Turn], str] = lambda turn: ""
    pieces: Callable[[Turn], tuple[str, ...]] = lambda turn: ()
    """The kinds that could act in its next space, where that varies."""
    most: Callable[[Turn], int] = lambda turn: UNLIMITED
    opening: Part | None = None
    closing: Part | None = None
    early: Callable[[Turn], Option | None] = lambda turn: None
    """The option of taking its closing step now, and then selecting more spaces."""
    needs_no_space: Callable[[Turn], object] = lambda turn: False
    """Whether its opening or closing step could move a piece, which is enough by itself."""
    goes_with: tuple[str, ...] = ()
    """For a Special Activity, the Operations that allow it. Empty for all."""
    apart_from: tuple[str, ...] = ()
    """For a Special Activity, the Operations with which it may share no space."""
    earns: Callable[[Turn], object] = lambda turn: False
    """For a Special Activity, whether it can bring in Resources for its own Operation."""
    owed: Callable[[Turn], object] = lambda turn: False
    """Whether there is a space that it must still select."""
    refused: Callable[[Turn], str] = lambda turn: ""
    """Why it is barred whatever the spaces, if it is."""
    consent: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked first. A refusal uses nothing up."""
    is_special: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "is_special", self.id.startswith("sa:"))

    def title(self, limited: bool) -> str:
        return f"Limited {self.name}" if limited and not self.is_special else self.name


class OperationAndSpecial:
    """An Operation with the one Special Activity that may go before, inside or after it."""

    def __init__(
        self, turn: Turn, specials: Sequence[Activity], *, limited: bool = False, free: bool = False
    ) -> None:
        self._turn = turn
        self._specials = () if limited else specials
        self.limited = limited
        self._free = free
        self._operation: Activity | None = None
        self._operation_run: ActionRun | None = None
        self._followed: ActionRun | None = None
        self._special_spaces: list[str] = []
        self.most = UNLIMITED
        self.within: Where | None = None
        self.tally: dict[object, int] = {}
        """With `most` and `within`, the terms on which an Event grants it."""
        self.needs_one_of: Sequence[Activity] = ()
        """If given, a Special Activity may go first only when one of these could follow it."""
        self.special: Activity | None = None
        """The Special Activity, once it has been used."""

    def bar(self, activity: Activity, *, explain: bool = False) -> str:
        """Why an activity cannot begin now, or nothing if it can. The detail takes `explain`."""
        is_special, word = activity.is_special, self._turn.game.operation
        if is_special and self.limited:
            return f"You cannot add a Special Activity to a Limited {word.name}."
        if is_special and self.special:
            return "You have already used this turn's Special Activity."
        special, operation = (activity, self._operation) if is_special else (self.special, activity)
        if special and operation and special.goes_with and operation.id not in special.goes_with:
            return f"{special.name} cannot go with {operation.name}."
        turn = self._begin(activity)
        if reason := activity.refused(turn):
            return reason
        if is_special and not operation and self._would_stand_alone(turn, activity):
            return f"It needs {word.some(1)} to go with it, and you could carry out none afterward."
        if activity.each is None:
            return ""
        if activity.needs_no_space(turn):
            return ""
        where, position = self._legal(turn, activity), turn.position
        if turn.finds(where):
            return ""
        detail = where.furthest_unmet(position, turn.board.spaces) if explain else "qualify"
        return f"There is nowhere to do this now: the space must {detail}."

    def _would_stand_alone(self, turn: Turn, special: Activity) -> bool:
        if not self.needs_one_of or special.earns(turn):
            return False
        allowed = special.goes_with
        return all(
            self.bar(each) for each in self.needs_one_of if not allowed or each.id in allowed
        )

    def follow(self, operation: ActionRun | None) -> None:
        """Let the Special Activity see an Operation that was run apart, and is not bound by it."""
        self._followed = operation

    def spaces(self, activity: Activity) -> list[Space]:
        """Where an activity could begin."""
        turn = self._begin(activity)
        return [] if activity.refused(turn) else turn.find(self._legal(turn, activity))

    def can_select(self, activity: Activity, space: Space) -> bool:
        turn = self._begin(activity)
        return not activity.refused(turn) and turn.meets(space, self._legal(turn, activity))

    def _begin(self, activity: Activity) -> Turn:
        most = 1 if self.limited and not activity.is_special else self.most
        run = ActionRun(activity.id, activity.title(self.limited), activity.rule, self._free, most)
        run.within, run.operation = self.within, self._operation_run or self._followed
        if self.tally:
            run.tally.update(self.tally)
        return self._turn.for_faction(self._turn.faction, run)

    def offers(self, activities: Sequence[Activity], leaves: str = "") -> list[Option]:
        """The options for those of `activities` that can begin now."""
        return [
            _option(each, self.limited, each.summary, leaves)
            for each in activities
            if not self.bar(each)
        ]

    def barred(self, activities: Sequence[Activity]) -> list[Option]:
        reasons = ((each, self.bar(each, explain=True)) for each in activities)
        return [_option(each, self.limited, reason, "") for each, reason in reasons if reason]

    async def operate(self, operation: Activity) -> ActionRun:
        """Run an Operation, offering the Special Activity between its spaces."""
        turn = self._begin(operation)
        self._operation, self._operation_run = operation, turn.run
        await self._perform(turn, operation, self._specials)
        return turn.run

    async def carry_out(self, activity: Activity, space: Space) -> ActionRun:
        """Run an activity in one space that has been settled already."""
        turn = self._begin(activity)
        turn.run.most = 1
        await self._perform(turn, activity, (), space)
        return turn.run

    async def use(self, special_id: str) -> bool:
        """Run a Special Activity whole. False if it needed a consent that was refused."""
        special = next(each for each in self._specials if each.id == special_id)
        turn = self._begin(special)
        if special.consent and not await special.consent(turn):
            return False
        self.special, self._special_spaces = special, turn.run.selected
        await self._perform(turn, special, ())
        return True

    def _legal(self, turn: Turn, activity: Activity) -> Where:
        where = self._allowed(turn, activity)
        if (cost := activity.cost) and not turn.can_pay(UNLIMITED):
            where &= Where(
                "cost no more Resources than you have",
                lambda position, s: turn.can_pay(cost(turn, s)),
            )
        return where

    def _allowed(self, turn: Turn, activity: Activity) -> Where:
        """The spaces that are legal, whatever they cost."""
        selected = turn.run.selected
        if len(selected) >= turn.run.most or len(selected) >= activity.most(turn):
            return _beyond_limit(min(turn.run.most, activity.most(turn)))
        where = activity.where(turn)
        if selected:
            where = outside(selected, "have been selected already") & where
        if turn.run.within:
            where &= turn.run.within
        if (beside := self._operation_run) and beside.source in activity.apart_from:
            where &= outside(beside.selected, f"be one of the spaces of {beside.title}")
        elif self.special and activity.id in self.special.apart_from:
            where &= outside(self._special_spaces, f"be the space of {self.special.name}")
        return where

    async def _perform(
        self,
        turn: Turn,
        activity: Activity,
        specials: Sequence[Activity],
        only: Space | None = None,
    ) -> None:
        run = turn.run
        if turn.table.is_read:
            run.terms = activity.terms(turn)
        turn.announce()
        if activity.opening:
            await activity.opening(turn)
        run.begun, interrupted = True, False
        if only:
            await self._resolve(turn, activity, only)
        selects = activity.each is not None and only is None
        while selects and (selection := self._select(turn, activity, specials)):
            if (option := await selection).id == DONE:
                break
            if not option.space and option.id.startswith("sa:"):
                interrupted = await self.use(option.id) or interrupted
                continue
            if interrupted:
                turn.announce(f"{run.title}, continued")
                interrupted = False
            if option.space:
                await self._resolve(turn, activity, turn.board.by_id[option.space])
            elif activity.closing:
                await activity.closing(turn)
        if activity.closing:
            if interrupted:
                turn.announce(f"{run.title}, concluded")
            await activity.closing(turn)
        await turn.settle()
        run.over = True

    def _select(
        self, turn: Turn, activity: Activity, specials: Sequence[Activity]
    ) -> Decision | None:
        """The choice of the next space. None if the activity ends without a question."""
        run, table = turn.run, turn.table
        options, prompt, pieces = table.work_out(partial(self._selection, turn, activity, specials))
        if table.is_read:
            run.terms = activity.terms(turn)
        if not options:
            return None
        decision = turn.question("space", prompt, options, SELECT, None, pieces)
        if table.is_read:
            decision.why_not = lambda space: turn.why_not(self._legal(turn, activity), space)
            decision.barred = lambda: [] if self.special else self.barred(specials)
            decision.order = [each.id for each in specials]
            decision.usual_end = activity is self._operation and bool(run.selected) and not run.free
        return decision

    def _selection(
        self, turn: Turn, activity: Activity, specials: Sequence[Activity]
    ) -> tuple[list[Option], str, tuple[str, ...]]:
        """The options, the prompt and the pieces that could act."""
        run, known = turn.run, turn.game.space_options
        if (cost := activity.cost) and not run.free and turn.keeps_resources():
            options = [
                at_cost(known[space.id], price)
                for space in turn.find(self._allowed(turn, activity))
                if turn.can_pay(price := cost(turn, space))
            ]
        else:
            options = [known[space.id] for space in turn.find(self._legal(turn, activity))]
        early = activity.early(turn)
        if not (options or early) and (run.free or activity.is_special):
            return [], "", ()
        prompt = (
            activity.prompt
            if options
            else f"There are no more spaces that you can choose for {run.title}."
        )
        begun = run.selected or run.moves or activity.needs_no_space(turn)
        may_finish = not options or (begun and not activity.owed(turn))
        if early:
            options.append(early)
        if specials and self.special is None:
            options += self.offers(specials)
        if may_finish:
            options.append(shared_option(DONE, f"Finish {activity.name}"))
        return options, prompt, activity.pieces(turn)

    async def _resolve(self, turn: Turn, activity: Activity, space: Space) -> None:
        run, paid = turn.run, turn.run.paid
        cost = activity.cost(turn, space) if activity.cost else 0
        run.selected.append(space.id)
        run.prepaid = cost > 0
        turn.pay(cost, space)
        assert activity.each is not None
        await activity.each(turn, space)
        await turn.settle()
        if activity is self._operation and run.paid > paid and len(run.selected) < run.most:
            await turn.after_paid_space(run.paid - paid)


@lru_cache(maxsize=16)
def _beyond_limit(most: int) -> Where:
    return among((), f"be within your limit of {counted(most, 'space')}, which you have reached")


@lru_cache(maxsize=1024)
def _option(activity: Activity, limited: bool, note: str, leaves: str) -> Option:
    return Option(
        activity.id, activity.title(limited), note=note, leaves=leaves, rule=activity.rule
    )
