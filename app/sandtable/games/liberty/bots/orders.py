"""Carrying out a Command: drawing up its orders, and answering from them space by space."""

from sandtable.coin import eligibility
from sandtable.coin.game import UNLIMITED
from sandtable.coin.priorities import NO_PREFERENCE, clauses
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import specials
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.context import BotContext
from sandtable.games.liberty.bots.draft import CommandDraft, Limits
from sandtable.games.liberty.bots.measures import AT_RANDOM
from sandtable.games.liberty.bots.memory import CommandPlan, Order
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.factions import ACTIVITIES

SETS_UP_BATTLE = "51"
"""The Event whose free March brings all that it can, whatever the March priorities say."""
_DEEDS = {
    "op:muster": "Musters in",
    "op:garrison": "Garrisons",
    "op:march": "Marches to",
    "op:battle": "Gives Battle in",
    "op:rally": "Rallies in",
    "op:rabble_rousing": "Uses Rabble-Rousing in",
    "op:french_agent_mobilization": "Sends agents to",
    "op:gather": "Gathers in",
    "op:scout": "Scouts into",
    "op:raid": "Raids",
}


def most_spaces(context: BotContext) -> int:
    """One, if the faction is not a non-player and the sequence of play limits it (8.1)."""
    earlier = eligibility.actions_taken(context.position, context.game.factions)
    limited = earlier and earlier[0] != eligibility.EVENT and not context.is_non_player()
    return 1 if limited and not context.granted else UNLIMITED


def draw_up(context: BotContext, command: str, limits: Limits) -> CommandPlan | None:
    """What a Command's box would do now. None if it can do nothing."""
    box = CHARTS[context.faction].boxes[command]
    if box.draw_up is None:
        return None if limits.anchor else CommandPlan(command, [])
    draft = CommandDraft(context, command, limits, box.most)
    box.draw_up(draft)
    return draft.plan() if draft.orders else None


def explained(order: Order) -> str:
    """`Musters in Boston to land Regulars: it has the highest Population.`"""
    aims = " and ".join(dict.fromkeys(order.reasons))
    grounds = list(dict.fromkeys(order.grounds))
    if len(grounds) > 1 and NO_PREFERENCE in grounds:
        grounds.remove(NO_PREFERENCE)
    return because(f"{_DEEDS[order.command]} {order.space.name} {aims}".strip(), clauses(grounds))


def begin(context: BotContext, order: Order) -> Choice:
    """Select an order's space."""
    counts = context.position.counts
    order.leave = {(s, kind): counts[s][kind] - n for (s, kind), n in order.moves.items()}
    context.memory.order = context.memory.begun[order.space.id] = order
    if not context.decision.is_read:
        return Choice(order.space.id)
    return Choice(order.space.id, explained(order), tuple(order.working))


def select(context: BotContext) -> Choice:
    """The next space of a Command, a Special Activity to pay for more, or the end."""
    decision, memory, command = context.decision, context.memory, context.decision.source
    if decision.chosen and not context.purse():
        box = CHARTS[context.faction].boxes[command]
        if special := specials.first_usable(context, box.when_broke):
            name = ACTIVITIES[context.faction][special].name
            return Choice(
                special,
                because(f"Uses {name}", "its Resources have run out"),
                tuple(context.working),
            )
    if memory.plan is None or memory.plan.command != command:
        limits = Limits(most_spaces(context), {o.space for o in decision.options}, decision.chosen)
        memory.plan = draw_up(context, command, limits) or CommandPlan(command, [])
    while memory.plan.orders:
        if context.offers(step := memory.plan.orders[0].wishes.pop("beforehand", "")):
            return Choice(step)
        order = memory.plan.orders.pop(0)
        if context.offers(order.space.id):
            return begin(context, order)
    memory.order = None
    if context.offers(DONE):
        return Choice(DONE)
    return context.choose_space(_DEEDS[command], AT_RANDOM)


def select_once(context: BotContext, command: str) -> Choice:
    """The one space of a free Command, by the Command's own priorities or at random (8.3.5)."""
    if plan := draw_up(context, command, Limits(1, {space.id for space in context.offered})):
        return begin(context, plan.orders[0])
    context.memory.order = None
    if context.offers(DONE):
        return Choice(
            DONE, f"Makes no {ACTIVITIES[context.faction][command].name}: no space is suitable."
        )
    return context.choose_space(_DEEDS[command], AT_RANDOM)


def order_for(context: BotContext, command: str, space: Space) -> Order:
    """The order for a space, drawn up now if it was not the bot that selected it."""
    order = context.memory.order
    if order and (order.command, order.space) == (command, space):
        return order
    box = CHARTS[context.faction].boxes[command]
    draft = CommandDraft(context, command, Limits(1, [space.id]))
    draft.funds = UNLIMITED
    if box.draw_up and not (command == "op:march" and context.event == SETS_UP_BATTLE):
        box.draw_up(draft)
    if (order := draft.orders.get(space.id)) is None:
        order = Order(command, space)
        if box.improvise:
            box.improvise(draft, order)
    begin(context, order)
    return order


def _order(context: BotContext) -> Order:
    return order_for(context, context.decision.source, context.here)


def move(context: BotContext) -> Choice:
    counts, options = context.position.counts, context.decision.options
    for (origin, kind), left in _order(context).leave.items():
        if counts[origin][kind] > left:
            for option in options:
                if option.origin == origin and option.piece == kind:
                    return Choice(option.id)
    if context.offers(DONE):
        return Choice(DONE)
    # The rules want another unit: an escort, or the other half of a scouting party.
    others = [option for option in options if option.piece != context.memory.last_piece[2]]
    return Choice(context.any_of(others or options).id)


def number(context: BotContext) -> Choice:
    """How many to Muster: as ordered, and otherwise all that it can without recalling any."""
    decision = context.decision
    wish = context.available("tory") if decision.purpose == "tories" else UNLIMITED
    if not context.event:
        wish = int(_order(context).wishes.get(decision.purpose, wish))
    return Choice(min(decision.options, key=lambda option: abs(int(option.id) - wish)).id)


def levy(context: BotContext) -> Choice:
    """What a Rally or Gather does in its space."""
    wish = _order(context).wishes.get("rally", "")
    return Choice(wish if context.offers(wish) else context.decision.options[0].id)


def origin(context: BotContext) -> Choice:
    wish = _order(context).wishes.get("origin", "")
    return Choice(wish) if context.offers(wish) else context.choose_space("Scouts from", AT_RANDOM)
