"""Rally (3.3.1) and Gather (3.4.1), which differ in little but their pieces."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import AVAILABLE, PieceGroup
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, among, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.core.position import Position
from sandtable.games.liberty.actions import moving
from sandtable.games.liberty.components import (
    CONTINENTAL,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    UNITS_OF,
    VILLAGE,
    WAR_PARTY,
)
from sandtable.games.liberty.state import BELOW_ACTIVE_SUPPORT, MAP, PROVINCE
from sandtable.games.liberty.turn import hide, leads, placeable, priced

TRAIN = Option(
    "train",
    "Train Continentals now",
    note="You can do this once in each Rally. "
    "The Militia that they replace can be placed again in later spaces.",
    rule="3.3.1",
)


class Recruitment(NamedTuple):
    unit: PieceGroup
    base: PieceGroup
    builders: PieceGroup
    """The units that a base is made from."""
    most: Callable[[Turn, Space], int]
    """How many units may be placed in a space."""


def _most_militia(turn: Turn, space: Space) -> int:
    forts = turn.count(space, PATRIOT_FORT)
    return 0 if space.kind == "indian_reserve" else forts + space.value if forts else 1


_PATRIOT_LEVY = Recruitment(MILITIA, PATRIOT_FORT, UNITS_OF[PATRIOTS], _most_militia)
_INDIAN_LEVY = Recruitment(
    WAR_PARTY, VILLAGE, WAR_PARTY, lambda turn, s: 1 + turn.count(s, VILLAGE)
)


def _price_of_base(turn: Turn, levy: Recruitment, space: Space) -> int:
    return 1 if levy is _INDIAN_LEVY and leads(turn, "cornplanter", space) else 2


def _neighbours(turn: Turn, levy: Recruitment, space: Space) -> moving.Movers:
    return lambda moved: moving.ready(turn, turn.board.neighbours(space), levy.unit)


def _most_placed(turn: Turn, levy: Recruitment, space: Space) -> int:
    return placeable(turn, space, levy.unit[0], levy.most(turn, space))


def _can_build(turn: Turn, levy: Recruitment, space: Space) -> bool:
    enough = turn.count(space, levy.builders) >= _price_of_base(turn, levy, space)
    return enough and pieces.can_place(turn, space, levy.base)


def _can_regroup(turn: Turn, levy: Recruitment, space: Space) -> object:
    return turn.count(space, levy.base) and (
        turn.count(space, levy.unit[1:])
        or moving.ready(turn, turn.board.neighbours(space), levy.unit)
    )


def _useful(turn: Turn, levy: Recruitment, must: str) -> Where:
    """The spaces that have an option. Both sides' units fit wherever their Command is allowed."""
    unit = levy.unit[0]
    waiting, recalls = turn.position.counts[AVAILABLE][unit], turn.may_recall(unit)

    def test(_: Position, space: Space) -> object:
        return (
            (waiting and levy.most(turn, space))
            or (recalls and _most_placed(turn, levy, space))
            or _can_build(turn, levy, space)
            or _can_regroup(turn, levy, space)
            or _can_train(turn, levy, space)
        )

    return Where(must, test)


@cache
def _placings(unit: PieceGroup, most: int) -> tuple[Option, ...]:
    return tuple(
        Option(f"place:{n}", f"Place {unit.some(n)}", piece=unit[0]) for n in range(most, 0, -1)
    )


def _options(turn: Turn, levy: Recruitment, space: Space) -> list[Option]:
    options = list(_placings(levy.unit, _most_placed(turn, levy, space)))
    if _can_build(turn, levy, space):
        builders = levy.builders.some(_price_of_base(turn, levy, space))
        label = f"Trade {builders} for {levy.base.some(1)}"
        options.append(Option("base", label, piece=levy.base[0]))
    if _can_regroup(turn, levy, space):
        options.append(Option("regroup", f"Call in {levy.unit.plural} and go Underground"))
    if _can_train(turn, levy, space):
        options.append(Option("stand", "Only train Continentals"))
    return options


