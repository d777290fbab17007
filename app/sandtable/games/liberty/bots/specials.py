"""Whether a bot uses a Special Activity, and where (8.4.1, 8.5.1, 8.6.3, 8.7.1)."""

from collections.abc import Callable, Sequence

from sandtable.coin.components import Group
from sandtable.coin.priorities import fewest, most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.actions import strikes
from sandtable.games.liberty.actions.strikes import Strike
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots import pieces
from sandtable.games.liberty.bots.battles import REBEL_CUBE
from sandtable.games.liberty.bots.measures import Fact, Line, fact, ranks
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.components import (
    BLOCKADE,
    BRITISH,
    BRITISH_CUBE,
    FNI,
    FRENCH,
    HIDDEN_WAR_PARTY,
    INDIANS,
    MILITIA,
    PATRIOTS,
    REBEL_PIECE,
    REBEL_UNIT,
    REBELLION,
    REGULAR,
    UNAVAILABLE,
    WAR_PARTY,
)
from sandtable.games.liberty.factions import ACTIVITIES
from sandtable.games.liberty.state import allied, squadrons
from sandtable.games.liberty.turn import leads

_WAYS = ("base", "two", "one")
RAISES_FUNDS = {PATRIOTS: "sa:persuasion", INDIANS: "sa:trade"}

# Skirmish, Partisans and War Path


def _way(sight: Sight, strike: Strike, space: Space) -> str:
    open_ways = [option.id for option in strikes.ways(sight, strike, space)]
    return next((way for way in _WAYS if way in open_ways), "")


def _victims(sight: Sight, strike: Strike, space: Space) -> list[str]:
    way = _way(sight, strike, space)
    if way == "base":
        return list(strike.base)
    victims = pieces.struck(sight, space, strike.targets, 2 if way == "two" else 1)
    survivors = sight.count(space, MILITIA) - sum(kind in MILITIA for kind in victims)
    if strike.leader and survivors and leads(sight, strike.leader, space):
        victims.append(MILITIA[0])
    return victims


def _removes(strike: Strike, group: Group) -> Fact:
    return fact(
        f"{group.plural} removed",
        lambda sight, space: sum(kind in group for kind in _victims(sight, strike, space)),
    )


def _razes(strike: Strike) -> Fact:
    wording = f"removes {strike.base.some(1)}"
    return fact(wording, lambda sight, space: _way(sight, strike, space) == "base")


def _for_control(strike: Strike) -> tuple[Line, ...]:
    def after(sight: Sight, space: Space) -> str | None:
        lost = [*_victims(sight, strike, space), *strike.own[: _way(sight, strike, space) != "one"]]
        return sight.holder(space, *((kind, -1) for kind in lost))

    def gained(sight: Sight, space: Space) -> float:
        return (sight.holder(space) != REBELLION == after(sight, space)) * m.weight(space)

    def ended(sight: Sight, space: Space) -> float:
        return (sight.holder(space) == BRITISH != after(sight, space)) * m.weight(space)

    return most(fact("Rebellion Control added", gained)), most(fact("British Control ended", ended))


