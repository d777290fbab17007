"""The Revolutionary table bot. With two seats, each plays alike."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.decision import DONE, Option
from sandtable.core.position import Position
from sandtable.core.view import Choice, View
from sandtable.games.budapest import revolutionary as rules
from sandtable.games.budapest import state
from sandtable.games.budapest.components import (
    ACTIVE_SOVIET,
    DISABLED,
    GARRISON,
    HAND,
    READINESS,
    REGIMENT,
    SOVIET,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.paying import MOST_CARDS, budget
from sandtable.games.budapest.revolutionary import Piece

_GARRISONS = (GARRISON, DISABLED[GARRISON])


def _hand(data: BudapestData, view: View) -> dict[str, int]:
    return state.held(view.position, HAND[view.decision.faction], data.rebel_cards)


def need(data: BudapestData, position: Position, space: Space, *, own: int = 0) -> int:
    """How much a district calls for an insurgent. `own` of those there are the one in question."""
    return (
        3 * (position.count(space.id, data.any_civilian) > 0)
        + 2 * position.count(space.id, _GARRISONS)
        + ("objective" in space.traits)
        - 2 * (position.count(space.id, data.any_insurgent) - own)
    )


# Each of these gives the pieces that the bot would use for an action, the best first.


def _fugitives(data: BudapestData, view: View) -> list[Piece]:
    position = view.position
    able = rules.fugitives(data, position, budget(data, _hand(data, view)))
    return sorted(
        able, key=lambda p: (-data.civilians[p[1]].value, rules.flee_cost(position, p[0]))
    )


def _ambushers(data: BudapestData, view: View) -> list[Piece]:
    counts = view.position.counts
    return sorted(rules.ambushers(data, view.position), key=lambda p: not counts[p[0].id][REGIMENT])


def _defiers(data: BudapestData, view: View, spent: int = 0) -> list[Piece]:
    """The fewest that would Block enough Garrisons to save a point of Morale."""
    position = view.position
    working = state.working_garrisons(data, position)
    blockers = dict(reversed(rules.pieces(position, data.hidden_and_armed, working)))
    needed = len(working) % 3 + 1
    affordable = spent + needed * data.values.defy_cost <= budget(data, _hand(data, view))
    if not (
        state.has_passed(position, SOVIET)
        and affordable
        and len(working) >= 3
        and len(blockers) >= needed
    ):
        return []
    # Having just got below a multiple of 3, it has what it came for.
    return [] if spent and needed == 3 else list(blockers.items())[::-1]


def _broadcasters(data: BudapestData, view: View) -> list[Piece]:
    regiments = (REGIMENT, DISABLED[REGIMENT])
    return [
        p
        for p in rules.broadcasters(data, view.position)
        if not view.position.count(p[0].id, regiments)
    ]


def _attackers(data: BudapestData, view: View) -> list[Piece]:
    position, fewest = view.position, rules.fewest_attackers(data, budget(data, _hand(data, view)))
    if position.tracks[READINESS] > data.bot.attack_readiness:
        return []
    fronts = {
        s: position.count(s.id, data.fit_and_armed)
        for s in data.districts
        if position.count(s.id, ACTIVE_SOVIET)
    }
    strongest = sorted((s for s in fronts if fronts[s] >= fewest), key=lambda s: -fronts[s])
    return rules.pieces(position, data.fit_and_armed, strongest[:1])


def _medics(data: BudapestData, view: View) -> list[Piece]:
    return sorted(
        rules.medics(data, view.position), key=lambda p: -view.position.count(p[0].id, data.wounded)
    )


def _builders(data: BudapestData, view: View) -> list[Piece]:
    position = view.position
    return [
        (space, kind)
        for space, kind in rules.builders(data, position)
        if position.count(space.id, data.any_civilian)
        or ("objective" in space.traits and not position.count(space.id, _GARRISONS))
    ]


def _movers(data: BudapestData, view: View) -> list[Piece]:
    """Those with a step that gains need."""
    position, gains = view.position, {}
    needs = {space: need(data, position, space) for space in data.districts}
    for space, kind in rules.pieces(position, data.mobile, data.districts):
        best = max(needs[near] for near in data.board.neighbours(space) if near in needs)
        gains[space, kind] = best - need(data, position, space, own=1)
    return sorted((piece for piece in gains if gains[piece] > 0), key=lambda piece: -gains[piece])


class ActionPriority(NamedTuple):
    candidates: Callable[[BudapestData, View], list[Piece]]
    does: str
    """The start of a sentence, which a district's name follows."""
    why: str


