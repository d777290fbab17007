"""The choices inside an Event: who, what and where (8.3.4 to 8.3.8)."""

from collections.abc import Sequence

from sandtable.coin import eligibility
from sandtable.coin.priorities import lacking, most
from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import battles, marching, orders, pieces, swaying
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.instructions import Instruction, instruction_for
from sandtable.games.liberty.bots.measures import Line, fact, ranks
from sandtable.games.liberty.bots.memory import Order, Plan
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import NO_LIMITS, Limits, Sketch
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


def instruction(sight: Sight) -> Instruction:
    """It applies also when another faction's Event leaves this one a choice (8.3.1)."""
    in_event = sight.decision.source.startswith("event:")
    return instruction_for(sight.faction, sight.event if in_event else "")


# Where

_TO_MATCH: dict[tuple[str, str], Line] = {
    (BRITISH, TORY[0]): fact(
        "Active Opposition with no Tories",
        lambda sight, s: m.FULL_OPPOSITION.of(sight, s) and not sight.count(s, TORY),
    ),
    (BRITISH, BRITISH_FORT[0]): fact(
        "a Colony with no British Fort",
        lambda sight, s: s.kind == "colony" and not sight.count(s, BRITISH_FORT),
    ),
    (BRITISH, REGULAR[0]): fact("a City or Colony", lambda sight, space: space.value),
    (PATRIOTS, HIDDEN_MILITIA[0]): fact(
        "Active Support or a Village, with no Underground Militia",
        lambda sight, s: (
            (m.FULL_SUPPORT.of(sight, s) or sight.count(s, VILLAGE))
            and not sight.count(s, HIDDEN_MILITIA)
        ),
    ),
    (INDIANS, VILLAGE[0]): m.pieces(WAR_PARTY),
}
"""The spaces that answer a faction's "Event or Command?" questions, by the kind placed."""
_REPLACEMENTS = (*TORY, *HIDDEN_MILITIA)
"""What Events put in place of enemy pieces."""


def _matching(sight: Sight, kinds: tuple[str, ...]) -> tuple[Line, ...]:
    return tuple(_TO_MATCH[key] for kind in kinds if (key := (sight.faction, kind)) in _TO_MATCH)


def first_to_go(sight: Sight) -> tuple[Line, ...]:
    """What decides the space of a piece that is removed or replaced."""
    replacing = sight.decision.purpose == "replace"
    return instruction(sight).spaces + (_matching(sight, _REPLACEMENTS) if replacing else ())


def where_to_place(sight: Sight) -> Choice:
    kinds = sight.decision.pieces
    unwanted = sight.decision.purpose == "recall" or all(pieces.is_enemy(sight, k) for k in kinds)
    if unwanted and sight.offers(DONE):
        return Choice(DONE)
    return sight.choose_space(
        "Place in", ranks(*instruction(sight).spaces, *_matching(sight, kinds))
    )


def where_to_strike(sight: Sight) -> Choice:
    """Where most enemy Forts and Villages, then other pieces, are removed, replaced or exposed."""
    decision, first = sight.decision, first_to_go(sight)
    targets = tuple(kind for kind in decision.pieces if pieces.is_enemy(sight, kind))
    if not targets:
        if decision.purpose == "remove" and sight.offers(DONE):
            return Choice(DONE)
        return sight.choose_space("Choose", ranks(*first))
    bases = tuple(kind for kind in targets if kind in BASE)
    column = ranks(
        *first,
        fact("an enemy Fort or Village", lambda sight, space: sight.count(space, bases)),
        most(fact("enemy pieces", lambda sight, space: sight.count(space, targets))),
    )
    return sight.choose_space("Choose", column)


def where_to_shift(sight: Sight) -> Choice:
    return swaying.shift(sight, instruction(sight).spaces)


def where_to_march(sight: Sight) -> Choice:
    """By the March priorities, but for the Event whose instruction is to set up a Battle."""
    if sight.event != orders.SETS_UP_BATTLE:
        return orders.select_once(sight, "op:march")
    ready: dict[Space, Order] = {}
    for space in sight.offered:
        if sight.count(space, enemies_of(sight.faction)):
            sketch, order = Sketch(sight, "op:march", NO_LIMITS), Order("op:march", space)
            marching.bring_all(sketch, order)
            if battles.promising(sketch, space):
                ready[space] = order
    if not (pick := sight.best(battles.PRIORITIES[sight.faction], list(ready))):
        return orders.select_once(sight, "op:march")
    order = ready[pick.space]
    order.reasons, order.working = [f"to set up a Battle ({pick.why})"], list(pick.working)
    return orders.begin(sight, order)


def where_to_act(sight: Sight) -> Choice:
    return orders.select_once(sight, sight.decision.purpose)


# Moving away


