"""The British Commands (3.2) and Special Activities (4.2)."""

from collections.abc import Iterator
from functools import lru_cache

from sandtable.coin import pieces
from sandtable.coin.activity import Activity
from sandtable.coin.components import ACTIVE_OPPOSITION
from sandtable.coin.turn import Turn
from sandtable.coin.where import Where, adjacent_to, among, has
from sandtable.core.board import Board, Space
from sandtable.core.decision import Option
from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.liberty.actions import battle, moving, skirmishes, support_shifts
from sandtable.games.liberty.actions.battle import COMMON_CAUSE
from sandtable.games.liberty.actions.moving import Moved, Mover, Movers, Reach
from sandtable.games.liberty.actions.support_shifts import REWARD_LOYALTY
from sandtable.games.liberty.components import (
    BRITISH,
    BRITISH_CUBE,
    BRITISH_FORT,
    FNI,
    HIDDEN_MILITIA,
    PATRIOT_FORT,
    PIECES_OF,
    REBEL_UNIT,
    REGULAR,
    TORY,
    WAR_PARTY,
    WEST_INDIES,
)
from sandtable.games.liberty.state import (
    BRITISH_CONTROL,
    MAP,
    OPEN_CITY,
    UNBLOCKADED,
    allied,
    blockaded,
)
from sandtable.games.liberty.turn import activate, leads, lower_fni, placeable, priced

REGULARS_LANDED = "regulars_landed"
"""In a Muster's tally once its one space for Regulars is used."""

# Muster


@lru_cache(maxsize=256)
def _ports(board: Board, space: Space) -> tuple[Space, ...]:
    """A City is its own port, and a Colony has those that it is next to."""
    near = board.neighbours(space) if space.kind == "colony" else (space,)
    return tuple(port for port in near if port.kind == "city")


def is_landing(turn: Turn, space: Space) -> bool:
    """Whether this Muster's Regulars could be placed in a space."""
    if turn.run.tally.get(REGULARS_LANDED):
        return False
    position = turn.position
    if space.id == WEST_INDIES:
        return allied(position)
    ports = _ports(turn.board, space)
    if ports and position.tracks[FNI]:
        return not all(blockaded(position, port) for port in ports)
    return bool(ports)


def tories_allowed(turn: Turn, space: Space) -> int:
    counts, level = turn.position.counts, turn.position.tracks[space.id]
    if space.kind in ("city", "colony") and level > ACTIVE_OPPOSITION:
        for near in (space.id, *space.adjacent):
            if counts[near]["british_regular"] or counts[near]["british_fort"]:
                return 1 if level < 0 else 2
    return 0


def _can_fortify(turn: Turn, space: Space) -> bool:
    return turn.count(space, BRITISH_CUBE) >= 3 and pieces.can_place(turn, space, BRITISH_FORT)


def _can_reward(turn: Turn, space: Space) -> bool:
    return turn.meets(space, REWARD_LOYALTY.where) and bool(
        support_shifts.next_step(turn, REWARD_LOYALTY, space)
    )


def _can_improve(turn: Turn, space: Space) -> bool:
    """A Fort takes 3 cubes, and Reward Loyalty 2."""
    has_cubes = turn.count(space, BRITISH_CUBE) >= 2
    return has_cubes and (_can_fortify(turn, space) or _can_reward(turn, space))


def _muster_where(turn: Turn) -> Where:
    def useful(_: Position, space: Space) -> object:
        return (
            (is_landing(turn, space) and turn.can_put(space, "british_regular"))
            or (tories_allowed(turn, space) and pieces.can_place(turn, space, TORY))
            or _can_improve(turn, space)
        )

    return Where(
        "have Regulars or a British Fort in or next to it, because no Regulars can land there now",
        lambda _, space: is_landing(turn, space) or tories_allowed(turn, space),
    ).explained_by(
        Where(
            "be a City or Colony, or the West Indies once the Treaty is played",
            lambda _, space: is_landing(turn, space) or space.kind in ("city", "colony"),
        ),
        Where(
            "not be at Active Opposition, because no Regulars can land there now",
            lambda _, space: is_landing(turn, space) or turn.level(space) > ACTIVE_OPPOSITION,
        ),
    ) & Where(
        "be one where you have a piece to place, a Fort to build or Loyalty to Reward", useful
    )


def _tories(turn: Turn, space: Space) -> int:
    return placeable(turn, space, "tory", tories_allowed(turn, space))


async def _muster_in(turn: Turn, space: Space) -> None:
    idle = turn.table.work_out(lambda: not _can_improve(turn, space))
    if is_landing(turn, space):
        most = min(6, turn.can_put(space, "british_regular"))
        fewest = int(idle and most > 0 and not _tories(turn, space))
        prompt = (
            f"How many Regulars land {turn.game.at(space)}? They can land in only one space of "
            "this Muster."
        )
        landed = await turn.number(prompt, range(most, fewest - 1, -1), "regulars", space)
        turn.run.tally[REGULARS_LANDED] = landed or not tories_allowed(turn, space)
        turn.put(space, "british_regular", landed)
        idle = idle and not landed
    if tories := _tories(turn, space):
        prompt = f"How many Tories do you place {turn.game.at(space)}?"
        n = await turn.number(prompt, range(tories, idle - 1, -1), "tories", space)
        await pieces.place(turn, space, TORY, n, promised=True)


