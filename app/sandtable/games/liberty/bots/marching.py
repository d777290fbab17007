"""Which units each faction can spare for a move, and bringing them to a destination."""

from collections.abc import Iterable

from sandtable.coin.components import ACTIVE_OPPOSITION, ACTIVE_SUPPORT
from sandtable.coin.game import UNLIMITED
from sandtable.core.board import Space
from sandtable.games.liberty.actions import battle, british, moving
from sandtable.games.liberty.bots.draft import CommandDraft, in_pairs
from sandtable.games.liberty.bots.measures import could_build_village
from sandtable.games.liberty.bots.memory import Order
from sandtable.games.liberty.components import (
    ALLY_OF,
    BRITISH,
    FRENCH,
    INDIANS,
    PATRIOTS,
    PIECES_OF,
    UNITS_OF,
    WAR_PARTY,
)
from sandtable.games.liberty.state import REBELLION_CONTROL, british_pieces

Groups = dict[Space, list[str]]
"""The units that could come from each origin, in the order in which they would."""
_ALLIED_UNIT = {PATRIOTS: "french_regular", FRENCH: "continental"}


def royalist_slack(draft: CommandDraft, origin: Space) -> int:
    """How many Royalist pieces can leave a space before it loses British or gains Rebel Control."""
    lead = draft.lead(origin)
    return UNLIMITED if lead < 0 else lead - (draft.holder(origin) == BRITISH)


def rebel_slack(draft: CommandDraft, origin: Space) -> int:
    """How many Rebellion pieces can leave a space before it loses Rebellion Control."""
    lead = draft.lead(origin)
    return -lead - 1 if lead < 0 else UNLIMITED


def _all_but(draft: CommandDraft, origin: Space, kind: str, kept: int = 0) -> list[str]:
    there = draft.position.counts[origin.id][kind]
    return [kind] * min(draft.unmoved(origin, kind), there - kept) if there else []


def _british(draft: CommandDraft, origin: Space) -> list[str]:
    """8.4.3: keep Control, the last Tory and War Party, and a Regular to Reward Loyalty with."""
    row, held = draft.position.counts[origin.id], draft.holder(origin) == BRITISH
    needed = draft.level(origin) < ACTIVE_SUPPORT or british_pieces(row) == row["british_regular"]
    regulars = _all_but(draft, origin, "british_regular", held and needed)
    units = in_pairs(regulars, _all_but(draft, origin, "tory", 1))
    return units[: draft.lead(origin) - 1] if held else units


def with_common_cause(draft: CommandDraft, origin: Space, units: list[str]) -> list[str]:
    """A British group with War Parties for its Regulars that have no Tory, Active ones first."""
    allies = [kind for kind in reversed(WAR_PARTY) for _ in range(draft.unmoved(origin, kind))]
    allies = allies[: max(0, draft.count(origin, WAR_PARTY) - 1)]
    joined = units + allies[: units.count("british_regular") - units.count("tory")]
    return joined[: draft.lead(origin) - 1] if draft.holder(origin) == BRITISH else joined


def _ally_may_join(draft: CommandDraft) -> bool:
    if draft.limits.overland:
        return False
    return draft.purse(ALLY_OF[draft.faction]) >= battle.allys_price(draft)


def _patriots(draft: CommandDraft, origin: Space) -> list[str]:
    """8.5.4: keep Control, an Active unit at a Fort, and a unit where there is more to rouse."""
    row = draft.position.counts[origin.id]
    guard = rouser = ""
    if row["patriot_fort"]:
        guard = "militia_active" if row["militia_active"] else "continental"
    if draft.level(origin) > ACTIVE_OPPOSITION:
        rouser = "militia_underground" if row["militia_underground"] else guard
        rouser = rouser or ("militia_active" if row["militia_active"] else "continental")
    hidden = _all_but(draft, origin, "militia_underground", rouser == "militia_underground")
    active = _all_but(draft, origin, "militia_active", "militia_active" in (guard, rouser))
    continentals = _all_but(draft, origin, "continental", "continental" in (guard, rouser))
    french = _all_but(draft, origin, "french_regular")
    cubes = in_pairs(continentals, french if french and _ally_may_join(draft) else ())
    return (hidden + active + cubes)[: rebel_slack(draft, origin)]


