"""What each sub-command is making for."""

from collections.abc import Iterable

from sandtable.games.turkestan.components import CAUCASUS, KHANS, OTHER, RAILROAD, RUSSIA
from sandtable.games.turkestan.data import BASES, ROUTE
from sandtable.games.turkestan.forces import Forces, strength
from sandtable.games.turkestan.outfitting import HOMES
from sandtable.games.turkestan.paths import hexes_from, points_to


def gap(at: str, others: Iterable[str]) -> int:
    """How many hexes off the nearest of some others is."""
    return min(map(hexes_from(at).__getitem__, others), default=99)


def power(forces: Forces, sub: str) -> int:
    return sum(map(strength, forces.stacks(sub).values()))


def strongest(forces: Forces, sub: str) -> str:
    """The hex of its strongest stack, if it has one."""
    stacks = forces.stacks(sub)
    return max(stacks, key=lambda at: strength(stacks[at]), default="")


def building(forces: Forces) -> bool:
    return bool(forces.position.tracks[RAILROAD]) and forces.built < len(ROUTE)


def goal(forces: Forces, sub: str) -> str:
    side = forces.side_of(sub)
    if sub in KHANS and (own := sorted(forces.prizes(side).intersection(HOMES[sub]))):
        russians = forces.in_the_field(RUSSIA)
        return min(own, key=lambda at: gap(at, russians))
    prizes = forces.prizes(OTHER[side])
    if sub == CAUCASUS and building(forces) and (ahead := [at for at in ROUTE if at in prizes]):
        return ahead[0]
    start = strongest(forces, sub) or BASES.get(sub) or HOMES[sub][0]
    return min(sorted(prizes), key=lambda at: points_to(at)[start], default=start)