async def _fortify_or_reward(turn: Turn) -> None:
    where = among(turn.run.selected, "be one that you chose for this Muster") & Where(
        "be one where you can build a Fort or Reward Loyalty",
        lambda _, space: _can_improve(turn, space),
    )
    prompt = "You may build a Fort or Reward Loyalty in one of the spaces of this Muster."
    if not (space := await turn.space(prompt, where, "improve", done="Neither")):
        return
    options = []
    if _can_reward(turn, space) and (step := support_shifts.next_step(turn, REWARD_LOYALTY, space)):
        options.append(Option("reward", "Reward Loyalty", cost=step.cost, note=f"{step.label}."))
    if _can_fortify(turn, space):
        options.append(Option("fort", "Trade 3 cubes for a Fort", piece="british_fort"))
    prompt = f"Choose what to do {turn.game.at(space)}."
    if (
        await turn.ask("choice", prompt, options, "improve", place=space, always=True)
    ).id == "reward":
        await support_shifts.buy(turn, REWARD_LOYALTY, space)
    else:
        await pieces.remove(turn, BRITISH_CUBE, 3, space)
        await pieces.place(turn, space, BRITISH_FORT, promised=True)


MUSTER = Activity(
    "op:muster",
    "Muster",
    "3.2.1",
    "Land up to 6 Regulars in one space, and place Tories. Then build a Fort or Reward Loyalty.",
    "Choose a space to Muster in.",
    where=_muster_where,
    each=_muster_in,
    cost=lambda turn, space: 1,
    terms=priced("Each space costs 1 Resource."),
    closing=_fortify_or_reward,
)


# Garrison


_LINES_OPEN = has(REGULAR) & MAP & UNBLOCKADED
"""Where a Garrison can draw Regulars from."""


def _garrison_movers(turn: Turn, city: Space) -> Movers:
    origins = [space for space in turn.find(_LINES_OPEN) if space is not city]
    return lambda moved: moving.ready(turn, origins, REGULAR)


