"""How the bots spend their OP."""

from typing import NamedTuple

from sandtable.core.decision import DONE, Decision
from sandtable.core.view import Choice
from sandtable.games.turkestan.bots.goals import building, gap, goal, power
from sandtable.games.turkestan.bots.priorities import Priority, first_of
from sandtable.games.turkestan.components import CAUCASUS, ENGINEER, OP, POOL, RUSSIA, STOCK
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.outfitting import price, sites
from sandtable.games.turkestan.paths import points_to

RAIL_RESERVE = 4


class Purchase(NamedTuple):
    kind: str
    at: str
    reason: str


def _spare(forces: Forces) -> int:
    return forces.position.tracks[OP[RUSSIA]] - RAIL_RESERVE * building(forces)


class Market(NamedTuple):
    forces: Forces
    offers: dict[str, list[str]]
    """Where each kind of unit that the side can pay for may be put."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return [(at, kind) for kind, hexes in self.offers.items() for at in hexes]


def _engineer(market: Market) -> Purchase | None:
    if not (hexes := market.offers.get(ENGINEER)):
        return None
    start = market.forces.data.route[0]
    reason = "Raises the engineer, because the railroad cannot be built without one."
    return Purchase(ENGINEER, start if start in hexes else hexes[0], reason)


def _garrison(market: Market) -> Purchase | None:
    data = market.forces.data
    if posts := [(at, kind) for at, kind in market.pairs if data.units[kind].type == "garrison"]:
        at, kind = min(posts, key=lambda pair: (-data.places[pair[0]].vp, pair[0]))
        return Purchase(kind, at, f"Raises a garrison, because {data.names[at]} has none.")
    return None


def _nearest_the_russians(market: Market) -> Purchase | None:
    if not market.offers:
        return None
    data, russians = market.forces.data, market.forces.in_the_field(RUSSIA)
    at, kind = min(
        market.pairs, key=lambda p: (p[0] not in data.places, gap(data, p[0], russians), p[0])
    )
    reason = f"Raises a unit in {data.names[at]}, because that is nearest to the Russians."
    return Purchase(kind, at, reason)


def _for_the_weakest(market: Market) -> Purchase | None:
    forces, offers = market
    data, spare = forces.data, _spare(forces)
    kinds = [k for k in offers if price(data, forces.position, RUSSIA, data.units[k].type) <= spare]
    if not kinds:
        return None
    sub = min(dict.fromkeys(data.units[k].sub for k in kinds), key=lambda sub: power(forces, sub))
    kind = max((k for k in kinds if data.units[k].sub == sub), key=lambda k: data.units[k].strength)
    at = min(offers[kind], key=points_to(data, goal(forces, sub)).__getitem__)
    reason = f"Reinforces {data.subs[sub].name}, the weakest command that it can add to."
    return Purchase(kind, at, reason)


_GARRISONS = Priority("A garrison for the most valuable place that has none.", _garrison)
RUSSIA_BUYS = (
    Priority("The engineer, if it is lost and the railroad is not finished.", _engineer),
    _GARRISONS,
    Priority(
        "The strongest unit that it can afford for its weakest command, as near as it can be to "
        f"that command's goal. It saves {RAIL_RESERVE} Outfitting points for an "
        "unfinished railroad.",
        _for_the_weakest,
    ),
)
KHANATES_BUY = (
    _GARRISONS,
    Priority(
        "A unit in the fortress nearest to the Russians or, failing that, beside a lost fortress.",
        _nearest_the_russians,
    ),
)


def purchase(forces: Forces, side: str) -> Purchase | None:
    data, position = forces.data, forces.position
    offers = {
        kind: hexes
        for kind in data.raised_by[side]
        if position.counts[STOCK][kind]
        and price(data, position, side, data.units[kind].type) <= position.tracks[OP[side]]
        and (kind != ENGINEER or building(forces))
        and (hexes := sites(forces, kind))
    }
    return first_of(RUSSIA_BUYS if side == RUSSIA else KHANATES_BUY, Market(forces, offers))


def recruit(forces: Forces, decision: Decision) -> Choice:
    """Answers all three questions of a purchase: the type, the sub-command and the hex."""
    if (wanted := purchase(forces, decision.faction)) is None:
        if decision.option(DONE):
            return Choice(DONE)
    else:
        if decision.purpose == "recruit":
            return Choice(f"raise:{forces.data.units[wanted.kind].type}", wanted.reason)
        if decision.option(answer := wanted.at if decision.purpose == "deploy" else wanted.kind):
            return Choice(answer)
    return Choice(decision.options[0].id, "Finishes the purchase that was begun.")


def marker(forces: Forces, decision: Decision) -> Choice:
    if decision.option(DONE) and _spare(forces) < 2:
        return Choice(DONE, "Saves its Outfitting points for the railroad.")

    def rank(kind: str) -> tuple[int, bool, int]:
        sub = forces.data.activates[kind]
        urgent = sub == CAUCASUS and building(forces)
        return forces.position.counts[POOL][kind], not urgent, -power(forces, sub)

    return Choice(min((option.id for option in decision.options if option.piece), key=rank))
