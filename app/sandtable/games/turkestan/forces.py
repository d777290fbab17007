"""Who stands where, and what follows from it: zones, stacking, reach and supply."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress

from sandtable.core.position import Position
from sandtable.games.turkestan import paths
from sandtable.games.turkestan.components import (
    KAUFMANN,
    KHANATES,
    OTHER,
    PERSIA,
    PERSIAN_FRIEND,
    RAILHEAD,
    RAILROAD,
    RUSSIA,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.paths import Hexes


def strength(data: TurkestanData, kinds: Iterable[str]) -> int:
    return sum(data.units[kind].strength for kind in kinds)


def may_mix(data: TurkestanData, sub: str, other: str) -> bool:
    """Only the Russian sub-commands share hexes (9.2, 14.1)."""
    return sub == other or (sub in data.russian and other in data.russian)


@lru_cache(maxsize=2048)
def out_of_bounds(data: TurkestanData, sub: str) -> Hexes:
    """The hexes that a sub-command may never enter (2.0, 22.2)."""
    closed = {at for owner, at in data.bases.items() if not may_mix(data, sub, owner)}
    if sub == PERSIA:
        away = paths.hexes_from(data, data.bases[sub])
        closed |= {*data.prizes, *(at for at in data.around if away[at] > data.subs[sub].range)}
    return frozenset(closed)


@lru_cache(maxsize=128)
def _subs_of(data: TurkestanData, side: str, persias_side: str) -> frozenset[str]:
    own = {sub for sub in data.subs if (sub in data.russian) == (side == RUSSIA)}
    return frozenset(own | {PERSIA} if side == persias_side else own - {PERSIA})


class Forces:
    """An index of a position's units. Call `refresh` with the hexes that have changed."""

    def __init__(self, data: TurkestanData, position: Position) -> None:
        self.data = data
        self.position = position
        self.units: dict[str, list[str]] = {}
        """By hex, a kind for each unit. Von Kaufmann is not among them."""
        self.kaufmann = ""
        self._zones: dict[str, Hexes] = {}
        self._held: dict[tuple[str, str], Hexes] = {}
        rows, vacant, land = position.counts.items(), position.vacant, data.around
        self.refresh(*[at for at, row in rows if row is not vacant and at in land])

    def refresh(self, *hexes: str) -> None:
        self._zones.clear()
        self._held.clear()
        for at in hexes:
            row, here = self.position.counts[at], []
            for kind in compress(row, row.values()):
                here += [kind] * row[kind]
            if KAUFMANN in here:
                here.remove(KAUFMANN)
                self.kaufmann = at
            if here:
                self.units[at] = here
            else:
                self.units.pop(at, None)

    def side_of(self, sub: str) -> str:
        if sub == PERSIA:
            return self.position.flags[PERSIAN_FRIEND]
        return RUSSIA if sub in self.data.russian else KHANATES

    def sub_at(self, at: str) -> str:
        """The sub-command in a hex, or one of the Russian ones there."""
        return self.data.units[self.units[at][0]].sub if at in self.units else ""

    def held_by(self, side: str) -> Hexes:
        key = side, self.side_of(PERSIA)  # which changes with no unit moving
        if key not in self._held:
            subs, units = _subs_of(self.data, *key), self.data.units
            held = [at for at, kinds in self.units.items() if units[kinds[0]].sub in subs]
            self._held[key] = frozenset(held)
        return self._held[key]

    def russians(self) -> list[str]:
        return sorted(at for at in self.units if self.sub_at(at) in self.data.russian)

    def stacks(self, sub: str) -> dict[str, list[str]]:
        """A sub-command's field units, by hex."""
        found: dict[str, list[str]] = {}
        units = self.data.units
        for at in sorted(self.units):
            for kind in self.units[at]:
                if (unit := units[kind]).sub == sub and unit.field:
                    found.setdefault(at, []).append(kind)
        return found

    def in_the_field(self, side: str) -> list[str]:
        """The hexes with a side's field units."""
        field = self.data.field_units
        return [at for at in self.held_by(side) if not field.isdisjoint(self.units[at])]

    def zones(self, side: str) -> Hexes:
        """The hexes in a side's zones of control (15.0)."""
        if side not in self._zones:
            self._zones[side] = frozenset().union(
                *(self.data.zone[at] for at in self.in_the_field(side))
            )
        return self._zones[side]

    def prizes(self, side: str) -> Hexes:
        """The fortresses and ports that a side controls."""
        flags = self.position.flags
        return frozenset([at for at in self.data.prizes if flags[at] == side])

    def room_for(self, sub: str, at: str) -> bool:
        return at not in self.units or may_mix(self.data, sub, self.sub_at(at))

    def closed_to(self, sub: str) -> Hexes:
        return out_of_bounds(self.data, sub) | self.held_by(OTHER[self.side_of(sub)])

    def reach(self, sub: str, origin: str, points: int) -> dict[str, int]:
        """The MP to each hex where a move may end."""
        enemy, built = OTHER[self.side_of(sub)], self.built if sub in self.data.russian else 0
        found = paths.reach(
            self.data,
            origin,
            points,
            self.closed_to(sub),
            self.zones(enemy),
            self.prizes(enemy),
            built,
        )
        return {at: cost for at, cost in found.items() if self.room_for(sub, at)}

    @property
    def built(self) -> int:
        return self.position.tracks[RAILHEAD] * self.position.tracks[RAILROAD]

    def supplied(self) -> Hexes:
        """The hexes in which a Russian unit is in supply (20.1, 26.4)."""
        enemies, zones, own = self.held_by(KHANATES), self.zones(KHANATES), self.prizes(RUSSIA)
        cut = enemies | self.prizes(KHANATES) | out_of_bounds(self.data, self.data.russian[0])
        found = paths.supplied(
            self.data, own | self.data.russian_bases, cut | (zones - self.held_by(RUSSIA))
        )
        return found | paths.supplied_by_rail(self.data, self.built, own, enemies | zones)

    def kaufmanns_refuge(self) -> str:
        """Where he must go if no Russian unit is with him (22.3), and otherwise nothing."""
        if not self.kaufmann or self.sub_at(self.kaufmann) in self.data.russian:
            return ""
        away = paths.hexes_from(self.data, self.kaufmann)
        to = min(self.russians(), key=away.__getitem__, default=self.data.bases["orenburg"])
        return "" if to == self.kaufmann else to

    def occupied_fortresses(self) -> int:
        return sum(self.sub_at(at) in self.data.russian for at in self.data.fortresses)


def without(kinds: Sequence[str], gone: Iterable[str]) -> list[str]:
    """What is left of a list of counters when one is taken for each that is `gone`."""
    left = list(kinds)
    for kind in gone:
        if kind in left:
            left.remove(kind)
    return left