def _french(draft: CommandDraft, origin: Space) -> list[str]:
    """8.6.5: keep Control."""
    escort = _all_but(draft, origin, "continental") if _ally_may_join(draft) else []
    units = in_pairs(_all_but(draft, origin, "french_regular"), escort)
    return units[: rebel_slack(draft, origin)]


def _indians(draft: CommandDraft, origin: Space) -> list[str]:
    """8.7.3: keep one at a Village and three for a new one, and give the Rebellion no Control."""
    units = [kind for kind in WAR_PARTY for _ in range(draft.unmoved(origin, kind))]
    kept = 3 if could_build_village(draft, origin) else draft.count(origin, ("village",)) > 0
    lead = draft.lead(origin)
    spare = min(draft.count(origin, WAR_PARTY) - kept, UNLIMITED if lead < 0 else lead)
    return units[: max(0, spare)]


_SPARE = {BRITISH: _british, PATRIOTS: _patriots, FRENCH: _french, INDIANS: _indians}


def _reach(draft: CommandDraft) -> moving.Reach:
    if draft.limits.overland or draft.faction in (PATRIOTS, INDIANS):
        return draft.board.neighbours
    if draft.faction == BRITISH:
        return british.march_reach(draft)
    known: dict[Space, Iterable[Space]] = {}

    def origins(space: Space) -> Iterable[Space]:
        """The Rebellion's ports are as they were when the space was first considered."""
        if space not in known:
            known[space] = moving.by_land_or_sea(draft, REBELLION_CONTROL)(space)
        return known[space]

    return origins


class Marchers:
    """The groups that are able to March, kept up to date as they go."""

    def __init__(self, draft: CommandDraft, only: Space | None = None) -> None:
        """With a single destination, no group that is out of its reach is worked out."""
        self._sketch = draft
        self._origins = _reach(draft)
        self.spare: Groups = {}
        occupied = moving.holding(draft, UNITS_OF[draft.faction])
        if not only and len(within := draft.limits.within or ()) == 1:
            only = draft.board.by_id.get(next(iter(within)))
        if only:
            occupied.intersection_update(self._origins(only))
        for origin in filter(occupied.__contains__, draft.board.spaces):
            self._count(origin)

    def _count(self, origin: Space) -> None:
        draft = self._sketch
        self.spare.pop(origin, None)
        if not (draft.count(origin, UNITS_OF[draft.faction]) and draft.in_reach(origin)):
            return
        if origin.adjacent and (units := _SPARE[draft.faction](draft, origin)):
            self.spare[origin] = units

    def to(self, space: Space) -> Groups:
        """The groups that could March to a space."""
        faction = self._sketch.faction
        if not self.spare or (faction == INDIANS and space.kind == "city"):
            return {}
        groups = {s: self.spare[s] for s in self._origins(space) if s in self.spare}
        if faction == FRENCH and not self._sketch.count(space, PIECES_OF[PATRIOTS]):
            return groups if any("continental" in units for units in groups.values()) else {}
        return groups

    def send(self, order: Order, origin: Space, units: list[str]) -> None:
        draft = self._sketch
        ally = _ALLIED_UNIT.get(draft.faction)
        joins = ally in units and not any(kind == ally for _, kind in order.moves)
        draft.send(order, origin, units)
        if joins:
            draft.charge_ally()
        for space in list(self.spare) if joins else ():
            self._count(space)
        self._count(origin)
        self._count(order.space)

    def bring(self, order: Order, groups: Groups, needed: int = UNLIMITED) -> None:
        """Move whole groups, the largest first, until the units `needed` or all have come."""
        groups = dict(groups)
        while groups and needed > 0:
            origin = largest(self._sketch, groups)
            needed -= len(groups[origin])
            self.send(order, origin, groups.pop(origin))


def largest(draft: CommandDraft, groups: Groups) -> Space:
    size = max(map(len, groups.values()))
    return draft.at_random([s for s, units in groups.items() if len(units) == size])


def strength(groups: Groups) -> int:
    return sum(map(len, groups.values()))


def bring_all(draft: CommandDraft, order: Order) -> None:
    """March with everything that can be spared (8.1.1)."""
    marchers = Marchers(draft, order.space)
    marchers.bring(order, marchers.to(order.space))
