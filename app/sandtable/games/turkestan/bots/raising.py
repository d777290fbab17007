"""How the bots spend their OP."""

from typing import NamedTuple

from sandtable.core.decision import DONE, Decision
from sandtable.core.view import Choice
from sandtable.games.turkestan.bots.goals import building, gap, goal, power
from sandtable.games.turkestan.components import (
    ACTIVATES,
    CAUCASUS,
    ENGINEER,
    OP,
    POOL,
    RUSSIA,
    STOCK,
    UNITS,
)
from sandtable.games.turkestan.data import NAME, PLACES, ROUTE
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.outfitting import RAISED_BY, price, sites
from sandtable.games.turkestan.paths import points_to

RAIL_RESERVE = 4


class Purchase(NamedTuple):
    kind: str
    at: str
    reason: str


def _spare(forces: Forces) -> int:
    return forces.position.tracks[OP[RUSSIA]] - RAIL_RESERVE * building(forces)


def purchase(forces: Forces, side: str) -> Purchase | None:
    position = forces.position
    offers = {
        kind: hexes
        for kind in RAISED_BY[side]
        if position.counts[STOCK][kind]
        and price(position, side, UNITS[kind].type) <= position.tracks[OP[side]]
        and (kind != ENGINEER or building(forces))
        and (hexes := sites(forces, kind))
    }
    if hexes := offers.get(ENGINEER, []):
        at = ROUTE[0] if ROUTE[0] in hexes else hexes[0]
        return Purchase(ENGINEER, at, "The railroad needs its engineer.")
    pairs = [(at, kind) for kind, hexes in offers.items() for at in hexes]
    if posts := [(at, kind) for at, kind in pairs if UNITS[kind].type == "garrison"]:
        at, kind = min(posts, key=lambda pair: (-PLACES[pair[0]].vp, pair[0]))
        return Purchase(kind, at, f"{NAME[at]} has no garrison.")
    if side != RUSSIA:
        if not pairs:
            return None
        russians = forces.in_the_field(RUSSIA)
        at, kind = min(pairs, key=lambda p: (p[0] not in PLACES, gap(p[0], russians), p[0]))
        return Purchase(kind, at, f"Raises a unit in {NAME[at]}, nearest the Russians.")
    kinds = [kind for kind in offers if price(position, side, UNITS[kind].type) <= _spare(forces)]
    if not kinds:
        return None
    sub = min(dict.fromkeys(UNITS[k].sub for k in kinds), key=lambda sub: power(forces, sub))
    kind = max((k for k in kinds if UNITS[k].sub == sub), key=lambda k: UNITS[k].strength)
    at = min(offers[kind], key=points_to(goal(forces, sub)).__getitem__)
    return Purchase(kind, at, "Strengthens the weakest sub-command, near its goal.")


def recruit(forces: Forces, decision: Decision) -> Choice:
    """Answers all three questions of a purchase: the type, the sub-command and the hex."""
    if (wanted := purchase(forces, decision.faction)) is None:
        if decision.option(DONE):
            return Choice(DONE)
    else:
        if decision.purpose == "recruit":
            return Choice(f"raise:{UNITS[wanted.kind].type}", wanted.reason)
        if decision.option(answer := wanted.at if decision.purpose == "deploy" else wanted.kind):
            return Choice(answer)
    return Choice(decision.options[0].id, "Finishes the purchase that was begun.")


def marker(forces: Forces, decision: Decision) -> Choice:
    if decision.option(DONE) and _spare(forces) < 2:
        return Choice(DONE, "Keeps its OP for the railroad.")

    def rank(kind: str) -> tuple[int, bool, int]:
        sub = ACTIVATES[kind]
        urgent = sub == CAUCASUS and building(forces)
        return forces.position.counts[POOL][kind], not urgent, -power(forces, sub)

    return Choice(min((option.id for option in decision.options if option.piece), key=rank))
