"""The Indian Commands (3.4) and Special Activities (4.4). Gather is in rally.py."""

from collections.abc import Iterable

from sandtable.coin.activity import Activity
from sandtable.coin.components import NEUTRAL, resources_of
from sandtable.coin.turn import ActionRun, Turn
from sandtable.coin.where import OPPOSITION, Where, adjacent_to, among, has
from sandtable.core.board import Space
from sandtable.core.decision import Option
from sandtable.games.liberty.actions import moving, skirmishes
from sandtable.games.liberty.actions.moving import Moved, Mover, Movers
from sandtable.games.liberty.components import (
    BRITISH,
    HIDDEN_MILITIA,
    HIDDEN_WAR_PARTY,
    INDIANS,
    MILITIA,
    PATRIOTS,
    REBEL_PIECE,
    REGULAR,
    TORY,
    VILLAGE,
    WAR_PARTY,
)
from sandtable.games.liberty.house_rules import PLUNDER_LIMITED
from sandtable.games.liberty.state import COLONY, PROVINCE, REBELLION_CONTROL, place_of
from sandtable.games.liberty.turn import activate, can_afford, charge, priced

MOST_RAIDS = 3
_FREE_MARCH_USED = "free march used"
_PLUNDERED = "plundered "

# March

_WATCHED = COLONY & REBELLION_CONTROL


def _from_reserves(turn: Turn, space: Space) -> bool:
    """Whether anyone could make the one March that costs nothing."""
    if turn.run.tally.get(_FREE_MARCH_USED):
        return False
    reserves = [other for other in turn.board.neighbours(space) if other.kind == "indian_reserve"]
    return bool(reserves and moving.ready(turn, reserves, WAR_PARTY))


def _marchers(turn: Turn, space: Space) -> Movers:
    def movers(moved: Moved) -> Iterable[Mover]:
        everyone = moving.ready(turn, turn.board.neighbours(space), WAR_PARTY)
        if turn.run.prepaid or any(turn.board[s].kind != "indian_reserve" for s, _ in moved):
            return everyone
        priced = [m._replace(cost=int(m.origin.kind != "indian_reserve")) for m in everyone]
        return [mover for mover in priced if turn.can_pay(mover.cost)]

    return movers


async def _march_to(turn: Turn, space: Space) -> None:
    watched, paid = turn.meets(space, _WATCHED), turn.run.paid
    moved = await moving.bring(turn, space, _marchers(turn, space), "War Parties")
    if not turn.run.prepaid and turn.run.paid == paid:
        turn.run.tally[_FREE_MARCH_USED] = 1
    if watched:
        moving.expose_groups(
            turn, space, moved, "war_party_underground", turn.count(space, MILITIA)
        )


MARCH = Activity(
    "op:march",
    "March",
    "3.4.2",
    "Move War Parties to adjacent Provinces.",
    "Choose a Province to March to.",
    where=lambda turn: (
        PROVINCE & moving.in_reach(turn, "be next to War Parties", WAR_PARTY, turn.board.neighbours)
    ),
    each=_march_to,
    cost=lambda turn, space: int(not _from_reserves(turn, space)),
    terms=priced(
        "Each destination costs 1 Resource. The first that is entered only from Reserves is free."
    ),
)


# Scout

_SCOUTS = has(REGULAR) & has(WAR_PARTY)


def _scouting_from(turn: Turn, space: Space) -> Where:
    needed = moving.anchor(turn)
    anchored = Where(
        "be your Leader's space", lambda _, origin: needed in ("", space.id, origin.id)
    )
    return PROVINCE & adjacent_to(space) & _SCOUTS & anchored


def _scout_where(turn: Turn) -> Where:
    camps = {camp for camp in turn.find(_SCOUTS) if turn.meets(camp, PROVINCE)}
    return PROVINCE & moving.can_come(
        turn,
        "be next to a Province with a War Party and a British Regular",
        lambda space: camps.intersection(turn.board.neighbours(space)),
    )


