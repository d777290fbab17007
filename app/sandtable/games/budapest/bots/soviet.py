"""The Soviet table bot."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.position import Position
from sandtable.core.view import Choice, View
from sandtable.games.budapest import state
from sandtable.games.budapest.components import BARRICADE, DISABLED, GARRISON, REGIMENT
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.division import Division, RegimentTask

_STAGING_PULL = -9


def pull(data: BudapestData, position: Position, space: Space, *, own: int = 0) -> int:
    """How much a district calls for a Regiment. `own` of those there are the one in question."""
    if space.kind == "staging":
        return _STAGING_PULL
    news, place = state.headline(data, position), space.id
    open_objective = "objective" in space.traits and not position.count(
        place, (GARRISON, DISABLED[GARRISON])
    )
    return (
        4 * open_objective
        + 2 * (position.count(place, data.any_civilian) > 0)
        + min(3, position.count(place, data.any_insurgent))
        + 3 * (news is not None and place in news.condition.among)
        - 3 * (position.count(place, (REGIMENT, DISABLED[REGIMENT])) - own)
    )


def _move_gain(division: Division, task: RegimentTask) -> int:
    best = max(
        pull(division.data, division.position, space) for space in division.reach(task.space)
    )
    return best - pull(division.data, division.position, task.space, own=1)


class OrderPriority(NamedTuple):
    order: str
    why: str
    merit: Callable[[Division, RegimentTask], int]
    """A task is wanted if this is above 0, and the highest goes first."""


def _counting(
    kinds: Callable[[BudapestData], tuple[str, ...]],
) -> Callable[[Division, RegimentTask], int]:
    return lambda division, task: division.position.count(task.space.id, kinds(division.data))


PRIORITIES = (
    OrderPriority(
        "rally", "a Regiment before a Garrison", lambda _, task: 1 + (task.kind == REGIMENT)
    ),
    OrderPriority("garrison", "an objective without one", lambda _, task: 1),
    OrderPriority("arrest", "a civilian is unguarded", lambda _, task: 1),
    OrderPriority(
        "clear", "a Barricade is in the way", lambda _, task: int(task.kind == BARRICADE)
    ),
    OrderPriority("recon", "the most hidden insurgents", _counting(lambda data: data.any_hidden)),
    OrderPriority("probe", "the most revealed insurgents", _counting(lambda data: data.revealed)),
    OrderPriority("move", "it is needed more elsewhere", _move_gain),
    OrderPriority("assault", "the most insurgents", _counting(lambda data: data.any_insurgent)),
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
        f"{data.tactics[c].name} in {data.sectors[s].name}: useful options weigh {scores[c, s]}."
        for c, s in ranked[:4]
    )
    return Choice(
        f"card:{card}",
        f"{data.tactics[card].name}: the most use in {data.sectors[sector].name}",
        working,
    )


def _resolve(view: View) -> Choice | None:
    return (
        Choice("resolve", "Resolve: the Headline's condition is met")
        if view.decision.option("resolve")
        else None
    )


def _begin(data: BudapestData, view: View) -> Choice:
    return (
        _resolve(view)
        or _best_card(data, view, data.sectors, 1)
        or Choice("pass", "Pass: no card has a useful option")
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
                what = (
                    f"Move from {task.space.name}"
                    if task.order == "move"
                    else options[task.id].label
                )
                return Choice(task.id, f"{what}: {want.why}", tuple(working))
        working.append(f"{want.order.title()}: not on offer, or of no use.")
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
    working = tuple(f"{data.board[space].name}: {value}." for space, value in pulls.items())
    why = "the greatest pull, from objectives, civilians, insurgents and the Headline"
    return Choice(best, f"To {data.board[best].name}: {why}", working)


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
