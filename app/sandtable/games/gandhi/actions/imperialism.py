"""Imperialism (4.2.2), which the Raj buys by Govern and in the Support Phase."""

from sandtable.coin.components import ACTIVE_SUPPORT
from sandtable.coin.turn import Turn, shared_option
from sandtable.coin.where import Where
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.wording import counted
from sandtable.games.gandhi.components import MOUNTBATTEN, MUSLIM_STATE, UNREST, VICEROY

MOST_SHIFTS = 2
_STEPS = "imperialism steps"


def price(turn: Turn) -> int:
    return 2 if turn.position.flags[VICEROY] == MOUNTBATTEN else 3


def terms(turn: Turn) -> str:
    return (
        f"Each step of Imperialism costs {price(turn)} Resources." if turn.keeps_resources() else ""
    )


async def allot(turn: Turn, less: int = 0) -> None:
    """A non-player Raj has no Resources: a die says how many steps it may take."""
    if not turn.keeps_resources():
        strikes = f" after losing {less} for Strikes" * bool(less)
        face = await turn.roll(
            "for the steps of Imperialism that the bot may take",
            lambda n: (
                f"The Raj may take {counted(max(0, n - less), 'step')} of Imperialism{strikes}"
            ),
        )
        steps = max(0, face - less)
        turn.run.tally[_STEPS] = steps
        turn.run.spent_out = not steps


def affordable(turn: Turn) -> Where:
    return Where(
        f"be one where you can pay for Imperialism, which costs {price(turn)} Resources",
        lambda position, space: turn.can_pay(price(turn)),
    )


def steps(turn: Turn, space: Space, shifts_made: int = 0) -> list[Option]:
    """The steps that the Raj could buy in a space now."""
    cost = price(turn)
    if space.kind == "railway" or not turn.can_pay(cost):
        return []
    if turn.count(space, UNREST):
        return [shared_option("imperialism:unrest", "Remove Unrest", piece="unrest", cost=cost)]
    options = []
    if shifts_made < MOST_SHIFTS and turn.can_shift(space, ACTIVE_SUPPORT):
        options.append(shared_option("imperialism:shift", "Shift toward Support", cost=cost))
    if turn.count(space, MUSLIM_STATE):
        label = "Remove the Muslim State"
        options.append(
            shared_option("imperialism:muslim_state", label, piece="muslim_state", cost=cost)
        )
    return options


async def buy(turn: Turn, space: Space, step: Option) -> None:
    """Take a first step, and then as many more as the Raj likes."""
    shifts = 0
    while step.id != DONE:
        turn.pay(price(turn), space)
        if step.piece:
            turn.take(space, (step.piece,), 1)
        else:
            turn.shift(space, ACTIVE_SUPPORT)
            shifts += 1
        if not turn.keeps_resources():
            turn.run.tally[_STEPS] -= 1
            turn.run.spent_out = turn.run.tally[_STEPS] <= 0
        if not (options := steps(turn, space, shifts)):
            return
        options.append(shared_option(DONE, f"Done in {space.name}"))
        step = await turn.choose(
            f"Do you want to buy another step of Imperialism in {space.name}?",
            options,
            "imperialism",
            space,
        )