async def _scout_to(turn: Turn, space: Space) -> None:
    charge(turn, BRITISH)
    prompt = f"Choose the Province from which to Scout into {space.name}."
    origin = await turn.space(prompt, _scouting_from(turn, space), "origin", place=space)
    assert origin is not None

    def scouts(moved: Moved) -> int:
        return sum(moved[origin.id, kind] for kind in WAR_PARTY)

    moved = await moving.bring(
        turn,
        space,
        lambda moved: (
            *moving.ready(turn, [origin], (*WAR_PARTY, *REGULAR)),
            *moving.escorted(turn, moved, "british_regular", TORY),
        ),
        "at least a War Party and a Regular",
        may_stop=lambda moved: scouts(moved) and moved[origin.id, "british_regular"],
    )
    moving.expose(turn, space, "war_party_underground", moved[origin.id, "war_party_underground"])
    activate(turn, space, HIDDEN_MILITIA)
    await turn.settle()
    if skirmishes.ways(turn, skirmishes.BRITISH_SKIRMISH, space):
        yes, prompt = (
            Option("skirmish", "Skirmish"),
            f"Do you want the British Regulars to Skirmish in {space.name}?",
        )
        if await turn.confirm(prompt, yes, "No Skirmish", space):
            await skirmishes.strike_in(turn, skirmishes.BRITISH_SKIRMISH, space)


SCOUT = Activity(
    "op:scout",
    "Scout",
    "3.4.3",
    "Move War Parties and British cubes into one adjacent Province, "
    "and Activate its Militia. The Regulars may Skirmish.",
    "Choose the Province to Scout into.",
    where=_scout_where,
    each=_scout_to,
    cost=lambda turn, space: 1,
    terms=priced("It costs you 1 Resource, and the British 1."),
    most=lambda turn: 1,
    refused=lambda turn: (
        "The British must pay 1 Resource for a Scout, and they have none."
        * (not can_afford(turn, BRITISH))
    ),
)


# Raid

_HOSTILE = PROVINCE & OPPOSITION


def _raid_origins(turn: Turn, space: Space) -> tuple[Space, ...]:
    """Adjacent spaces, and Dragging Canoe's if only one Province lies between."""
    near = turn.board.neighbours(space)
    camp = turn.board.by_id.get(place_of(turn.position, "dragging_canoe"))
    if not camp or camp is space or camp in near:
        return near
    return (*near, camp) if any(s.kind != "city" and camp.id in s.adjacent for s in near) else near


def _raiders(turn: Turn, space: Space) -> Movers:
    origins = _raid_origins(turn, space)
    kinds = WAR_PARTY if turn.count(space, HIDDEN_WAR_PARTY) else HIDDEN_WAR_PARTY
    return lambda moved: [] if moved else moving.ready(turn, origins, kinds)


def _plundered_ahead(turn: Turn) -> list[str]:
    """The Province that was Plundered before its Raid, and so must be Raided next."""
    spaces = (note.removeprefix(_PLUNDERED) for note in turn.notes if note.startswith(_PLUNDERED))
    return [] if turn.run.free else [space for space in spaces if space not in turn.run.selected]


def _raidable(turn: Turn) -> Where:
    here = moving.in_place(
        turn, "have an Underground War Party", lambda turn, s: turn.count(s, HIDDEN_WAR_PARTY)
    )
    near = moving.can_come(
        turn,
        "be next to one that can move in",
        lambda space: {mover.origin for mover in _raiders(turn, space)(Moved())},
    )
    return _HOSTILE & (here | near)


def _raid_where(turn: Turn) -> Where:
    if ahead := _plundered_ahead(turn):
        return _raidable(turn) & among(ahead, "be the Colony that you have just Plundered")
    return _raidable(turn)


async def _raid_in(turn: Turn, space: Space) -> None:
    moved = await moving.bring(
        turn,
        space,
        _raiders(turn, space),
        "a War Party",
        may_stop=lambda moved: turn.count(space, HIDDEN_WAR_PARTY),
    )
    if any(kind in HIDDEN_WAR_PARTY for _, kind in moved):
        moving.expose(turn, space, "war_party_underground", 1)
    else:
        activate(turn, space, HIDDEN_WAR_PARTY, 1)
    turn.put(space, "raid")
    turn.shift(space, NEUTRAL)


