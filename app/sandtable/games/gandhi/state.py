"""What follows from a position: States, Control, who is Active, stacking, Crisis (section 1)."""

from sandtable.coin.components import MARKERS
from sandtable.coin.game import UNLIMITED, CoinGame
from sandtable.coin.where import Where, not_of_kind, of_kind
from sandtable.core.board import Space
from sandtable.core.position import Position
from sandtable.games.gandhi.components import (
    ACTIVIST,
    BASE,
    CONGRESS,
    GUERRILLA,
    JAIL,
    LEAGUE,
    PROTEST_LIMITS,
    RAJ,
    RESTRAINT,
    REVOLUTIONARIES,
    SEPOY,
    UNITY,
)
from sandtable.games.gandhi.house_rules import ACTIVISTS_SHIELD, SEPOYS_SHIELD

_UNSTACKED = frozenset((*SEPOY, *ACTIVIST, *GUERRILLA))
_SHIELDS = (("sepoy", "troop", SEPOYS_SHIELD), ("congress_activist", "gandhi", ACTIVISTS_SHIELD))


def is_state(position: Position, space: Space) -> bool:
    return space.kind == "princely_state" or position.counts[space.id]["muslim_state"] > 0


def activists_are_active(position: Position, space: Space) -> bool:
    return space.kind == "railway" or position.counts[space.id]["protest"] > 0


def active_non_raj(position: Position, space: Space) -> int:
    """How many pieces that are not the Raj's are Active."""
    row = position.counts[space.id]
    always = row["gandhi"] + row["league_base"] + row["revolutionaries_base"]
    if row["protest"] or space.kind == "railway":
        always += row["congress_activist"] + row["league_activist"]
    return always + row["guerrilla_active"]


def raj_controls(position: Position, space: Space) -> bool:
    if space.kind in ("railway", "princely_state"):
        return False
    row = position.counts[space.id]
    cubes = row["troop"] + row["sepoy"]
    return cubes > 0 and not row["muslim_state"] and cubes > active_non_raj(position, space)


def exposed(position: Position, space: Space, faction: str) -> list[str]:
    """The kinds of Active adversary that an Operation or Special Activity could take now (1.4.4).

    There is at most one for each faction.
    """
    row, kinds = position.counts[space.id], []
    active = row["protest"] or space.kind == "railway"
    if faction != RAJ and (row["sepoy"] or row["troop"]):
        kinds.append("sepoy" if row["sepoy"] else "troop")
    if faction != CONGRESS:
        if active and row["congress_activist"]:
            kinds.append("congress_activist")
        elif row["gandhi"]:
            kinds.append("gandhi")
    if faction != LEAGUE:
        if active and row["league_activist"]:
            kinds.append("league_activist")
        elif row["league_base"] and not row["league_activist"]:
            kinds.append("league_base")
    if faction != REVOLUTIONARIES:
        if row["guerrilla_active"]:
            kinds.append("guerrilla_active")
        elif row["revolutionaries_base"] and not row["guerrilla_underground"]:
            kinds.append("revolutionaries_base")
    return kinds


def targets(game: CoinGame, position: Position, space: Space, faction: str) -> list[str]:
    """The `exposed` kinds, and any that a house rule has left without their shield."""
    kinds, row = exposed(position, space, faction), position.counts[space.id]
    if game.house.changed:
        for shield, behind, rule in _SHIELDS:
            if shield in kinds and row[behind] and not game.house[rule]:
                kinds.append(behind)
    return kinds


def room(position: Position, space: Space, kind: str) -> int:
    """Stacking (1.4.2), and where each marker can lie."""
    if kind in _UNSTACKED:
        return UNLIMITED
    row = position.counts[space.id]
    if kind in BASE:
        return space.slots - row["league_base"] - row["revolutionaries_base"]
    match kind:
        case "troop":
            most = 0 if is_state(position, space) else UNLIMITED
        case "protest":
            most = 1
        case "unrest":
            most = 0 if space.kind == "railway" else UNLIMITED
        case "strike":
            most = int(space.kind == "railway")
        case "muslim_state":
            most = int(space.kind == "province" and not row["troop"])
        case _:
            return UNLIMITED
    return most - row[kind]


def in_crisis(position: Position) -> bool:
    return position.tracks[UNITY] == position.tracks[RESTRAINT] == 1


def protests_on_map(game: CoinGame, position: Position) -> int:
    return game.forces["protest"] - position.counts[MARKERS]["protest"]


def protests_available(game: CoinGame, position: Position) -> int:
    """How many more Protests Restraint lets an Operation place (1.10)."""
    limit = min(game.forces["protest"], PROTEST_LIMITS[position.tracks[RESTRAINT]])
    return max(0, limit - protests_on_map(game, position))


def gandhis_place(position: Position) -> str:
    """The id of the space or box that he is in."""
    return next(place for place, row in position.counts.items() if row["gandhi"])


def gandhi_is_jailed(position: Position) -> bool:
    return position.counts[JAIL]["gandhi"] > 0


def gandhis_space(game: CoinGame, position: Position) -> Space | None:
    return game.board.by_id.get(gandhis_place(position))


CITY = of_kind("city", "be a City")
RAILWAY = of_kind("railway", "be a Railway")
NOT_RAILWAY = not_of_kind({"railway"}, "not be a Railway")
PROVINCE = Where(
    "be a Province",
    lambda position, s: s.kind == "province" and not position.counts[s.id]["muslim_state"],
)
STATE = Where("be a State", is_state)
PRINCELY_STATE = of_kind("princely_state", "be a Princely State")
MUSLIM = Where("be a Muslim space", lambda position, space: "muslim" in space.traits)
RAJ_CONTROL = Where("have Raj Control", raj_controls)
NO_RAJ_CONTROL = ~RAJ_CONTROL
