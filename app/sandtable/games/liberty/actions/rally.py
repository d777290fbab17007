"""Rally (3.3.1) and Gather (3.4.1), which differ in little but their pieces."""

from collections.abc import Callable
from typing import NamedTuple

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import ACTIVE_SUPPORT, PieceGroup
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, among, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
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
from sandtable.games.liberty.state import MAP, PROVINCE
from sandtable.games.liberty.turn import hide, leads, priced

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


def _options(turn: Turn, levy: Recruitment, space: Space) -> list[Option]:
    most = min(levy.most(turn, space), pieces.obtainable(turn, space, levy.unit[0]))
    options = [
        Option(f"place:{n}", f"Place {levy.unit.some(n)}", piece=levy.unit[0])
        for n in range(most, 0, -1)
    ]
    price = _price_of_base(turn, levy, space)
    if turn.count(space, levy.builders) >= price and pieces.can_place(turn, space, levy.base):
        label = f"Trade {levy.builders.some(price)} for {levy.base.some(1)}"
        options.append(Option("base", label, piece=levy.base[0]))
    if turn.count(space, levy.base) and (
        turn.count(space, levy.unit[1:])
        or any(moving.ready(turn, turn.board.neighbours(space), levy.unit))
    ):
        options.append(Option("regroup", f"Call in {levy.unit.plural} and go Underground"))
    return options


def _has_use(turn: Turn, levy: Recruitment, space: Space) -> object:
    """The usual case comes first, as it is far cheaper to see than the list of options."""
    can_place = levy.most(turn, space) and turn.can_put(space, levy.unit[0])
    return can_place or _options(turn, levy, space)


async def _levy_in(turn: Turn, levy: Recruitment, space: Space) -> None:
    options = _options(turn, levy, space)
    if levy is _PATRIOT_LEVY and turn.meets(space, _promotable(turn)):
        options.append(Option("stand", "Only train Continentals"))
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


def _barracks(turn: Turn) -> Where:
    return among(turn.run.selected, "be one that you chose for this Rally") & _promotable(turn)


def _train_early(turn: Turn) -> Option | None:
    more_to_come = 0 < len(turn.run.selected) < turn.run.most
    return TRAIN if more_to_come and turn.finds(_barracks(turn)) else None


async def _train_continentals(turn: Turn) -> None:
    prompt = "You may turn Militia into Continentals in one space of this Rally that has a Fort."
    if not (space := await turn.space(prompt, _barracks(turn), "promote", done="Train none")):
        return
    most = min(turn.count(space, MILITIA), pieces.obtainable(turn, space, "continental"))
    n = await turn.number(
        "How many Militia become Continentals?", range(most, 0, -1), "promote", space
    )
    await pieces.remove(turn, MILITIA, n, space)
    await pieces.place(turn, space, CONTINENTAL, n, promised=True)
    tally, called_in = turn.run.tally, (space.id, MILITIA[0])
    tally[TRAIN.id] = n
    tally[called_in] -= min(n, tally[called_in])  # those who have yet to move are trained last


def _rally_where(turn: Turn) -> Where:
    welcome = Where("not be at Active Support", lambda _, space: turn.level(space) < ACTIVE_SUPPORT)
    useful = Where(
        "be one where you can place Militia, build a Fort or call in Militia",
        lambda _, s: _has_use(turn, _PATRIOT_LEVY, s),
    )
    return MAP & welcome & (useful | _promotable(turn)).said(useful.must)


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


def _gather_cost(turn: Turn, space: Space) -> int:
    reserves = (turn.board[other].kind == "indian_reserve" for other in turn.run.selected)
    return int(space.kind != "indian_reserve" or any(reserves))


GATHER = Activity(
    "op:gather",
    "Gather",
    "3.4.1",
    "Place War Parties or build Villages. At a Village you can place more, "
    "or call in War Parties to hide them.",
    "Choose a Province to Gather in.",
    where=lambda turn: (
        PROVINCE
        & Where(
            "not be at Active Support or Active Opposition", lambda _, s: abs(turn.level(s)) < 2
        )
        & Where(
            "be one where you can place War Parties, build a Village or call in War Parties",
            lambda _, s: _has_use(turn, _INDIAN_LEVY, s),
        )
    ),
    each=lambda turn, space: _levy_in(turn, _INDIAN_LEVY, space),
    cost=_gather_cost,
    terms=priced("Each Province costs 1 Resource. The first Indian Reserve is free."),
)
