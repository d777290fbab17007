"""What each sub-command is making for."""

from collections.abc import Iterable

from sandtable.games.turkestan.components import CAUCASUS, OTHER, RAILROAD, RUSSIA
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, strength
from sandtable.games.turkestan.paths import hexes_from, points_to


def gap(data: TurkestanData, at: str, others: Iterable[str]) -> int:
    """How many hexes off the nearest of some others is."""
    return min(map(hexes_from(data, at).__getitem__, others), default=99)


def power(forces: Forces, sub: str) -> int:
    return sum(strength(forces.data, each) for each in forces.stacks(sub).values())


def strongest(forces: Forces, sub: str) -> str:
    """The hex of its strongest stack, if it has one."""
    stacks = forces.stacks(sub)
    return max(stacks, key=lambda at: strength(forces.data, stacks[at]), default="")


def building(forces: Forces) -> bool:
    return bool(forces.position.tracks[RAILROAD]) and forces.built < len(forces.data.route)


def goal(forces: Forces, sub: str) -> str:
    data = forces.data
    side = forces.side_of(sub)
    if sub in data.khans and (own := sorted(forces.prizes(side).intersection(data.homes[sub]))):
        russians = forces.in_the_field(RUSSIA)
        return min(own, key=lambda at: gap(data, at, russians))
    prizes = forces.prizes(OTHER[side])
    if (
        sub == CAUCASUS
        and building(forces)
        and (ahead := [at for at in data.route if at in prizes])
    ):
        return ahead[0]
    start = strongest(forces, sub) or data.bases.get(sub) or data.homes[sub][0]
    return min(sorted(prizes), key=lambda at: points_to(data, at)[start], default=start)
