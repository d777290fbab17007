"""Carrying out a Command: drawing up its orders, and answering from them space by space."""

from sandtable.coin import eligibility
from sandtable.coin.game import UNLIMITED
from sandtable.core.board import Space
from sandtable.core.decision import DONE
from sandtable.core.view import Choice
from sandtable.games.liberty.bots import specials
from sandtable.games.liberty.bots.charts import CHARTS
from sandtable.games.liberty.bots.measures import AT_RANDOM
from sandtable.games.liberty.bots.memory import Order, Plan
from sandtable.games.liberty.bots.reasons import because
from sandtable.games.liberty.bots.sight import Sight
from sandtable.games.liberty.bots.sketch import Limits, Sketch
from sandtable.games.liberty.factions import ACTIVITIES

SETS_UP_BATTLE = "51"
"""The Event whose free March brings all that it can, whatever the March priorities say."""
_PREPOSITIONS = {"op:march": " to", "op:scout": " into", "op:garrison": "", "op:raid": ""}


def most_spaces(sight: Sight) -> int:
    """One, if the faction is not a non-player and the sequence of play limits it (8.1)."""
    earlier = eligibility.actions_taken(sight.position, sight.game.factions)
    limited = earlier and earlier[0] != eligibility.EVENT and not sight.is_non_player()
    return 1 if limited and not sight.granted else UNLIMITED


def draw_up(sight: Sight, command: str, limits: Limits) -> Plan | None:
    """What a Command's box would do now. None if it can do nothing."""
    box = CHARTS[sight.faction].boxes[command]
    if box.draw_up is None:
        return None if limits.anchor else Plan(command, [])
    sketch = Sketch(sight, command, limits, box.most)
    box.draw_up(sketch)
    return sketch.plan() if sketch.orders else None


def _heading(sight: Sight, command: str) -> str:
    return ACTIVITIES[sight.faction][command].name + _PREPOSITIONS.get(command, " in")


def begin(sight: Sight, order: Order) -> Choice:
    """Select an order's space."""
    counts = sight.position.counts
    order.leave = {(s, kind): counts[s][kind] - n for (s, kind), n in order.moves.items()}
    sight.memory.order = sight.memory.begun[order.space.id] = order
    reason = because(
        f"{_heading(sight, order.command)} {order.space.name}", f"{'; '.join(order.reasons)}"
    )
    return Choice(order.space.id, reason, tuple(order.working))


def select(sight: Sight) -> Choice:
    """The next space of a Command, a Special Activity to pay for more, or the end."""
    decision, memory, command = sight.decision, sight.memory, sight.decision.source
    if decision.chosen and not sight.purse():
        box = CHARTS[sight.faction].boxes[command]
        if special := specials.first_usable(sight, box.when_broke):
            name = ACTIVITIES[sight.faction][special].name
            return Choice(
                special, because(name, "its Resources have run out"), tuple(sight.working)
            )
    if memory.plan is None or memory.plan.command != command:
        limits = Limits(most_spaces(sight), [s.id for s in sight.offered], decision.chosen)
        memory.plan = draw_up(sight, command, limits) or Plan(command, [])
    while memory.plan.orders:
        if sight.offers(step := memory.plan.orders[0].wishes.pop("beforehand", "")):
            return Choice(step)
        order = memory.plan.orders.pop(0)
        if sight.offers(order.space.id):
            return begin(sight, order)
    memory.order = None
    if sight.offers(DONE):
        return Choice(DONE)
    return sight.choose_space(f"No instruction applies. {_heading(sight, command)}", AT_RANDOM)


def select_once(sight: Sight, command: str) -> Choice:
    """The one space of a free Command, by the Command's own priorities or at random (8.3.5)."""
    if plan := draw_up(sight, command, Limits(1, [space.id for space in sight.offered])):
        return begin(sight, plan.orders[0])
    sight.memory.order = None
    if sight.offers(DONE):
        return Choice(DONE, f"No space suits {ACTIVITIES[sight.faction][command].name}")
    return sight.choose_space(_heading(sight, command), AT_RANDOM)


def order_for(sight: Sight, command: str, space: Space) -> Order:
    """The order for a space, drawn up now if it was not the bot that selected it."""
    order = sight.memory.order
    if order and (order.command, order.space) == (command, space):
        return order
    box = CHARTS[sight.faction].boxes[command]
    sketch = Sketch(sight, command, Limits(1, [space.id]))
    sketch.funds = UNLIMITED
    if box.draw_up and not (command == "op:march" and sight.event == SETS_UP_BATTLE):
        box.draw_up(sketch)
    if (order := sketch.orders.get(space.id)) is None:
        order = Order(command, space)
        if box.improvise:
            box.improvise(sketch, order)
    begin(sight, order)
    return order


def _order(sight: Sight) -> Order:
    return order_for(sight, sight.decision.source, sight.here)


def move(sight: Sight) -> Choice:
    counts, options = sight.position.counts, sight.decision.options
    offered = {(option.origin, option.piece): option.id for option in options if option.origin}
    for (origin, kind), left in _order(sight).leave.items():
        if counts[origin][kind] > left and (origin, kind) in offered:
            return Choice(offered[origin, kind])
    if sight.offers(DONE):
        return Choice(DONE)
    # The rules want another unit: an escort, or the other half of a scouting party.
    others = [option for option in options if option.piece != sight.memory.last_piece[2]]
    return Choice(sight.any_of(others or options).id)


def number(sight: Sight) -> Choice:
    """How many to Muster: as ordered, and otherwise all that it can without recalling any."""
    decision = sight.decision
    wish = sight.available("tory") if decision.purpose == "tories" else UNLIMITED
    if not sight.event:
        wish = int(_order(sight).wishes.get(decision.purpose, wish))
    return Choice(min(decision.options, key=lambda option: abs(int(option.id) - wish)).id)


def levy(sight: Sight) -> Choice:
    """What a Rally or Gather does in its space."""
    wish = _order(sight).wishes.get("rally", "")
    return Choice(wish if sight.offers(wish) else sight.decision.options[0].id)


def origin(sight: Sight) -> Choice:
    wish = _order(sight).wishes.get("origin", "")
    return Choice(wish) if sight.offers(wish) else sight.choose_space("Scout from", AT_RANDOM)
