"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from sandtable.core.position import Position
from sandtable.games.turkestan import victory
from sandtable.games.turkestan.components import (
    FACTIONS,
    HAND,
    INDEX,
    LAST_TURN,
    OP,
    PHASE,
    PHASES,
    POOL,
    RAILHEAD,
    RUSSIA,
    TURN,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.paths import points_to

_ORDER = list(PHASES)
_PULL = (1.0, 1.0, 0.8, 0.7, 0.65, 0.55, 0.42, 0.36, 0.32, 0.27, 0.2, 0.16, 0.13, 0.1, 0.07, 0.04)
"""How much of a stack's strength bears on a place, by the MP between them."""
_NEAR = 5


def stage(position: Position) -> tuple[float, ...]:
    """Seven turns before the last, two before it, and the very end."""
    tracks, phase = position.tracks, _ORDER.index(position.flags[PHASE])
    pool = sum(position.counts[POOL].values())
    of_this = 1.0 if phase < _ORDER.index("operations") else min(pool, 10) / 10
    left = tracks[LAST_TURN] - tracks[TURN] + of_this
    early, late = min(1, max(0, (left - 2) / 6)), max(0, 1 - left / 2)
    return early, 1 - early - late, late


def features(data: TurkestanData, position: Position) -> dict[str, float]:
    tracks, forces = position.tracks, Forces(data, position)
    parts, phase = victory.parts(data, position), _ORDER.index(position.flags[PHASE])
    lead = sum(parts.values()) - victory.target(position)
    pool = [data.activates[marker] for marker, n in position.counts[POOL].items() for _ in range(n)]
    found = _armies(forces) | {
        "Russian VP": lead,
        "_near the target": max(-4, min(lead, 3)),
        "_at the target": lead >= 0,
        "Great Game index": tracks[INDEX],
        "_index past the British threshold": tracks[INDEX] >= 5,
        "Russian OP": tracks[OP[RUSSIA]],
        "Khanate OP": tracks[OP[FACTIONS[1]]],
        "Railroad hexes": tracks[RAILHEAD],
        "Russian markers in the pool": sum(sub in data.russian for sub in pool),
        "_other markers in the pool": sum(sub not in data.russian for sub in pool),
        "_Russian strength still to be activated": sum(
            _field_strength(forces, sub) for sub in pool if sub in data.russian
        ),
        "_Russia has outfitted": phase > _ORDER.index("russian_outfitting"),
        "_the Khanates have outfitted": phase > _ORDER.index("khanate_outfitting"),
        "_the pool is filled": phase > _ORDER.index("command"),
    }
    for side in FACTIONS:
        found[f"_incident markers of {side}"] = sum(position.counts[HAND[side]].values())
    return found


def _field_strength(forces: Forces, sub: str) -> int:
    units = (forces.data.units[kind] for kinds in forces.units.values() for kind in kinds)
    return sum(unit.strength for unit in units if unit.sub == sub and unit.field)


def _armies(forces: Forces) -> dict[str, float]:
    data = forces.data
    russians: dict[str, int] = {}
    rivals: dict[str, int] = {}
    whole: dict[str, int] = {}
    khans = allies = russian_posts = khanate_posts = 0
    for at, kinds in forces.units.items():
        sub = data.units[kinds[0]].sub
        whole[at] = sum(data.units[kind].strength for kind in kinds)
        field = sum(data.units[kind].strength for kind in kinds if data.units[kind].field)
        if sub in data.russian:
            russians[at] = field
            russian_posts += whole[at] > field
        elif sub in data.khans:
            rivals[at] = field
            khans += field
            khanate_posts += whole[at] > field
        elif sub != "persia":
            rivals[at] = field
            allies += field
    fed = forces.supplied()
    found: dict[str, float] = {
        "Russian strength in the field": sum(russians.values()),
        "Khanate strength in the field": khans,
        "British and Afghan strength": allies,
        "Russian garrisons": russian_posts,
        "Khanate garrisons": khanate_posts,
        "Russian strength out of supply": sum(n for at, n in russians.items() if at not in fed),
        "_Russian concentration": sum(min(n, 16) ** 2 for n in russians.values()) / 16,
        "_Khanate concentration": sum(min(n, 12) ** 2 for n in rivals.values()) / 12,
        "_Russian strength at risk": _at_risk(data, russians, whole, rivals),
        "_Khanate strength at risk": _at_risk(data, rivals, whole, russians),
    }
    ours = forces.prizes(RUSSIA)
    theirs = [at for at in data.prizes if at not in ours]
    found |= _pressure(data, "Russia", russians, theirs, whole)
    return found | _pressure(data, "the Khanates", rivals, sorted(ours), whole)


def _pressure(
    data: TurkestanData, name: str, stacks: dict[str, int], prizes: list[str], whole: dict[str, int]
) -> dict[str, float]:
    """How a side's stacks bear on the places that it could take."""
    likely = undefended = massed = march = 0.0
    nearest = dict.fromkeys(stacks, 20.0)
    for prize in prizes:
        away, vp, defence = points_to(data, prize), data.places[prize].vp, 2 * whole.get(prize, 0)
        force = best = 0.0
        for at, strength in stacks.items():
            nearest[at] = min(nearest[at], away[at])
            if strength and away[at] < len(_PULL):
                pull = _PULL[int(away[at])]
                force += strength * pull
                best = max(best, pull)
        if defence:
            likely += vp * best * force**2 / (force**2 + (1.5 * defence) ** 2)
            massed += vp * force / (force + defence)
        else:
            undefended += vp * best**2
    march = sum(stacks[at] * points for at, points in nearest.items())
    return {
        f"_VP that {name} could storm": likely,
        f"_VP that {name} could walk into": undefended,
        f"_VP that {name} bears on": massed,
        f"_marching left for {name}": march / 10,
    }


def _at_risk(
    data: TurkestanData, stacks: dict[str, int], whole: dict[str, int], foes: dict[str, int]
) -> float:
    """The strength in the open that a near stack of the enemy could attack at good odds."""
    total = 0.0
    for at, strength in stacks.items():
        if strength and at not in data.places:
            away = points_to(data, at)
            force = max((n for foe, n in foes.items() if away[foe] <= _NEAR), default=0)
            total += min(strength, 6) * min(1, max(0, force / whole[at] - 1) / 2)
    return total