PRIORITIES = {
    "flee": ActionPriority(
        _fugitives, "Gets a civilian out of", "it is the most valuable one that can escape"
    ),
    "ambush": ActionPriority(
        _ambushers, "Ambushes in", "a hidden insurgent there can Disable a Soviet unit safely"
    ),
    "defy": ActionPriority(
        _defiers, "Defies in", "the Soviet has passed, and Blocking Garrisons saves 1 Morale"
    ),
    "broadcast": ActionPriority(
        _broadcasters, "Broadcasts from", "no Regiment is there to attack the Radio Team"
    ),
    "attack": ActionPriority(
        _attackers, "Attacks in", "Readiness is low, and it has the most fit attackers there"
    ),
    "heal": ActionPriority(_medics, "Heals in", "the Medics there have the most wounded"),
    "barricade": ActionPriority(
        _builders, "Builds a Barricade in", "a civilian or an objective there needs protecting"
    ),
    "move": ActionPriority(
        _movers, "Moves an insurgent from", "a neighbouring district needs it more"
    ),
}


def _begin(data: BudapestData, view: View) -> Choice:
    working = []
    for action, (candidates, does, why) in PRIORITIES.items():
        name = rules.actions(data)[action].name
        if view.decision.option(action) is None:
            working.append(f"It cannot {name} now.")
        elif best := candidates(data, view):
            return Choice(action, f"{does} {best[0][0].name}, because {why}.", tuple(working))
        else:
            working.append(f"It could {name}, but that would not help.")
    return Choice("pass", "Passes, because no action would help.", tuple(working))


def _take(view: View, wanted: list[Piece]) -> Choice:
    """The first wanted piece on offer; failing that `done`, or anything if it must go on."""
    decision = view.decision
    ids = (*(f"{space.id}:{kind}" for space, kind in wanted), DONE, decision.options[0].id)
    return Choice(next(option for option in ids if decision.option(option)))


def _actor(data: BudapestData, view: View) -> Choice:
    if view.decision.source == "counterattack":
        return Choice(max(view.decision.options, key=lambda o: data.blocks[o.piece].revealed).id)
    return _take(view, PRIORITIES[view.decision.source].candidates(data, view))


def _move(data: BudapestData, view: View) -> Choice:
    """It moves only as far as its lowest card pays for."""
    lowest = min(data.rebel_cards[card].ops for card in _hand(data, view))
    return _take(view, _movers(data, view) if view.decision.due < lowest else [])


def _neediest(data: BudapestData, view: View) -> Choice:
    near = [option for option in view.decision.options if option.cost <= 1]
    return Choice(max(near, key=lambda option: need(data, view.position, data.board[option.id])).id)


def _front(data: BudapestData, view: View) -> Choice:
    return Choice(
        max(view.decision.options, key=lambda o: view.position.count(o.id, data.fit_and_armed)).id
    )


def _ops(data: BudapestData, option: Option) -> int:
    return data.rebel_cards[option.piece].ops


def _cards(view: View) -> list[Option]:
    return [option for option in view.decision.options if option.piece]


def _pay(data: BudapestData, view: View) -> Choice:
    """The fewest ops, and then the fewest cards, that meet what is owed."""
    decision, hand = view.decision, _hand(data, view)
    played = sum(answer.startswith("card:") for answer in view.answers)
    cards = [data.rebel_cards[card] for card, n in hand.items() for _ in range(min(n, MOST_CARDS))]
    ways = (
        way
        for size in range(1, MOST_CARDS - played + 1)
        for way in combinations(cards, size)
        if sum(card.ops for card in way) >= decision.due
        and all(any(card.icon == icon for card in way) for icon in decision.pieces)
    )
    cheapest = min(ways, key=lambda way: sum(card.ops for card in way))
    return Choice(f"card:{max(cheapest, key=lambda card: card.ops).id}")


PROCEDURES: dict[str, Callable[[BudapestData, View], Choice]] = {
    "turn": _begin,
    "actor": _actor,
    "flee": lambda data, view: _take(view, _fugitives(data, view)),
    "defy": lambda data, view: _take(view, _defiers(data, view, view.decision.due)),
    "attack": _front,
    "attacker": lambda data, view: _take(
        view, rules.pieces(view.position, data.fit_and_armed, [data.board[view.decision.place]])
    ),
    "target": lambda data, view: Choice(view.decision.options[0].id),  # a Regiment is listed first
    "heal": lambda data, view: Choice(view.decision.options[0].id),
    "move": _move,
    "destination": _neediest,
    "place": _neediest,
    "pay": _pay,
    "discard": lambda data, view: Choice(min(_cards(view), key=partial(_ops, data)).id),
    "reinforce": lambda data, view: Choice(max(_cards(view), key=partial(_ops, data)).id),
    "counterattack": lambda data, view: Choice(
        min(_cards(view), key=partial(_ops, data)).id, "Counterattacks, as it does whenever it can."
    ),
}
