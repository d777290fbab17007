"""Whether a Battle looks winnable, and the choices within one (3.6.3, 8.4.3, 8.7.9)."""

from sandtable.coin.components import PieceGroup
from sandtable.coin.priorities import most
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.actions import armies, battle
from sandtable.games.liberty.bots import measures as m
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.components import (
    ALLY_OF,
    BRITISH,
    CONTINENTAL,
    FRENCH,
    FRENCH_REGULAR,
    HIDDEN_WAR_PARTY,
    MILITIA,
    PATRIOT_FORT,
    PATRIOTS,
    PIECES_OF,
    REBELS,
    REGULAR,
    ROYALIST_PIECE,
    SUCCESSION,
    TORY,
    VILLAGE,
    WAR_PARTY,
)

REBEL_CUBE = PieceGroup("Rebellion cube", *CONTINENTAL, *FRENCH_REGULAR)
REBEL_LEADERS = tuple(leader for faction in REBELS for leader in SUCCESSION[faction])
AIM = "to attack with the stronger force"
PRIORITIES = {
    BRITISH: m.ranks(most(m.BRITISH_PIECES)),
    PATRIOTS: m.ranks(m.leader(PATRIOTS), m.HIGHEST_POPULATION, most(m.VILLAGES)),
    FRENCH: m.ranks(m.HIGHEST_POPULATION),
}
_EDGE_BY_EVENT = {"51": 2, "52": 2, "66": 2}
"""What these Events add to the attacker's side of the comparison."""


def _auxiliaries(context: BotContext, space: Space) -> int:
    """War Parties make up the Tories to the Regulars, but for the last Underground one."""
    spare = context.count(space, WAR_PARTY) - (context.count(space, HIDDEN_WAR_PARTY) > 0)
    return max(0, min(spare, context.count(space, REGULAR) - context.count(space, TORY)))


def _worth_activating(hidden: int, active: int) -> int:
    """As many as add to the Force Level, two to a point, with one left Underground."""
    return max(0, hidden - 1 - (active + hidden - 1) % 2)


def _ally_joins(context: BotContext, space: Space) -> bool:
    ally = ALLY_OF[context.faction]
    if context.faction == BRITISH or not context.count(space, PIECES_OF[ally]):
        return False
    if context.granted:
        return True
    # The Patriots pay only for Continentals to be included (8.6.6).
    return context.count(space, CONTINENTAL if ally == PATRIOTS else FRENCH_REGULAR) > 0 and (
        context.purse(ally) >= battle.allys_price(context)
    )


def forecast(context: BotContext, space: Space, *, common_cause: bool = False) -> tuple[int, int]:
    """The attacker's and the defender's Force Level plus modifiers."""
    counts, faction = context.position.counts, context.faction
    actual, row = counts[space.id], counts[space.id].copy()
    hidden, active = WAR_PARTY if faction == BRITISH else MILITIA
    joined, auxiliaries = _ally_joins(context, space), _auxiliaries(context, space) * common_cause
    turned = max(0, auxiliaries - row[active])
    if faction != FRENCH or joined:
        turned += _worth_activating(row[hidden] - turned, row[active] + turned - auxiliaries)
    row[hidden] -= turned
    row[active] += turned
    counts[space.id] = row
    lines = armies.line_up(context.position, space, armies.BattlePlan(faction, joined, auxiliaries))
    counts[space.id] = actual
    edge = _EDGE_BY_EVENT.get(context.event, 0)
    return (
        lines.attackers.force + armies.total(lines.on_defenders) + edge,
        lines.defenders.force + armies.total(lines.on_attackers),
    )


def promising(context: BotContext, space: Space, *, common_cause: bool = False) -> bool:
    """Whether a faction's Battle instructions would select a space (8.4.4, 8.5.1, 8.6.6)."""
    if not context.count(space, PIECES_OF[context.faction]):
        return False
    if context.faction == BRITISH:
        targets = context.count(space, REBEL_CUBE) + context.count(space, PATRIOT_FORT)
    else:
        targets = context.count(
            space, PIECES_OF[BRITISH] if context.faction == FRENCH else ROYALIST_PIECE
        )
    if not targets:
        return False
    ours, theirs = forecast(context, space, common_cause=common_cause)
    return ours > theirs


def select(draft: CommandDraft) -> None:
    allies = draft.offers("sa:common_cause")
    for order in draft.each(
        AIM,
        PRIORITIES[draft.faction],
        lambda space: promising(draft, space, common_cause=allies),
    ):
        space = order.space
        ours, theirs = forecast(draft, space, common_cause=allies)
        order.working.append(
            f"With modifiers, its Force Level is {ours} and the enemy's is {theirs}."
        )
        if allies and ours > forecast(draft, space)[0]:
            draft.common_cause = True
        if _ally_joins(draft, space):
            draft.charge_ally()


def attack(context: BotContext) -> Choice:
    space, answers = context.here, context.memory.answers
    if context.offers("ally") and _ally_joins(context, space):
        return Choice("ally")
    used = 0
    for answer in reversed(answers):
        if answer not in ("auxiliary", "activate"):
            break
        used += answer == "auxiliary"
    if context.offers("auxiliary") and used < _auxiliaries(context, space):
        return Choice("auxiliary")
    row = context.position.counts[space.id]
    hidden, active = WAR_PARTY if context.faction == BRITISH else MILITIA
    if context.offers("activate") and _worth_activating(row[hidden], row[active] - used):
        return Choice("activate")
    return Choice("fight")


def defend(context: BotContext) -> Choice:
    """Only War Parties at a Village come out to fight (8.7.9)."""
    at_home = context.faction not in REBELS and context.count(context.here, VILLAGE)
    if not at_home or context.count(context.here, HIDDEN_WAR_PARTY) < 2:
        return Choice(DONE)
    if context.memory.answers[-1:] == ["defend"]:
        return Choice("defend")
    return Choice(
        "defend", because("Activates all but one War Party", "they are defending a Village")
    )
