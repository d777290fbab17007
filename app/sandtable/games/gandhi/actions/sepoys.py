"""The Sepoy cost (3.2): the Raj pays for a space only if Sepoys take part there."""

from sandtable.coin.components import PieceGroup
from sandtable.coin.turn import Turn
from sandtable.core.board import Space
from sandtable.core.wording import counted
from sandtable.games.gandhi.components import (
    CHELMSFORD,
    CUBE,
    IRWIN,
    READING,
    TROOP,
    VICEROY,
    WILLINGDON,
)
from sandtable.games.gandhi.turn import restraint

_DISCOUNTS = {CHELMSFORD: "op:assault", IRWIN: "op:sweep", WILLINGDON: "op:deploy"}


def sepoy_cost(turn: Turn, space: Space | None = None) -> int:
    """The price of Sepoys in a space of the running Operation, by default the next one."""
    run, viceroy = turn.run, turn.position.flags[VICEROY]
    if run.free or not run.source.startswith("op:"):
        return 0
    first = not run.selected or (space is not None and run.selected[0] == space.id)
    if viceroy == READING and first and turn.keeps_resources():
        return 0
    return 1 if _DISCOUNTS.get(viceroy) == run.source else restraint(turn)


def sepoy_terms(turn: Turn) -> str:
    if not turn.keeps_resources():
        return ""
    cost = sepoy_cost(turn)
    return (
        f"Using Sepoys costs {counted(cost, 'Resource')} in each space. Troops cost nothing."
        if cost
        else "This space costs nothing, even with Sepoys."
    )


def usable_cubes(turn: Turn) -> PieceGroup:
    """The cubes that the Raj could afford to use in its next space."""
    return CUBE if turn.can_pay(sepoy_cost(turn)) else TROOP


class SepoyPayment:
    """Whether Sepoys have been paid for in the space being resolved."""

    def __init__(self, turn: Turn, space: Space, *, free: bool = False) -> None:
        self._turn, self._space = turn, space
        self.due = 0 if free or turn.run.prepaid else sepoy_cost(turn, space)

    @property
    def counted(self) -> PieceGroup:
        return TROOP if self.due else CUBE

    @property
    def usable(self) -> PieceGroup:
        return CUBE if self._turn.can_pay(self.due) else TROOP

    def price_of(self, kind: str) -> int:
        return self.due if kind == "sepoy" else 0

    def use(self, kind: str) -> None:
        if kind == "sepoy":
            self._turn.pay(self.due, self._space)
            self.due = 0