_LAST_REBEL = fact(
    "a lone Rebellion piece",
    lambda sight, s: sight.count(s, REBEL_PIECE) == 1 and not sight.count(s, REBEL_CUBE),
)
_WAR_PARTIES_AMBUSHED = _removes(strikes.PARTISANS, WAR_PARTY)
_BRITISH_AMBUSHED = _removes(strikes.PARTISANS, BRITISH_CUBE)
_ONLY_BRITISH_AMBUSHED = fact(
    _BRITISH_AMBUSHED.wording,
    lambda sight, s: 0 if _WAR_PARTIES_AMBUSHED.of(sight, s) else _BRITISH_AMBUSHED.of(sight, s),
)
_SPACES = {
    (BRITISH, "sa:skirmish"): ranks(
        m.WEST_INDIES,
        fact("exactly one Regular", lambda sight, s: sight.count(s, REGULAR) == 1),
        most(fact("cubes removed", lambda sight, s: min(2, sight.count(s, REBEL_CUBE)))),
        _LAST_REBEL,
        fact("a City", lambda sight, s: s.kind == "city" and not sight.count(s, REBEL_CUBE)),
    ),
    (PATRIOTS, "sa:partisans"): ranks(
        _razes(strikes.PARTISANS),
        most(_WAR_PARTIES_AMBUSHED),
        most(_ONLY_BRITISH_AMBUSHED),
        *_for_control(strikes.PARTISANS),
    ),
    (PATRIOTS, "sa:skirmish"): ranks(
        _razes(strikes.PATRIOT_SKIRMISH), *_for_control(strikes.PATRIOT_SKIRMISH)
    ),
    (PATRIOTS, "sa:persuasion"): ranks(m.A_PATRIOT_FORT),
    (FRENCH, "sa:skirmish"): ranks(
        m.WEST_INDIES,
        _razes(strikes.FRENCH_SKIRMISH),
        most(_removes(strikes.FRENCH_SKIRMISH, BRITISH_CUBE)),
    ),
    (INDIANS, "sa:war_path"): ranks(
        _razes(strikes.WAR_PATH), most(_removes(strikes.WAR_PATH, REBEL_UNIT)), m.A_VILLAGE
    ),
    (INDIANS, "sa:trade"): ranks(most(m.pieces(HIDDEN_WAR_PARTY))),
    (INDIANS, "sa:plunder"): ranks(m.HIGHEST_POPULATION),
}


def _battlefields(sight: Sight) -> list[str]:
    plan = sight.memory.plan
    return [order.space.id for order in plan.orders] if plan and plan.command == "op:battle" else []


def _suitable(sight: Sight, special: str, spaces: Sequence[Space]) -> list[Space]:
    if special == "sa:plunder":
        return [space for space in spaces if space.id in sight.memory.selected]
    reserved = () if sight.granted else _battlefields(sight)
    return [space for space in spaces if space.id not in reserved]


def choose_space(sight: Sight) -> Choice:
    """The next space of a Special Activity, its own or one that an Event grants."""
    decision = sight.decision
    special = decision.source if decision.purpose == "select" else decision.purpose
    name = ACTIVITIES[sight.faction][special].name
    spaces = _suitable(sight, special, sight.offered)
    return sight.choose_space(f"{name} in", _SPACES[sight.faction, special], spaces)


def strike(sight: Sight) -> Choice:
    """The most that it can, but the British lose a Regular only for a second cube or a Fort."""
    thrifty = sight.faction == BRITISH and sight.count(sight.here, REBEL_CUBE) < 2
    return Choice(sight.first_of(*reversed(_WAYS) if thrifty else _WAYS))


# Whether to use one


def _can_skirmish(sight: Sight) -> bool:
    if not _battlefields(sight):
        return True
    where = ACTIVITIES[sight.faction]["sa:skirmish"].where(sight)
    return bool(_suitable(sight, "sa:skirmish", sight.find(where)))


def _can_plunder(sight: Sight) -> bool:
    raided = (sight.board[space] for space in sight.memory.selected)
    return sight.purse(PATRIOTS) > 0 and any(
        s.kind == "colony" and sight.count(s, WAR_PARTY) > sight.count(s, REBEL_PIECE)
        for s in raided
    )


def _can_press(sight: Sight) -> bool:
    if sight.faction == FRENCH:
        return squadrons(sight.position) > 0
    return not (sight.position.tracks[FNI] and leads(sight, "howe"))


def _draws_reserves(sight: Sight) -> bool:
    """The roll is the same each time that it is looked at in a turn."""
    waiting = sight.position.count(UNAVAILABLE, ("french_regular", "blockade"))
    if not allied(sight.position) or not waiting:
        return waiting > 0
    roll = sight.memory.luck.die("prepare")
    question = "Is a die roll at most the Unavailable Regulars and Squadrons"
    return sight.asks(question, roll <= waiting, f"{roll} against {waiting}")