async def _levy_in(turn: Turn, levy: Recruitment, space: Space) -> None:
    options = turn.table.work_out(lambda: _options(turn, levy, space))
    option = await turn.choose(f"Choose what to do {turn.game.at(space)}.", options, "rally", space)
    if option.id == "base":
        await pieces.remove(turn, levy.builders, _price_of_base(turn, levy, space), space)
        await pieces.place(turn, space, levy.base, promised=True)
    elif option.id == "regroup":
        hidden, active = levy.unit
        await moving.bring(
            turn,
            space,
            _neighbours(turn, levy, space),
            levy.unit.plural,
            may_stop=lambda moved: moved or turn.count(space, (active,)),
        )
        hide(turn, space, levy.unit)
        turn.run.tally[space.id, hidden] += turn.run.tally.pop((space.id, active), 0)
    elif option.id != "stand":
        await pieces.place(
            turn, space, levy.unit, int(option.id.removeprefix("place:")), promised=True
        )


def _promotable(turn: Turn) -> Where:
    stock = Where(
        "be one where you can place a Continental, and none is Available",
        lambda _, s: pieces.can_place(turn, s, CONTINENTAL),
    )
    first = Where(
        "be the only one where you train Continentals in this Rally",
        lambda _, s: not turn.run.tally.get(TRAIN.id),
    )
    return has(PATRIOT_FORT) & has(MILITIA) & stock & first


def _can_train(turn: Turn, levy: Recruitment, space: Space) -> bool:
    at_fort = levy is _PATRIOT_LEVY and turn.count(space, PATRIOT_FORT) > 0
    return at_fort and turn.meets(space, _promotable(turn))


def _may_train(turn: Turn) -> bool:
    """Whether it can do so in any of this Rally's spaces."""
    return any(_can_train(turn, _PATRIOT_LEVY, turn.board[space]) for space in turn.run.selected)


def _train_early(turn: Turn) -> Option | None:
    more_to_come = 0 < len(turn.run.selected) < turn.run.most
    return TRAIN if more_to_come and _may_train(turn) else None


async def _train_continentals(turn: Turn) -> None:
    if not turn.table.work_out(lambda: _may_train(turn)):
        return
    where = among(turn.run.selected, "be one that you chose for this Rally") & _promotable(turn)
    prompt = "You may turn Militia into Continentals in one space of this Rally that has a Fort."
    if not (space := await turn.space(prompt, where, "promote", done="Train none")):
        return
    most = placeable(turn, space, "continental", turn.count(space, MILITIA))
    n = await turn.number(
        "How many Militia become Continentals?", range(most, 0, -1), "promote", space
    )
    await pieces.remove(turn, MILITIA, n, space)
    await pieces.place(turn, space, CONTINENTAL, n, promised=True)
    tally, called_in = turn.run.tally, (space.id, MILITIA[0])
    tally[TRAIN.id] = n
    tally[called_in] -= min(n, tally[called_in])  # those who have yet to move are trained last


_OPEN_TO_RALLY = MAP & BELOW_ACTIVE_SUPPORT


def _rally_where(turn: Turn) -> Where:
    must = "be one where you can place Militia, build a Fort or call in Militia"
    return _OPEN_TO_RALLY & _useful(turn, _PATRIOT_LEVY, must)


RALLY = Activity(
    "op:rally",
    "Rally",
    "3.3.1",
    "Place Militia or build Forts. At a Fort you can place more, "
    "call in Militia to hide them, or train Continentals.",
    "Choose a space to Rally in.",
    where=_rally_where,
    each=lambda turn, space: _levy_in(turn, _PATRIOT_LEVY, space),
    cost=lambda turn, space: 1,
    terms=priced("Each space costs 1 Resource."),
    closing=_train_continentals,
    early=_train_early,
)


_OPEN_TO_GATHER = PROVINCE & Where(
    "not be at Active Support or Active Opposition", lambda p, space: abs(p.tracks[space.id]) < 2
)


def _gather_where(turn: Turn) -> Where:
    must = "be one where you can place War Parties, build a Village or call in War Parties"
    return _OPEN_TO_GATHER & _useful(turn, _INDIAN_LEVY, must)


def _gather_cost(turn: Turn, space: Space) -> int:
    if space.kind != "indian_reserve":
        return 1
    return int(any(turn.board[other].kind == "indian_reserve" for other in turn.run.selected))


GATHER = Activity(
    "op:gather",
    "Gather",
    "3.4.1",
    "Place War Parties or build Villages. At a Village you can place more, "
    "or call in War Parties to hide them.",
    "Choose a Province to Gather in.",
    where=_gather_where,
    each=lambda turn, space: _levy_in(turn, _INDIAN_LEVY, space),
    cost=_gather_cost,
    terms=priced("Each Province costs 1 Resource. The first Indian Reserve is free."),
)
