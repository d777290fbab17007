"""Buying shifts of a space's level: Reward Loyalty and Committees of Correspondence (6.4)."""

from functools import cache
from typing import NamedTuple

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT, LEVELS, resources_of
from sandtable.coin.game import UNLIMITED
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import Where, has
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.games.liberty.components import KINDS, PATRIOTS, PIECES_OF, REGULAR, TORY
from sandtable.games.liberty.state import BRITISH_CONTROL, REBELLION_CONTROL, SETTLED
from sandtable.games.liberty.turn import leads


class SupportShift(NamedTuple):
    name: str
    rule: str
    where: Where
    markers: tuple[str, ...]
    """These must be bought off first, for 1 Resource each."""
    toward: int


REWARD_LOYALTY = SupportShift(
    "Reward Loyalty",
    "6.4.1",
    SETTLED & BRITISH_CONTROL & has(REGULAR) & has(TORY),
    ("raid", "propaganda"),
    ACTIVE_SUPPORT,
)
COMMITTEES = SupportShift(
    "Committees of Correspondence",
    "6.4.2",
    SETTLED & REBELLION_CONTROL & has(PIECES_OF[PATRIOTS]),
    ("raid",),
    ACTIVE_OPPOSITION,
)


@cache
def _removal(marker: str) -> Option:
    return Option("marker", f"Remove {KINDS[marker].one}", piece=marker, cost=1)


@cache
def _shift(toward: int, cost: int) -> Option:
    return Option("shift", f"Shift toward {LEVELS[toward]}", cost=cost)


def next_step(
    turn: Turn, sway: SupportShift, space: Space, shifts: int = 0, most: int = UNLIMITED
) -> Option | None:
    """What the next Resource would buy in a space, if anything and if it can be paid."""
    row = turn.position.counts[space.id]
    if markers := [kind for kind in sway.markers if row[kind]]:
        step = _removal(markers[0])
    elif shifts < most and turn.can_shift(space, sway.toward):
        free = sway is REWARD_LOYALTY and not shifts and leads(turn, "gage", space)
        step = _shift(sway.toward, int(not free))
    else:
        return None
    return step if turn.position.tracks[resources_of(turn.faction)] >= step.cost else None


def open_to(turn: Turn, sway: SupportShift) -> Where:
    must = "have a marker to remove, or a level that can still shift"
    purse = resources_of(turn.faction)
    paid = Where(
        "be one that you can pay for, and you have no Resources",
        lambda position, _: position.tracks[purse],
    )
    step = Where(must, lambda _, space: next_step(turn, sway, space))
    return sway.where & step.explained_by(paid)


async def buy(turn: Turn, sway: SupportShift, space: Space, most: int = UNLIMITED) -> None:
    """Take one step, and as many more as the faction likes. Even a free Muster pays for these."""
    buyer = turn.for_faction(
        turn.faction,
        ActionRun(
            "sway",
            sway.name,
            sway.rule,
            terms="Each marker removed and each level shifted costs 1 Resource.",
        ),
    )
    shifts = steps = 0
    while step := next_step(buyer, sway, space, shifts, most):
        if steps:
            options = [step, Option(DONE, f"Done in {space.name}")]
            prompt = f"Do you want to spend more on {sway.name} in {space.name}?"
            if (
                await buyer.ask("confirm", prompt, options, "sway", place=space, toward=sway.toward)
            ).id != step.id:
                return
        buyer.pay(step.cost, space)
        if step.piece:
            turn.take(space, (step.piece,), 1)
        else:
            if not step.cost:
                turn.say(
                    f"The first shift in {space.name} is free, because Gage is there.",
                    space,
                    "1.10",
                )
            turn.shift(space, sway.toward)
            shifts += 1
        steps += 1
        turn.run.moves += 1