def withdraw(sight: Sight) -> Choice:
    """Units go where its March priorities send them, and otherwise no more go than must."""
    if sight.decision.kind == "space":
        return sight.choose_space("Leave", m.AT_RANDOM)
    units = [option for option in sight.decision.options if option.origin]
    _plan_escape(sight, [unit.origin for unit in units])
    planned = (option for option in units if _bound_for(sight, option.origin, option.piece))
    if option := next(planned, None):
        return Choice(option.id)
    if sight.offers(DONE):
        return Choice(DONE)
    left = {answer.partition(":")[0] for answer in sight.memory.answers if ":" in answer}
    return Choice(sight.any_of([unit for unit in units if unit.origin not in left] or units).id)


def _bound_for(sight: Sight, origin: str, kind: str) -> Order | None:
    plan = sight.memory.plan
    return (
        next((order for order in plan.orders if order.moves[origin, kind]), None) if plan else None
    )


def destination(sight: Sight) -> Choice:
    decision = sight.decision
    if pieces.is_enemy(sight, decision.pieces[0]):
        return sight.choose_space("Drive them to", ranks(lacking(m.SUPPORT)))
    _plan_escape(sight, [decision.place])
    order = _bound_for(sight, decision.place, decision.pieces[0])
    if order is None or not sight.offers(order.space.id):
        return sight.choose_space("Move to", m.AT_RANDOM)
    order.moves[decision.place, decision.pieces[0]] -= 1
    reasons, order.reasons = order.reasons, []
    if not reasons:
        return Choice(order.space.id)
    return Choice(
        order.space.id, because(f"To {order.space.name}", reasons[0]), tuple(order.working)
    )


def _plan_escape(sight: Sight, origins: list[str]) -> None:
    """Card 88 is a March by the usual priorities, from one of the spaces that units may leave."""
    if sight.memory.plan or sight.event != "88":
        return
    shared, plan = [sight.board[origin] for origin in dict.fromkeys(origins)], None
    while plan is None and (pick := sight.best(m.AT_RANDOM, shared)):
        plan = orders.draw_up(sight, "op:march", Limits(anchor=pick.space, overland=True))
        shared.remove(pick.space)
    sight.memory.plan = plan or Plan("op:march", [])


# Who


def _factions(sight: Sight, *preferences: tuple[str, Sequence[str]]) -> Choice:
    """Narrow the options by each preference that any meets, and then choose at random."""
    options, why = sight.decision.options, "at random"
    for wording, factions in preferences:
        kept = [option for option in options if option.id in factions]
        if 0 < len(kept) < len(options):
            options, why = kept, wording
    option = sight.any_of(options)
    return Choice(option.id, because(option.label, why if len(options) == 1 else "at random"))


def victim(sight: Sight) -> Choice:
    """An enemy, a person first."""
    factions, flags = sight.game.factions, sight.position.flags
    enemies = [f for f in factions if f not in (sight.faction, ALLY_OF[sight.faction])]
    apt = enemies
    if sight.decision.purpose == "ineligible":
        apt = [f for f in enemies if flags[eligibility.status_of(f)] == eligibility.ELIGIBLE]
    elif sight.event == "80":
        apt = [
            f for f in enemies if any(sight.count(city, PIECES_OF[f]) for city in sight.game.cities)
        ]
    return _factions(
        sight,
        ("the Event instruction", instruction(sight).targets),
        ("an enemy", enemies),
        ("the Event instruction", apt),
        ("a person first", [f for f in factions if not sight.is_non_player(f)]),
        ("not itself", [ALLY_OF[sight.faction]]),
    )


def beneficiary(sight: Sight) -> Choice:
    return _factions(
        sight,
        ("itself first", [sight.faction]),
        ("its ally", [ALLY_OF[sight.faction]]),
        ("a non-player first", [f for f in sight.game.factions if sight.is_non_player(f)]),
    )


# What


def effect(sight: Sight) -> Choice:
    """Its own pieces placed, the enemy's removed, or the free action that its flowchart wants."""
    wanted, space = instruction(sight).kinds, sight.here
    row = sight.position.counts[space.id]

    def key(option: Option) -> pieces.Key:
        verb, _, kind = option.id.partition(":")
        if verb == "place":
            return (
                kind not in wanted,
                pieces.claim(sight, kind),
                *pieces.for_placing(row, kind, ""),
            )
        if verb == "remove":
            return (-pieces.claim(sight, kind),)
        own = option.id in CHARTS[sight.faction].boxes
        return (own and not orders.draw_up(sight, option.id, Limits(1, [space.id])),)

    option = min(sight.decision.options, key=key)
    return Choice(option.id, because(option.label, "first in its priorities"))


def may_march(sight: Sight) -> Choice:
    moves = orders.order_for(sight, "op:march", sight.here).moves
    return (
        Choice("op_march") if moves else Choice(DONE, because("No March", "it can spare no units"))
    )


def may_battle(sight: Sight) -> Choice:
    ours, theirs = battles.forecast(sight, sight.here)
    working = (f"Force Level plus modifiers: {ours} against {theirs}.",)
    if battles.promising(sight, sight.here):
        return Choice("op_battle", because("Battle", "it has the stronger force"), working)
    return Choice(DONE, because("No Battle", "it would not select this one"), working)
