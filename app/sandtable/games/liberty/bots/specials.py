"""Whether a bot uses a Special Activity, and where (8.4.1, 8.5.1, 8.6.3, 8.7.1)."""

from collections.abc import Callable, Sequence

from sandtable.coin.components import PieceGroup
from sandtable.coin.priorities import fewest, most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.core.wording import counted
from sandtable.games.liberty.actions import skirmishes
from sandtable.games.liberty.actions.skirmishes import SkirmishRule
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots import pieces
from sandtable.games.liberty.bots.battles import REBEL_CUBE
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.measures import Fact, Line, fact, ranks
from sandtable.games.liberty.bots.reasons import because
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


def _way(context: BotContext, strike: SkirmishRule, space: Space) -> str:
    open_ways = [option.id for option in skirmishes.ways(context, strike, space)]
    return next((way for way in _WAYS if way in open_ways), "")


def _victims(context: BotContext, strike: SkirmishRule, space: Space) -> list[str]:
    way = _way(context, strike, space)
    if way == "base":
        return list(strike.base)
    victims = pieces.struck(context, space, strike.targets, 2 if way == "two" else 1)
    survivors = context.count(space, MILITIA) - sum(kind in MILITIA for kind in victims)
    if strike.leader and survivors and leads(context, strike.leader, space):
        victims.append(MILITIA[0])
    return victims


def _removes(strike: SkirmishRule, group: PieceGroup) -> Fact:
    return fact(
        f"it removes {{}}{group.plural}",
        lambda context, space: sum(kind in group for kind in _victims(context, strike, space)),
    )


def _razes(strike: SkirmishRule) -> Fact:
    wording = f"it removes {strike.base.some(1)}"
    return fact(wording, lambda context, space: _way(context, strike, space) == "base")


def _for_control(strike: SkirmishRule) -> tuple[Line, ...]:
    def after(context: BotContext, space: Space) -> str | None:
        lost = [
            *_victims(context, strike, space),
            *strike.own[: _way(context, strike, space) != "one"],
        ]
        return context.holder(space, *((kind, -1) for kind in lost))

    def gained(context: BotContext, space: Space) -> float:
        return (context.holder(space) != REBELLION == after(context, space)) * m.weight(space)

    def ended(context: BotContext, space: Space) -> float:
        return (context.holder(space) == BRITISH != after(context, space)) * m.weight(space)

    return most(fact("it adds {}Rebellion Control", gained)), most(
        fact("it ends {}British Control", ended)
    )


_LAST_REBEL = fact(
    "it has only one Rebellion piece",
    lambda context, s: context.count(s, REBEL_PIECE) == 1 and not context.count(s, REBEL_CUBE),
)
_WAR_PARTIES_AMBUSHED = _removes(skirmishes.PARTISANS, WAR_PARTY)
_BRITISH_AMBUSHED = _removes(skirmishes.PARTISANS, BRITISH_CUBE)
_ONLY_BRITISH_AMBUSHED = fact(
    _BRITISH_AMBUSHED.wording,
    lambda context, s: (
        0 if _WAR_PARTIES_AMBUSHED.of(context, s) else _BRITISH_AMBUSHED.of(context, s)
    ),
)
SPACES = {
    (BRITISH, "sa:skirmish"): ranks(
        m.WEST_INDIES,
        fact("it has exactly one Regular", lambda context, s: context.count(s, REGULAR) == 1),
        most(fact("it removes {}cubes", lambda context, s: min(2, context.count(s, REBEL_CUBE)))),
        _LAST_REBEL,
        fact(
            "it is a City", lambda context, s: s.kind == "city" and not context.count(s, REBEL_CUBE)
        ),
    ),
    (PATRIOTS, "sa:partisans"): ranks(
        _razes(skirmishes.PARTISANS),
        most(_WAR_PARTIES_AMBUSHED),
        most(_ONLY_BRITISH_AMBUSHED),
        *_for_control(skirmishes.PARTISANS),
    ),
    (PATRIOTS, "sa:skirmish"): ranks(
        _razes(skirmishes.PATRIOT_SKIRMISH), *_for_control(skirmishes.PATRIOT_SKIRMISH)
    ),
    (PATRIOTS, "sa:persuasion"): ranks(m.A_PATRIOT_FORT),
    (FRENCH, "sa:skirmish"): ranks(
        m.WEST_INDIES,
        _razes(skirmishes.FRENCH_SKIRMISH),
        most(_removes(skirmishes.FRENCH_SKIRMISH, BRITISH_CUBE)),
    ),
    (INDIANS, "sa:war_path"): ranks(
        _razes(skirmishes.WAR_PATH), most(_removes(skirmishes.WAR_PATH, REBEL_UNIT)), m.A_VILLAGE
    ),
    (INDIANS, "sa:trade"): ranks(most(m.pieces(HIDDEN_WAR_PARTY))),
    (INDIANS, "sa:plunder"): ranks(m.HIGHEST_POPULATION),
}


def _battlefields(context: BotContext) -> list[str]:
    plan = context.memory.plan
    return [order.space.id for order in plan.orders] if plan and plan.command == "op:battle" else []


def _suitable(context: BotContext, special: str, spaces: Sequence[Space]) -> list[Space]:
    if special == "sa:plunder":
        return [space for space in spaces if space.id in context.memory.selected]
    reserved = () if context.granted else _battlefields(context)
    return [space for space in spaces if space.id not in reserved]


