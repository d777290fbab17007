"""Working out a whole Command on a copy of the position, before its first space is selected."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from sandtable.coin.components import AVAILABLE, resources_of
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import ActionRun
from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.games.liberty.actions import battle, moving
from sandtable.games.liberty.bots.context import BotContext, SpaceChoice
from sandtable.games.liberty.bots.measures import Ranks
from sandtable.games.liberty.bots.memory import CommandPlan, Order
from sandtable.games.liberty.components import ALLY_OF

_APART_FROM_SKIRMISH = ("op:battle", "op:garrison", "op:muster")
_FROM_AFAR = ("op:march", "op:scout", "op:raid", "op:garrison")
_HIGHEST_PRICE = 2


class Limits(NamedTuple):
    """The terms on which a Command is to be carried out."""

    most: int = UNLIMITED
    within: Collection[str] | None = None
    taken: Collection[str] = ()
    """The spaces that have been selected already."""
    anchor: Space | None = None
    """A space that it must act in or move from."""
    overland: bool = False
    """Whether only the faction's own units may move, and only to adjacent spaces."""


NO_LIMITS = Limits()


class CommandDraft(BotContext):
    """Its changes keep no log and ask no rule: the real Command does both when it follows them."""

    def __init__(
        self, context: BotContext, command: str, limits: Limits, most: int = UNLIMITED
    ) -> None:
        real = context.position
        # It shares each place's row with the real position, until it changes that place.
        own = Position(real.counts.copy(), real.tracks.copy(), real.flags, real.zones)
        super().__init__(context.game, own, context.decision, context.memory)
        self.rolls, self.working = context.rolls, context.working
        self.command = command
        self.limits = limits
        self.most = min(limits.most, most) - len(limits.taken)
        self.run = ActionRun(context.decision.source, "", "", self.granted)
        self.funds = UNLIMITED if self.run.free else self.purse()
        self.price: Callable[[Space], int] = lambda space: 1
        self.orders: dict[str, Order] = {}
        self.common_cause = False
        self._closed = set(limits.taken)
        if command in _APART_FROM_SKIRMISH and not self.run.free:
            self._closed.add(self.memory.skirmished)

    def plan(self) -> CommandPlan:
        return CommandPlan(self.command, list(self.orders.values()), self.common_cause)

    def spaces(self, *, again: bool = False) -> list[Space]:
        """The spaces that could be selected next and, with `again`, those that have been."""
        limits, orders = self.limits, self.orders
        if len(orders) >= self.most:
            return [order.space for order in orders.values()] if again else []
        anchor = None if self.command in _FROM_AFAR else limits.anchor
        within, closed, rich = limits.within, self._closed, self.funds >= _HIGHEST_PRICE
        return [
            space
            for space in ([anchor] if anchor else self.board.spaces)
            if (within is None or space.id in within)
            and space.id not in closed
            and (again if space.id in orders else rich or self.price(space) <= self.funds)
        ]

    def select(self, pick: SpaceChoice, aim: str) -> Order:
        space = pick.space
        if space.id not in self.orders:
            self.funds -= self.price(space)
            self.orders[space.id] = Order(self.command, space)
        order = self.orders[space.id]
        if self.decision.is_read:
            order.reasons.append(aim)
            order.grounds += pick.grounds or [pick.why] * pick.tied
            order.working += (f"It looks for a space {aim}.", *pick.working)
        return order

    def each(
        self,
        aim: str,
        column: Ranks,
        able: Callable[[Space], object] = bool,
        *,
        most: int = UNLIMITED,
        again: bool = False,
    ) -> Iterator[Order]:
        """Select spaces for one instruction, best first, while any is `able` (8.1.3).

        The caller carries out each order before the next space is chosen.
        """
        served: list[Space] = []
        while len(served) < most:
            spaces = [s for s in self.spaces(again=again) if s not in served and able(s)]
            if not (pick := spaces and self.best(column, spaces)):
                return
            served.append(pick.space)
            yield self.select(pick, aim)

    def select_all(self, aim: str, column: Ranks, able: Callable[[Space], object] = bool) -> None:
        """For an instruction that has nothing to settle but its spaces."""
        for _ in self.each(aim, column, able):
            pass

    def in_reach(self, space: Space) -> bool:
        """Whether units in a space may take part, given the anchor."""
        return self.limits.anchor in (None, space)

    unmoved = moving.unmoved

    def add(self, space: Space, kind: str, n: int) -> int:
        """Place as many of `n` as are Available, or with a negative `n` remove them."""
        counts, stock = self.position.counts, self.game.kinds[kind].stock
        n = min(n, counts[AVAILABLE][stock])
        self._change(AVAILABLE, stock, -n)
        self._change(space.id, kind, n)
        return n

    def _change(self, place: str, kind: str, by: int) -> None:
        row = self.position.counts[place] = self.position.counts[place].copy()
        row[kind] += by

    def charge_ally(self) -> None:
        """The other Rebellion faction's share of a March or Battle."""
        self.position.tracks[resources_of(ALLY_OF[self.faction])] -= battle.allys_price(self)

    def send(self, order: Order, origin: Space, units: Sequence[str]) -> None:
        to = order.space.id
        for kind in dict.fromkeys(units):
            n = units.count(kind)
            self._change(origin.id, kind, -n)
            self._change(to, kind, n)
            order.moves[origin.id, kind] = order.moves.get((origin.id, kind), 0) + n
            self.run.tally[to, kind] += n


def in_pairs(escorts: Sequence[str], followers: Sequence[str]) -> list[str]:
    """Units in marching order, so that any first few have no more followers than escorts."""
    if not followers:
        return list(escorts)
    return [
        kind
        for number, escort in enumerate(escorts)
        for kind in (escort, *followers[number : number + 1])
    ]