RAID = Activity(
    "op:raid",
    "Raid",
    "3.4.4",
    "In up to 3 Provinces with Opposition, Activate a War Party to shift a level toward Neutral.",
    "Choose a Province to Raid.",
    where=_raid_where,
    each=_raid_in,
    cost=lambda turn, space: 1,
    terms=priced("Choose up to 3 Provinces. Each costs 1 Resource."),
    most=lambda turn: MOST_RAIDS,
    owed=_plundered_ahead,
)


# Special Activities

_TRADING_POSTS = has(VILLAGE) & has(HIDDEN_WAR_PARTY)
_OUTNUMBERED = COLONY & Where(
    "have more War Parties than Rebellion pieces",
    lambda p, s: (own := p.count(s.id, WAR_PARTY)) and own > p.count(s.id, REBEL_PIECE),
)


async def _trade_in(turn: Turn, space: Space) -> None:
    tracks = turn.position.tracks
    most = min(tracks[resources_of(BRITISH)], 50 - tracks[resources_of(INDIANS)])
    british = turn.for_faction(BRITISH, ActionRun("sa:trade", "Trade", "4.4.1"))
    prompt = (
        "The Indians ask to Trade. How many Resources do you give them? If you give none, "
        "they still gain 1."
    )
    gift = await british.number(prompt, range(most + 1), "offer", space)
    activate(turn, space, HIDDEN_WAR_PARTY, 1)
    turn.earn(BRITISH, -gift)
    turn.earn(INDIANS, gift or 1)


TRADE = Activity(
    "sa:trade",
    "Trade",
    "4.4.1",
    "At a Village, Activate a War Party. You gain the Resources that the British offer, "
    "or 1 if they offer none.",
    "Choose a Province to Trade in.",
    where=lambda turn: _TRADING_POSTS,
    each=_trade_in,
    earns=lambda turn: True,
    terms=lambda turn: "Choose 1 Province.",
    most=lambda turn: 1,
)

WAR_PATH = skirmishes.activity(
    skirmishes.WAR_PATH,
    "4.4.2",
    "Underground War Parties remove a Rebellion unit. If you give up one, they remove two, "
    "or a Fort that has no units.",
    apart_from=(),
)


def _loot(turn: Turn, space: Space) -> int:
    if not turn.game.house[PLUNDER_LIMITED]:
        return space.value
    return min(space.value, turn.position.tracks[resources_of(PATRIOTS)])


def _plunder_where(turn: Turn) -> Where:
    raid = turn.run.operation
    raided = raid.selected if raid and raid.source == RAID.id else []
    may_add = not turn.run.free and (raid is None or not raid.over) and len(raided) < MOST_RAIDS

    def raid_can_follow(space: Space) -> object:
        """Whether a Raid could still be made and paid for once a War Party has gone home."""
        spare = turn.count(space, WAR_PARTY) > 1 and turn.count(space, HIDDEN_WAR_PARTY)
        reinforced = moving.ready(turn, turn.board.neighbours(space), HIDDEN_WAR_PARTY)
        funds = turn.position.tracks[resources_of(INDIANS)] + _loot(turn, space)
        return may_add and funds and turn.level(space) < 0 and (spare or reinforced)

    return _OUTNUMBERED & Where(
        "be one that you have Raided this turn, or can Raid next",
        lambda _, s: s.id in raided or raid_can_follow(s),
    )


async def _plunder_in(turn: Turn, space: Space) -> None:
    loot = _loot(turn, space)
    turn.earn(PATRIOTS, -loot)
    turn.earn(INDIANS, loot)
    turn.take(space, ("war_party_active", "war_party_underground"), 1)
    turn.notes.add(_PLUNDERED + space.id)


PLUNDER = Activity(
    "sa:plunder",
    "Plunder",
    "4.4.3",
    "In a Colony that you Raid, take as many Patriot Resources as its Population. "
    "Then remove one of your War Parties.",
    "Choose a Colony to Plunder.",
    where=_plunder_where,
    each=_plunder_in,
    earns=lambda turn: True,
    terms=lambda turn: "Choose 1 Colony.",
    most=lambda turn: 1,
    goes_with=("op:raid",),
)
