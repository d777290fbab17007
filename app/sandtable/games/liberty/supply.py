"""The Supply Phase (6.2) and Desertion (6.6), which Events also call for."""

from sandtable.coin import pieces
from sandtable.coin.activity import OperationAndSpecial
from sandtable.coin.components import ACTIVE_OPPOSITION, PieceGroup
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import Where, among, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.core.wording import capital
from sandtable.games.liberty.actions import french
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_FORT,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    INDIANS,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    TORY,
    UNITS_OF,
    VILLAGE,
    WEST_INDIES,
)
from sandtable.games.liberty.state import (
    BRITISH_CONTROL,
    CITY,
    MAP,
    REBELLION_CONTROL,
    RESERVE,
    SETTLED,
    distances,
)

_REBEL_SUPPLY = has(PATRIOT_FORT) | (SETTLED & REBELLION_CONTROL)
SUPPLIED = {
    BRITISH: has(BRITISH_FORT) | (CITY & BRITISH_CONTROL),
    PATRIOTS: _REBEL_SUPPLY,
    FRENCH: _REBEL_SUPPLY,
    INDIANS: has(VILLAGE) | RESERVE,
}
_HAVENS = {FRENCH: PATRIOT_FORT, INDIANS: VILLAGE}
_PAY = Option("pay", "Pay to keep them there", cost=1)
_LIVE_OFF_THE_LAND = Option("shift", "Live off the land: shift toward Opposition")
_BARRED = (
    _PAY._replace(note="You have no Resources left."),
    _LIVE_OFF_THE_LAND._replace(note="This space cannot shift any further toward Opposition."),
)


def _nearest(turn: Turn, space: Space, haven: PieceGroup) -> Where:
    away = distances(turn.board, space)
    havens = {s.id: away[s.id] for s in turn.find(has(haven) & MAP) if s.id in away}
    least = min(havens.values(), default=0)
    return among(
        [s for s, far in havens.items() if far == least], f"be the nearest with {haven.some(1)}"
    )


def _remedies(turn: Turn, space: Space) -> list[Option]:
    """What a faction may do about units that are out of supply. Choose what to do about it."""
    options = [_PAY] if turn.can_pay(1) else []
    if turn.faction == BRITISH:
        if turn.can_shift(space, ACTIVE_OPPOSITION):
            options.append(_LIVE_OFF_THE_LAND)
        return [*options, Option("remove", "Remove the cubes")]
    if turn.faction == PATRIOTS:
        return [*options, Option("remove", "Remove half of them")]
    if turn.find(_nearest(turn, space, _HAVENS[turn.faction])):
        return [*options, Option("move", f"Move to the nearest {_HAVENS[turn.faction].name}")]
    return [*options, Option("remove", "Remove them")]


async def _supply_one(turn: Turn, space: Space) -> None:
    units = UNITS_OF[turn.faction]
    prompt = f"Your {units.plural} in {space.name} are out of supply."
    remedies, usual = _remedies(turn, space), _BARRED[: 1 + (turn.faction == BRITISH)]
    chosen = await turn.ask(
        "choice",
        prompt,
        remedies,
        "supply",
        place=space,
        barred=lambda: [each for each in usual if all(each.id != r.id for r in remedies)],
        order=[each.id for each in usual],
    )
    way = chosen.id
    if way == "pay":
        turn.say(
            f"{capital(turn.game.names[turn.faction])} pay to supply their units in {space.name}.",
            space,
            "6.2.1",
        )
        turn.pay(1, space)
    elif way == "shift":
        turn.shift(space, ACTIVE_OPPOSITION)
    elif way == "move":
        where = _nearest(turn, space, _HAVENS[turn.faction])
        haven = await turn.space("Choose where they go.", where, "haven", pieces=units, place=space)
        assert haven is not None
        turn.take(space, units, to=haven.id)
    elif turn.faction == PATRIOTS:
        await pieces.remove(turn, units, turn.count(space, units) // 2, space)
    else:
        turn.take(space, units)
    await turn.settle()


async def _supply(turn: Turn) -> None:
    units, fewest = UNITS_OF[turn.faction], 2 if turn.faction == PATRIOTS else 1
    if turn.faction == INDIANS and not turn.find(has(VILLAGE)):
        room = Where("have room for a Village", lambda _, space: turn.can_put(space, "village"))
        prompt = "You have no Village on the map, so place one in an Indian Reserve."
        if site := await turn.space(prompt, RESERVE & room, "place", pieces=VILLAGE):
            turn.put(site, "village")
    short = [
        s.id
        for s in turn.find(has(units) & MAP & ~SUPPLIED[turn.faction])
        if turn.count(s, units) >= fewest
    ]
    if short:
        turn.announce()
    while short:
        prompt = "Choose the next space that is out of supply."
        space = await turn.space(prompt, among(short, "be out of supply"), "unsupplied")
        assert space is not None
        short.remove(space.id)
        await _supply_one(turn, space)


async def _west_indies(turn: Turn) -> None:
    """After the Battle, each side pays 1 if it leaves any Regulars there."""
    units = UNITS_OF[turn.faction]
    if not (there := turn.count(turn.board[WEST_INDIES], units)):
        return
    numbers = range(there, -1, -1) if turn.can_pay(1) else [0]
    options = [Option(str(n), str(n), cost=int(n > 0)) for n in numbers]
    prompt = (
        "How many Regulars stay in the West Indies? It costs 1 Resource to keep any. "
        "The rest become Available."
    )
    staying = int(
        (await turn.ask("number", prompt, options, "west_indies", place=turn.board[WEST_INDIES])).id
    )
    turn.announce()
    turn.pay(int(staying > 0), turn.board[WEST_INDIES])
    turn.take(turn.board[WEST_INDIES], units, there - staying)
    await turn.settle()


async def supply_phase(turn: Turn) -> None:
    def by(faction: str, title: str, rule: str) -> Turn:
        return turn.for_faction(faction, ActionRun("phase:supply", title, rule))

    turn.announce()
    for faction in (BRITISH, PATRIOTS, FRENCH, INDIANS):
        await _supply(by(faction, "Supply", "6.2.1"))
    if turn.count(turn.board[WEST_INDIES], FRENCH_REGULAR) and turn.count(
        turn.board[WEST_INDIES], PIECES_OF[BRITISH]
    ):
        await OperationAndSpecial(by(FRENCH, "West Indies", "6.2.2"), (), free=True).carry_out(
            french.BATTLE, turn.board[WEST_INDIES]
        )
    for faction in (FRENCH, BRITISH):
        await _west_indies(by(faction, "West Indies", "6.2.2"))


def on_map(turn: Turn, kinds: PieceGroup) -> int:
    return sum(turn.count(space, kinds) for space in turn.find(has(kinds) & MAP))


async def _desert(
    turn: Turn, groups: tuple[PieceGroup, ...], first: str, rest: str, rule: str
) -> None:
    """One in five of each group goes. A rival picks the first of each, and the owner the rest."""
    run = ActionRun("desertion", "Desertion", rule)
    leaving = [(group, on_map(turn, group) // 5) for group in groups]
    for group, n in leaving:
        await pieces.remove(turn.for_faction(first, run), group, min(n, 1), MAP)
    for group, n in leaving:
        await pieces.remove(turn.for_faction(rest, run), group, n - 1, MAP)
    await turn.settle()


async def patriots_desert(turn: Turn) -> None:
    await _desert(turn, (MILITIA, CONTINENTAL), INDIANS, PATRIOTS, "6.6.1")


async def tories_desert(turn: Turn) -> None:
    await _desert(turn, (TORY,), FRENCH, BRITISH, "6.6.2")
