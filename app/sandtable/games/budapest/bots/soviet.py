"""The Soviet table bot."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.position import Position
from sandtable.core.view import Choice, View
from sandtable.core.wording import listed
from sandtable.games.budapest import state
from sandtable.games.budapest.components import BARRICADE, DISABLED, GARRISON, REGIMENT
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.data_format import Order
from sandtable.games.budapest.division import Division, RegimentTask

_STAGING_PULL = -9
ATTRACTIONS = {
    "an objective with no Garrison": 4,
    "a civilian": 2,
    "a part in the Headline": 3,
    "insurgents": 3,
}
"""The points for what draws a Regiment to a district. Insurgents give 1 each, up to theirs."""
CROWDING = 3


def _attractions(data: BudapestData, position: Position, space: Space) -> dict[str, int]:
    news, place = state.headline(data, position), space.id
    garrisoned = position.count(place, (GARRISON, DISABLED[GARRISON]))
    found = (
        "objective" in space.traits and not garrisoned,
        position.count(place, data.any_civilian) > 0,
        news is not None and place in news.condition.among,
    )
    *fixed, (insurgents, most) = ATTRACTIONS.items()
    points = {what: n * there for (what, n), there in zip(fixed, found, strict=True)}
    return points | {insurgents: min(most, position.count(place, data.any_insurgent))}


def pull(data: BudapestData, position: Position, space: Space, *, own: int = 0) -> int:
    """How much a district calls for a Regiment. `own` of those there are the one in question."""
    if space.kind == "staging":
        return _STAGING_PULL
    others = position.count(space.id, (REGIMENT, DISABLED[REGIMENT])) - own
    return sum(_attractions(data, position, space).values()) - CROWDING * others


def _move_gain(division: Division, task: RegimentTask) -> int:
    best = max(
        pull(division.data, division.position, space) for space in division.reach(task.space)
    )
    return best - pull(division.data, division.position, task.space, own=1)


class OrderPriority(NamedTuple):
    order: Order
    why: str
    merit: Callable[[Division, RegimentTask], int]
    """A task is wanted if this is above 0, and the highest goes first."""


def _counting(
    kinds: Callable[[BudapestData], tuple[str, ...]],
) -> Callable[[Division, RegimentTask], int]:
    return lambda division, task: division.position.count(task.space.id, kinds(division.data))


PRIORITIES = (
    OrderPriority(
        "rally",
        "a unit there is Disabled, and it Rallies Regiments before Garrisons",
        lambda _, task: 1 + (task.kind == REGIMENT),
    ),
    OrderPriority("garrison", "the objective there has no Garrison", lambda _, task: 1),
    OrderPriority("arrest", "no revealed insurgent guards the civilian there", lambda _, task: 1),
    OrderPriority(
        "clear", "a Barricade there is in its way", lambda _, task: int(task.kind == BARRICADE)
    ),
    OrderPriority(
        "recon", "the most hidden insurgents are there", _counting(lambda data: data.any_hidden)
    ),
    OrderPriority(
        "probe", "the most revealed insurgents are there", _counting(lambda data: data.revealed)
    ),
    OrderPriority("move", "another district needs the Regiment more", _move_gain),
    OrderPriority(
        "assault", "the most insurgents are there", _counting(lambda data: data.any_insurgent)
    ),
)


def _wanted(
    division: Division, want: OrderPriority, offered: Container[str]
) -> RegimentTask | None:
    tasks = [t for t in division.tasks(want.order) if t.id in offered]
    merits = {task: want.merit(division, task) for task in tasks}
    return max((task for task in tasks if merits[task] > 0), key=merits.__getitem__, default=None)


def _has_use(division: Division, want: OrderPriority) -> bool:
    return any(want.merit(division, task) > 0 for task in division.tasks(want.order))


def _scores(
    data: BudapestData, position: Position, cards: list[str], sectors: Iterable[str]
) -> dict[tuple[str, str], int]:
    """What each card is worth in each sector: the weights of its options that are wanted there."""
    needed, scores = {order for card in cards for order in data.tactics[card].options}, {}
    for sector in sectors:
        division = Division(data, position, sector)
        useful = {w.order for w in PRIORITIES if w.order in needed and _has_use(division, w)}
        for card in cards:
            scores[card, sector] = sum(
                data.bot.option_weights[o] for o in data.tactics[card].options if o in useful
            )
    return scores


def _cards(view: View) -> list[str]:
    return [option.piece for option in view.decision.options if option.id.startswith("card:")]


def _best_card(data: BudapestData, view: View, sectors: Iterable[str], least: int) -> Choice | None:
    scores = _scores(data, view.position, _cards(view), sectors)
    ranked = sorted(scores, key=lambda key: -scores[key])
    if not ranked or scores[ranked[0]] < least:
        return None
    card, sector = ranked[0]
    working = tuple(
        f"It rates {data.tactics[c].name} in {data.sectors[s].name} at {scores[c, s]}."
        for c, s in ranked[:4]
    )
    return Choice(
        f"card:{card}",
        f"Plays {data.tactics[card].name} in {data.sectors[sector].name}, "
        "because its orders are the most useful there.",
        working,
    )


def _resolve(view: View) -> Choice | None:
    return (
        Choice("resolve", "Resolves the Headline, as it does whenever it can.")
        if view.decision.option("resolve")
        else None
    )


def _begin(data: BudapestData, view: View) -> Choice:
    return (
        _resolve(view)
        or _best_card(data, view, data.sectors, 1)
        or Choice("pass", "Passes, because none of its cards has a useful order.")
    )


def _sector(data: BudapestData, view: View) -> Choice:
    scores = _scores(data, view.position, list(view.decision.pieces), data.sectors)
    return Choice(max(scores, key=scores.__getitem__)[1])


def _first_wanted(data: BudapestData, view: View) -> Choice | None:
    options: dict[str, Option] = {option.id: option for option in view.decision.options}
    divisions = [
        Division(data, view.position, sector)
        for sector in data.sectors
        if sector == view.decision.place
    ]
    working: list[str] = []
    for want in PRIORITIES:
        for division in divisions:
            if task := _wanted(division, want, options):
                where = f"{'from' if task.order == 'move' else 'in'} {task.space.name}"
                reason = f"Orders {task.order.title()} {where}, because {want.why}."
                return Choice(task.id, reason, tuple(working))
        working.append(f"It has no useful {want.order.title()} order to give.")
    return None


def _order(data: BudapestData, view: View) -> Choice:
    return (
        _first_wanted(data, view)
        or _resolve(view)
        or _best_card(data, view, [view.decision.place], data.bot.second_card_score)
        or Choice(DONE)
    )


def _destination(data: BudapestData, view: View) -> Choice:
    pulls = {
        option.id: pull(data, view.position, data.board[option.id])
        for option in view.decision.options
    }
    best = max(pulls, key=pulls.__getitem__)
    working = tuple(
        f"It rates {data.board[space].name} at {value}." for space, value in pulls.items()
    )
    space = data.board[best]
    found = [what for what, n in _attractions(data, view.position, space).items() if n]
    why = f"it has {listed(found)}" if found else "nowhere in reach is better"
    return Choice(best, f"Goes to {space.name}, because {why}.", working)


def _in_order(data: BudapestData, view: View, rounds_ahead: int = 0) -> list[str]:
    order = (
        data.bot.tactics_night
        if state.is_night(data, view.position, rounds_ahead)
        else data.bot.tactics_day
    )
    cards = _cards(view)
    return [f"card:{card}" for card in dict.fromkeys((*order, *cards)) if card in cards]


def _hit(data: BudapestData, view: View) -> Choice:
    def rank(option: Option) -> tuple[bool, bool]:
        block = data.blocks[option.piece]
        wounded_first = (block.wounded, block.type.armed)
        return wounded_first[::-1] if view.decision.source == "assault" else wounded_first

    return Choice(max(view.decision.options, key=rank).id)


PROCEDURES: dict[str, Callable[[BudapestData, View], Choice]] = {
    "turn": _begin,
    "sector": _sector,
    "order": _order,
    "extra": lambda data, view: _first_wanted(data, view) or Choice(DONE),
    "destination": _destination,
    "hit": _hit,
    "resolve": lambda data, view: _resolve(view) or Choice(DONE),
    "pick": lambda data, view: Choice(_in_order(data, view)[0]),
    "spend": lambda data, view: Choice(_in_order(data, view)[-1]),
    "keep": lambda data, view: Choice(_in_order(data, view, rounds_ahead=1)[0]),
}