def choose_space(context: BotContext) -> Choice:
    """The next space of a Special Activity, its own or one that an Event grants."""
    decision = context.decision
    special = decision.source if decision.purpose == "select" else decision.purpose
    name = ACTIVITIES[context.faction][special].name
    spaces = _suitable(context, special, context.offered)
    return context.choose_space(f"Uses {name} in", SPACES[context.faction, special], spaces)


def strike(context: BotContext) -> Choice:
    """The most that it can, but the British lose a Regular only for a second cube or a Fort."""
    thrifty = context.faction == BRITISH and context.count(context.here, REBEL_CUBE) < 2
    return Choice(context.first_of(*reversed(_WAYS) if thrifty else _WAYS))


# Whether to use one


def _can_skirmish(context: BotContext) -> bool:
    if not _battlefields(context):
        return True
    where = ACTIVITIES[context.faction]["sa:skirmish"].where(context)
    return bool(_suitable(context, "sa:skirmish", context.find(where)))


def _can_plunder(context: BotContext) -> bool:
    raided = (context.board[space] for space in context.memory.selected)
    return context.purse(PATRIOTS) > 0 and any(
        s.kind == "colony" and context.count(s, WAR_PARTY) > context.count(s, REBEL_PIECE)
        for s in raided
    )


def _can_press(context: BotContext) -> bool:
    if context.faction == FRENCH:
        return squadrons(context.position) > 0
    return not (context.position.tracks[FNI] and leads(context, "howe"))


def _draws_reserves(context: BotContext) -> bool:
    """The roll is the same each time that it is looked at in a turn."""
    waiting = context.position.count(UNAVAILABLE, ("french_regular", "blockade"))
    if not allied(context.position) or not waiting:
        return waiting > 0
    roll = context.memory.luck.die("prepare")
    question = "Does it roll no more than its number of Unavailable Regulars and Squadrons"
    return context.asks(question, roll <= waiting, f"it has {waiting}, and rolled {roll}")


_WANTED: dict[str, Callable[[BotContext], object]] = {
    "sa:skirmish": _can_skirmish,
    "sa:plunder": _can_plunder,
    "sa:naval_pressure": _can_press,
    "sa:common_cause": lambda context: context.memory.plan and context.memory.plan.common_cause,
    "sa:preparer_la_guerre": lambda context: (
        _draws_reserves(context) or (allied(context.position) and not context.purse())
    ),
}


def first_usable(context: BotContext, specials: Sequence[str]) -> str:
    """The first of these that can be used. With no Resources, raising some comes first."""
    funds = RAISES_FUNDS.get(context.faction)
    if funds in specials and not context.purse():
        specials = sorted(specials, key=lambda each: each not in ("sa:plunder", funds))
        context.working.append("It has no Resources, so raising some comes first.")
    for special in specials:
        usable = context.offers(special) and _WANTED.get(special, bool)(context)
        if context.asks(f"Can it use {ACTIVITIES[context.faction][special].name}", usable):
            return special
    return ""


def prepare(context: BotContext) -> Choice:
    if _draws_reserves(context):
        return Choice(context.first_of("squadron", "regulars"))
    return Choice("resources")


def offer(context: BotContext) -> Choice:
    """What the British give in Trade (8.4.6)."""
    own, theirs = context.purse(), context.purse(INDIANS)
    if theirs >= own:
        return Choice(
            "0",
            because("Gives the Indians nothing", "they have at least as many Resources as it has"),
        )
    roll = context.die("trade")
    if roll >= own:
        return Choice(
            "0",
            because(
                "Gives the Indians nothing",
                f"it needed to roll less than its {counted(own, 'Resource')}, and rolled {roll}",
            ),
        )
    gift = min((roll + 1) // 2, len(context.decision.options) - 1)
    return Choice(
        str(gift),
        because(
            f"Gives the Indians {counted(gift, 'Resource')}",
            f"it rolled {roll}, which is less than its Resources, and gives half the roll",
        ),
    )


# Blockades

_BATTLE = fact(
    "a Battle is about to be fought there",
    lambda context, space: space.id in _battlefields(context),
)
_SILENCED = fact(
    "it has {}Support that the Blockade cancels",
    lambda context, s: max(0, context.level(s)) * s.value * (context.count(s, BLOCKADE) == 1),
)
_LIFT = ranks(_BATTLE, most(m.UNFORTIFIED_REBELS), most(_SILENCED))
_LIFT_BY_EVENT = ranks(most(_SILENCED), most(m.UNFORTIFIED_REBELS))
_GIVE_UP = ranks(fewest(_SILENCED, "least"))
_OPEN = fact("it has no Blockade yet", lambda context, space: not context.count(space, BLOCKADE))
_MOVE_TO = ranks(_OPEN, most(m.SUPPORT))
_BLOCKADE = ranks(_OPEN, _BATTLE, most(m.SUPPORT))


def lift(context: BotContext) -> Choice:
    """In an Event, the British lift the one that frees most Support (8.3.6)."""
    own = _LIFT_BY_EVENT if context.decision.source.startswith("event:") else _LIFT
    return context.choose_space(
        "Lifts the Blockade of", _GIVE_UP if context.faction == FRENCH else own
    )


def blockade(context: BotContext) -> Choice:
    moved = bool(context.decision.place)
    return context.choose_space("Blockades", _MOVE_TO if moved else _BLOCKADE)


def move_blockade(context: BotContext) -> Choice:
    """One moves if another City has more Support (8.5.1, 8.6.9)."""
    best = max(m.SUPPORT.of(context, city) for city in context.game.cities)
    wasted = [city for city in context.offered if _SILENCED.of(context, city) < best]
    if not wasted and context.offers(DONE):
        return Choice(DONE)
    return context.choose_space("Moves the Blockade away from", _GIVE_UP, wasted)