_WANTED: dict[str, Callable[[Sight], object]] = {
    "sa:skirmish": _can_skirmish,
    "sa:plunder": _can_plunder,
    "sa:naval_pressure": _can_press,
    "sa:common_cause": lambda sight: sight.memory.plan and sight.memory.plan.common_cause,
    "sa:preparer_la_guerre": lambda sight: (
        _draws_reserves(sight) or (allied(sight.position) and not sight.purse())
    ),
}


def first_usable(sight: Sight, specials: Sequence[str]) -> str:
    """The first of these that can be used. With no Resources, raising some comes first."""
    funds = RAISES_FUNDS.get(sight.faction)
    if funds in specials and not sight.purse():
        specials = sorted(specials, key=lambda each: each not in ("sa:plunder", funds))
        sight.working.append("It has no Resources, so raising some comes first.")
    for special in specials:
        usable = sight.offers(special) and _WANTED.get(special, bool)(sight)
        if sight.asks(f"Can it use {ACTIVITIES[sight.faction][special].name}", usable):
            return special
    return ""


def prepare(sight: Sight) -> Choice:
    if _draws_reserves(sight):
        return Choice(sight.first_of("squadron", "regulars"))
    return Choice("resources")


def offer(sight: Sight) -> Choice:
    """What the British give in Trade (8.4.6)."""
    own, theirs = sight.purse(), sight.purse(INDIANS)
    if theirs >= own:
        return Choice("0", because("Gives nothing", "the Indians have as many Resources"))
    roll = sight.die("trade")
    if roll >= own:
        return Choice(
            "0", because("Gives nothing", f"a roll of {roll} is not below its {own} Resources")
        )
    gift = min((roll + 1) // 2, len(sight.decision.options) - 1)
    return Choice(
        str(gift), because(f"Gives {gift}", f"half a roll of {roll}, which is below its Resources")
    )


# Blockades

_BATTLE = fact("a Battle to come", lambda sight, space: space.id in _battlefields(sight))
_SILENCED = fact(
    "Support under the Blockade",
    lambda sight, s: max(0, sight.level(s)) * s.value * (sight.count(s, BLOCKADE) == 1),
)
_LIFT = ranks(_BATTLE, most(m.UNFORTIFIED_REBELS), most(_SILENCED))
_LIFT_BY_EVENT = ranks(most(_SILENCED), most(m.UNFORTIFIED_REBELS))
_GIVE_UP = ranks(fewest(_SILENCED, "least"))
_OPEN = fact("no Blockade yet", lambda sight, space: not sight.count(space, BLOCKADE))
_BLOCKADE = ranks(_OPEN, _BATTLE, most(m.SUPPORT))


def lift(sight: Sight) -> Choice:
    """In an Event, the British lift the one that frees most Support (8.3.6)."""
    own = _LIFT_BY_EVENT if sight.decision.source.startswith("event:") else _LIFT
    return sight.choose_space("Lift the Blockade of", _GIVE_UP if sight.faction == FRENCH else own)


def blockade(sight: Sight) -> Choice:
    moved = bool(sight.decision.place)
    return sight.choose_space("Blockade", ranks(_OPEN, most(m.SUPPORT)) if moved else _BLOCKADE)


def move_blockade(sight: Sight) -> Choice:
    """One moves if another City has more Support (8.5.1, 8.6.9)."""
    best = max(m.SUPPORT.of(sight, city) for city in sight.game.cities)
    wasted = [city for city in sight.offered if _SILENCED.of(sight, city) < best]
    if not wasted and sight.offers(DONE):
        return Choice(DONE)
    return sight.choose_space("Move the Blockade of", _GIVE_UP, wasted)