def _flush_out(turn: Turn, space: Space, cubes: int = 0) -> None:
    activate(turn, space, HIDDEN_MILITIA, (cubes + turn.count(space, BRITISH_CUBE)) // 3)


def _finds_militia(turn: Turn, space: Space) -> bool:
    return turn.count(space, BRITISH_CUBE) >= 3 and turn.count(space, HIDDEN_MILITIA) > 0


_DISPLACEABLE = OPEN_CITY & BRITISH_CONTROL & ~has(PATRIOT_FORT) & has(REBEL_UNIT)


def _garrison_has_work(turn: Turn, city: Space) -> bool:
    return _finds_militia(turn, city) or turn.meets(city, _DISPLACEABLE)


def _garrison_where(turn: Turn) -> Where:
    origins = moving.holding(turn, REGULAR).intersection(turn.find(_LINES_OPEN))
    return OPEN_CITY & (
        moving.can_come(turn, "be one that Regulars can move to", lambda city: origins - {city})
        | moving.in_place(turn, "have Rebellion units to Activate or drive out", _garrison_has_work)
    )


async def _garrison_in(turn: Turn, city: Space) -> None:
    await moving.bring(
        turn,
        city,
        _garrison_movers(turn, city),
        "Regulars from anywhere",
        may_stop=lambda moved: moved or _garrison_has_work(turn, city),
    )


async def _clear_the_cities(turn: Turn) -> None:
    if not turn.run.selected:
        return
    cities = turn.run.selected if turn.run.most == 1 else [city.id for city in turn.game.cities]
    covered = among(cities, "be the City that you chose for this Garrison") & OPEN_CITY
    for city in turn.find(covered):
        _flush_out(turn, city)
    prompt = "You may drive all Rebellion units out of one City."
    if not (
        city_to_clear := await turn.space(
            prompt, covered & _DISPLACEABLE, "displace", done="Drive none out"
        )
    ):
        return
    prompt = f"Choose where the Rebellion units in {city_to_clear.name} go."
    to = await turn.space(
        prompt, adjacent_to(city_to_clear), "destination", pieces=REBEL_UNIT, place=city_to_clear
    )
    assert to is not None
    turn.take(city_to_clear, REBEL_UNIT, to=to.id)


GARRISON = Activity(
    "op:garrison",
    "Garrison",
    "3.2.2",
    "Move Regulars from anywhere to Cities and Activate Militia there. "
    "Then drive the Rebellion out of one City.",
    "Choose a City to Garrison.",
    where=_garrison_where,
    each=_garrison_in,
    cost=lambda turn, city: 0 if turn.run.selected else 2,
    terms=priced("It costs 2 Resources, however many Cities you choose."),
    closing=_clear_the_cities,
    refused=lambda turn: (
        "You cannot Garrison while there are 3 Blockades (French Naval Intervention is at 3)."
        * (turn.position.tracks[FNI] == 3)
    ),
)


# March


def march_reach(turn: Turn) -> Reach:
    """Nobody sails to a Province beside a Blockaded City, even by way of an open one (1.9)."""
    by_sea, by_land = moving.by_land_or_sea(turn, UNBLOCKADED), turn.board.neighbours
    if not turn.position.tracks[FNI]:
        return by_sea
    closed = {city.id for city in turn.game.cities if blockaded(turn.position, city)}
    return lambda space: by_sea(space) if closed.isdisjoint(space.adjacent) else by_land(space)


def _marchers(turn: Turn, space: Space) -> Movers:
    origins = march_reach(turn)(space)
    allies = COMMON_CAUSE in turn.notes and space.kind != "city"

    def movers(moved: Moved) -> Iterator[Mover]:
        yield from moving.ready(turn, origins, REGULAR)
        for mover in moving.escorted(turn, moved, "british_regular", (*TORY, *WAR_PARTY)):
            if mover.kind in TORY or (allies and mover.origin.id in space.adjacent):
                yield mover

    return movers


async def _march_to(turn: Turn, space: Space) -> None:
    moved = await moving.bring(
        turn,
        space,
        _marchers(turn, space),
        "Regulars, each with up to one Tory,",
        may_stop=lambda moved: moved or _finds_militia(turn, space),
    )
    came = {kind: sum(n for (_, each), n in moved.items() if each == kind) for kind in WAR_PARTY}
    moving.expose(turn, space, "war_party_underground", came["war_party_underground"])
    _flush_out(turn, space, sum(came.values()))


MARCH = Activity(
    "op:march",
    "March",
    "3.2.3",
    "Move Regulars and Tories to adjacent spaces, "
    "or by sea between Cities that have no Blockade. Then Activate Militia.",
    "Choose a space to March to.",
    where=lambda turn: (
        MAP
        & (
            moving.in_reach(turn, "be one that your Regulars can reach", REGULAR, march_reach(turn))
            | moving.in_place(
                turn, "have Underground Militia that your cubes can Activate", _finds_militia
            )
        )
    ),
    each=_march_to,
    cost=lambda turn, space: 1,
    terms=priced("Each destination costs 1 Resource."),
)

BATTLE = battle.command(
    BRITISH,
    "3.2.4",
    "Fight the Rebellion in spaces where you both have pieces. Indians there fight on your side.",
)


# Special Activities


async def howe_sails(turn: Turn) -> None:
    if leads(turn, "howe") and turn.position.tracks[FNI]:
        turn.say("Howe lifts a Blockade before each British Special Activity.", rule="1.10")
        await lower_fni(turn)


async def _make_common_cause(turn: Turn) -> None:
    await howe_sails(turn)
    turn.notes.add(COMMON_CAUSE)
    turn.say("War Parties may serve as Tories in this March or Battle.", rule="4.2.1")


_BESIDE_WAR_PARTIES = has(PIECES_OF[BRITISH]) & has(WAR_PARTY)


def _no_common_cause(turn: Turn) -> str:
    if turn.run.operation and turn.run.operation.over:
        return "Common Cause must come before the March or Battle that it helps."
    if not turn.finds(_BESIDE_WAR_PARTIES):
        return "No space has both British pieces and War Parties."
    return ""


COMMON_CAUSE_ACTIVITY = Activity(
    "sa:common_cause",
    "Common Cause",
    "4.2.1",
    "Use War Parties as Tories in a March or Battle.",
    opening=_make_common_cause,
    goes_with=("op:march", "op:battle"),
    refused=_no_common_cause,
)

SKIRMISH = skirmishes.activity(
    skirmishes.BRITISH_SKIRMISH,
    "4.2.2",
    "Regulars remove a Rebellion cube or Active Militia. If you give up a Regular, "
    "they remove two, or a Fort.",
    apart_from=("op:battle", "op:garrison", "op:muster"),
    opening=howe_sails,
)


async def _press_at_sea(turn: Turn) -> None:
    await howe_sails(turn)
    if turn.position.tracks[FNI]:
        await lower_fni(turn)
    else:
        gain = await turn.roll(
            "for the Resources that Naval Pressure brings",
            lambda n: f"Naval Pressure brings the British {counted(n, 'Resource')}",
            sides=3,
        )
        turn.earn(BRITISH, gain)


NAVAL_PRESSURE = Activity(
    "sa:naval_pressure",
    "Naval Pressure",
    "4.2.3",
    "Lift a Blockade or, if there is none, gain 1 to 3 Resources.",
    opening=_press_at_sea,
    earns=lambda turn: turn.position.tracks[FNI] <= leads(turn, "howe"),
)
