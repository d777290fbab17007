"""The choices inside an Event: who, what and where (8.3.4 to 8.3.8)."""

from collections.abc import Sequence
from functools import cache

from sandtable.coin import eligibility
from sandtable.coin.priorities import NO_PREFERENCE, lacking, most
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import battles, marching, orders, pieces, support_shifts
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import NO_LIMITS, CommandDraft, Limits
from sandtable.games.liberty.bots.instructions import Instruction, instruction_for
from sandtable.games.liberty.bots.measures import Line, Ranks, fact, ranks
from sandtable.games.liberty.bots.memory import CommandPlan, Order
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    ALLY_OF,
    BASE,
    BRITISH,
    BRITISH_FORT,
    HIDDEN_MILITIA,
    INDIANS,
    PATRIOTS,
    PIECES_OF,
    REGULAR,
    TORY,
    VILLAGE,
    WAR_PARTY,
    enemies_of,
)


def _card(context: BotContext) -> str:
    return context.event if context.decision.source.startswith("event:") else ""


def instruction(context: BotContext) -> Instruction:
    """It applies also when another faction's Event leaves this one a choice (8.3.1)."""
    return instruction_for(context.faction, _card(context))


# Where

_TO_MATCH: dict[tuple[str, str], Line] = {
    (BRITISH, TORY[0]): fact(
        "it is at Active Opposition with no Tories",
        lambda context, s: m.FULL_OPPOSITION.of(context, s) and not context.count(s, TORY),
    ),
    (BRITISH, BRITISH_FORT[0]): fact(
        "it is a Colony with no British Fort",
        lambda context, s: s.kind == "colony" and not context.count(s, BRITISH_FORT),
    ),
    (BRITISH, REGULAR[0]): fact("it is a City or Colony", lambda context, space: space.value),
    (PATRIOTS, HIDDEN_MILITIA[0]): fact(
        "it has Active Support or a Village, but no Underground Militia",
        lambda context, s: (
            (m.FULL_SUPPORT.of(context, s) or context.count(s, VILLAGE))
            and not context.count(s, HIDDEN_MILITIA)
        ),
    ),
    (INDIANS, VILLAGE[0]): m.pieces(WAR_PARTY),
}
"""The spaces that answer a faction's "Event or Command?" questions, by the kind placed."""
_REPLACEMENTS = (*TORY, *HIDDEN_MILITIA)
"""What Events put in place of enemy pieces."""


def _matching(faction: str, kinds: tuple[str, ...]) -> tuple[Line, ...]:
    return tuple(_TO_MATCH[faction, kind] for kind in kinds if (faction, kind) in _TO_MATCH)


def _first_to_go(faction: str, card: str, purpose: str) -> tuple[Line, ...]:
    replacing = _matching(faction, _REPLACEMENTS) if purpose == "replace" else ()
    return instruction_for(faction, card).spaces + replacing


def first_to_go(context: BotContext) -> tuple[Line, ...]:
    """What decides the space of a piece that is removed or replaced."""
    return _first_to_go(context.faction, _card(context), context.decision.purpose)


@cache
def _for_placing(faction: str, card: str, kinds: tuple[str, ...]) -> Ranks:
    return ranks(*instruction_for(faction, card).spaces, *_matching(faction, kinds))


def where_to_place(context: BotContext) -> Choice:
    kinds, enemies = context.decision.pieces, enemies_of(context.faction)
    unwanted = context.decision.purpose == "recall" or all(kind in enemies for kind in kinds)
    if unwanted and context.offers(DONE):
        return Choice(DONE)
    column = _for_placing(context.faction, _card(context), kinds)
    return context.choose_space("Places pieces in", column)


@cache
def _for_striking(faction: str, card: str, purpose: str, targets: tuple[str, ...]) -> Ranks:
    first = _first_to_go(faction, card, purpose)
    if not targets:
        return ranks(*first)
    bases = tuple(kind for kind in targets if kind in BASE)
    return ranks(
        *first,
        fact("it has an enemy Fort or Village", lambda context, space: context.count(space, bases)),
        most(fact("it has {}enemy pieces", lambda context, space: context.count(space, targets))),
    )


def where_to_strike(context: BotContext) -> Choice:
    """Where most enemy Forts and Villages, then other pieces, are removed, replaced or exposed."""
    decision, enemies = context.decision, enemies_of(context.faction)
    targets = tuple(kind for kind in decision.pieces if kind in enemies)
    if not targets and decision.purpose == "remove" and context.offers(DONE):
        return Choice(DONE)
    column = _for_striking(context.faction, _card(context), decision.purpose, targets)
    return context.choose_space("Chooses", column)


@cache
def _for_shifting(faction: str, card: str) -> Ranks:
    return support_shifts.for_free(faction, instruction_for(faction, card).spaces)


def where_to_shift(context: BotContext) -> Choice:
    return context.choose_space("Shifts", _for_shifting(context.faction, _card(context)))


def where_to_march(context: BotContext) -> Choice:
    """By the March priorities, but for the Event whose instruction is to set up a Battle."""
    if context.event != orders.SETS_UP_BATTLE:
        return orders.select_once(context, "op:march")
    ready: dict[Space, Order] = {}
    for space in context.offered:
        if context.count(space, enemies_of(context.faction)):
            draft, order = CommandDraft(context, "op:march", NO_LIMITS), Order("op:march", space)
            marching.bring_all(draft, order)
            if battles.promising(draft, space):
                ready[space] = order
    if not (pick := context.best(battles.PRIORITIES[context.faction], list(ready))):
        return orders.select_once(context, "op:march")
    order = ready[pick.space]
    order.reasons, order.grounds = ["to set up a Battle"], [pick.why]
    order.working = list(pick.working)
    return orders.begin(context, order)


