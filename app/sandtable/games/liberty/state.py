"""What follows from a position: Control, Blockades, stacking, Leaders' places (section 1)."""

from functools import lru_cache

from sandtable.coin.components import ACTIVE_SUPPORT, AVAILABLE
from sandtable.coin.game import UNLIMITED, CoinGame
from sandtable.coin.where import Where
from sandtable.core.board import Board, Space
from sandtable.core.position import Position
from sandtable.games.liberty.components import (
    BASE,
    BRITISH,
    CBC,
    FRENCH,
    INDIANS,
    KINDS,
    OUT_OF_PLAY,
    PATRIOTS,
    REBELLION,
    SUCCESSION,
    TREATY,
    UNITS_OF,
    WEST_INDIES,
)

_OVERSEAS = ("british_regular", "british_fort", "french_regular")
_GO_ANYWHERE = frozenset((*UNITS_OF[BRITISH], *UNITS_OF[PATRIOTS]))
"""On the map, nothing limits these."""


def british_pieces(row: dict[str, int]) -> int:
    return row["british_regular"] + row["tory"] + row["british_fort"]


def royalist_lead(position: Position, space: Space) -> int:
    """Royalist pieces less Rebellion pieces."""
    row = position.counts[space.id]
    british = row["british_regular"] + row["tory"] + row["british_fort"]
    indians = row["war_party_underground"] + row["war_party_active"] + row["village"]
    militia = row["militia_underground"] + row["militia_active"]
    rebels = militia + row["continental"] + row["patriot_fort"] + row["french_regular"]
    return british + indians - rebels


def control(position: Position, space: Space) -> str | None:
    lead = royalist_lead(position, space)
    if lead < 0:
        return REBELLION
    return BRITISH if lead and british_pieces(position.counts[space.id]) else None


def allied(position: Position) -> bool:
    """Whether the Treaty of Alliance has been played."""
    return position.tracks[TREATY] > 0


def blockaded(position: Position, space: Space) -> bool:
    return space.kind == "city" and position.counts[space.id]["blockade"] > 0


def squadrons(position: Position) -> int:
    return position.counts[WEST_INDIES]["blockade"]


def french_preparations(position: Position) -> int:
    return position.counts[AVAILABLE]["french_regular"] + squadrons(position) + position.tracks[CBC]


def room(position: Position, space: Space, kind: str) -> int:
    """Stacking (1.4.2), and what must wait for the Treaty."""
    if kind in _GO_ANYWHERE and space.id != WEST_INDIES:
        return UNLIMITED
    facts, row = KINDS[kind], position.counts[space.id]
    if kind == "blockade":
        fits = space.id == WEST_INDIES or (space.kind == "city" and allied(position))
    elif space.id == WEST_INDIES:
        crossing = kind in _OVERSEAS or (facts.leader and facts.faction in (BRITISH, FRENCH))
        fits = crossing and allied(position)
    elif facts.faction == FRENCH:
        fits = allied(position)
    else:
        fits = facts.faction != INDIANS or space.kind != "city"
    if not fits:
        return -row[kind]
    return space.slots - position.count(space.id, BASE) if facts.base else UNLIMITED


def leader_of(position: Position, faction: str) -> str:
    """The faction's current Leader, or nothing if a scenario gives it none."""
    retired = position.counts[OUT_OF_PLAY]
    for leader in SUCCESSION[faction]:
        if not retired[leader]:
            return leader
    return ""


def place_of(position: Position, leader: str) -> str:
    for place, row in position.counts.items():
        if row[leader]:
            return place
    raise KeyError(leader)


def leaders_space(game: CoinGame, position: Position, faction: str) -> Space | None:
    leader = leader_of(position, faction)
    return game.board.by_id.get(place_of(position, leader)) if leader else None


distances = lru_cache(maxsize=256)(Board.distances)


def _kind_of_space(must: str, *kinds: str) -> Where:
    return Where(
        must,
        lambda _, space: space.kind in kinds,
        lambda _, spaces: [space for space in spaces if space.kind in kinds],
    )


CITY = _kind_of_space("be a City", "city")
COLONY = _kind_of_space("be a Colony", "colony")
RESERVE = _kind_of_space("be an Indian Reserve", "indian_reserve")
PROVINCE = _kind_of_space("be a Province", "colony", "indian_reserve")
SETTLED = _kind_of_space("be a City or Colony", "city", "colony")
MAP = _kind_of_space("not be the West Indies", "city", "colony", "indian_reserve")
OVERSEAS = Where(
    "be the West Indies, after the Treaty",
    lambda position, s: s.id == WEST_INDIES and allied(position),
)
BRITISH_CONTROL = Where("have British Control", lambda p, space: control(p, space) == BRITISH)
REBELLION_CONTROL = Where("have Rebellion Control", lambda p, space: royalist_lead(p, space) < 0)
BELOW_ACTIVE_SUPPORT = Where(
    "not be at Active Support", lambda p, space: p.tracks[space.id] < ACTIVE_SUPPORT
)
BLOCKADED = Where("be Blockaded", blockaded)
UNBLOCKADED = Where("not be Blockaded", lambda p, space: not blockaded(p, space))
OPEN_CITY = CITY & UNBLOCKADED