def where_to_act(context: BotContext) -> Choice:
    return orders.select_once(context, context.decision.purpose)


# Moving away


def withdraw(context: BotContext) -> Choice:
    """Units go where its March priorities send them, and otherwise no more go than must."""
    if context.decision.kind == "space":
        return context.choose_space("Leaves", m.AT_RANDOM)
    units = [option for option in context.decision.options if option.origin]
    _plan_escape(context, [unit.origin for unit in units])
    planned = (option for option in units if _bound_for(context, option.origin, option.piece))
    if option := next(planned, None):
        return Choice(option.id)
    if context.offers(DONE):
        return Choice(DONE)
    left = {answer.partition(":")[0] for answer in context.memory.answers if ":" in answer}
    return Choice(context.any_of([unit for unit in units if unit.origin not in left] or units).id)


def _bound_for(context: BotContext, origin: str, kind: str) -> Order | None:
    plan = context.memory.plan
    return (
        next((order for order in plan.orders if order.moves.get((origin, kind))), None)
        if plan
        else None
    )


def destination(context: BotContext) -> Choice:
    decision = context.decision
    if pieces.is_enemy(context, decision.pieces[0]):
        return context.choose_space("Drives them to", ranks(lacking(m.SUPPORT)))
    _plan_escape(context, [decision.place])
    order = _bound_for(context, decision.place, decision.pieces[0])
    if order is None or not context.offers(order.space.id):
        return context.choose_space("Moves to", m.AT_RANDOM)
    order.moves[decision.place, decision.pieces[0]] -= 1
    if not order.reasons:
        return Choice(order.space.id)
    reason, order.reasons = orders.explained(order), []
    return Choice(order.space.id, reason, tuple(order.working))


def _plan_escape(context: BotContext, origins: list[str]) -> None:
    """Card 88 is a March by the usual priorities, from one of the spaces that units may leave."""
    if context.memory.plan or context.event != "88":
        return
    shared, plan = [context.board[origin] for origin in dict.fromkeys(origins)], None
    while plan is None and shared:
        shared.remove(origin := context.at_random(shared))
        plan = orders.draw_up(context, "op:march", Limits(anchor=origin, overland=True))
    context.memory.plan = plan or CommandPlan("op:march", [])


# Who


def _factions(context: BotContext, *preferences: tuple[str, Sequence[str]]) -> Choice:
    """Narrow the options by each preference that any meets, and then choose at random."""
    options, why = context.decision.options, NO_PREFERENCE
    for wording, factions in preferences:
        kept = [option for option in options if option.id in factions]
        if 0 < len(kept) < len(options):
            options, why = kept, wording
    option = context.any_of(options)
    return Choice(
        option.id,
        because(
            f"Chooses {context.game.names[option.id]}", why if len(options) == 1 else NO_PREFERENCE
        ),
    )


def victim(context: BotContext) -> Choice:
    """An enemy, a person first."""
    factions, flags = context.game.factions, context.position.flags
    enemies = [f for f in factions if f not in (context.faction, ALLY_OF[context.faction])]
    apt = enemies
    if context.decision.purpose == "ineligible":
        apt = [f for f in enemies if flags[eligibility.status_of(f)] == eligibility.ELIGIBLE]
    elif context.event == "80":
        apt = [
            f
            for f in enemies
            if any(context.count(city, PIECES_OF[f]) for city in context.game.cities)
        ]
    return _factions(
        context,
        ("its instruction for this card says so", instruction(context).targets),
        ("they are its enemy", enemies),
        ("its instruction for this card says so", apt),
        ("it picks a person before a bot", [f for f in factions if not context.is_non_player(f)]),
        ("it picks its ally before itself", [ALLY_OF[context.faction]]),
    )


def beneficiary(context: BotContext) -> Choice:
    return _factions(
        context,
        ("it picks itself first", [context.faction]),
        ("they are its ally", [ALLY_OF[context.faction]]),
        (
            "it picks a bot before a person",
            [f for f in context.game.factions if context.is_non_player(f)],
        ),
    )


# What


def effect(context: BotContext) -> Choice:
    """Its own pieces placed, the enemy's removed, or the free action that its flowchart wants."""
    wanted, space = instruction(context).kinds, context.here
    row = context.position.counts[space.id]

    def key(option: Option) -> pieces.Key:
        verb, _, kind = option.id.partition(":")
        if verb == "place":
            return (
                kind not in wanted,
                pieces.claim(context, kind),
                *pieces.for_placing(row, kind, ""),
            )
        if verb == "remove":
            return (-pieces.claim(context, kind),)
        own = option.id in CHARTS[context.faction].boxes
        return (own and not orders.draw_up(context, option.id, Limits(1, [space.id])),)

    option = min(context.decision.options, key=key)
    return Choice(
        option.id, because(f"Chooses “{option.label}”", "that comes first in its priorities")
    )


def may_march(context: BotContext) -> Choice:
    moves = orders.order_for(context, "op:march", context.here).moves
    return (
        Choice("op_march")
        if moves
        else Choice(DONE, because("Does not March", "it can spare no units"))
    )


def may_battle(context: BotContext) -> Choice:
    ours, theirs = battles.forecast(context, context.here)
    working = (f"With modifiers, its Force Level is {ours} and the enemy's is {theirs}.",)
    if battles.promising(context, context.here):
        return Choice("op_battle", because("Gives Battle", "it has the stronger force"), working)
    return Choice(
        DONE, because("Does not attack", "it sees no Battle there that it should win"), working
    )
