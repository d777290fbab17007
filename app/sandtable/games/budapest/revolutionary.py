"""A Revolutionary turn (section 5): one action, paid for with cards."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from sandtable.core.board import Space
from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.position import Position
from sandtable.games.budapest import combat, state
from sandtable.games.budapest.components import (
    ACTIVE_SOVIET,
    BARRICADE,
    FLED,
    FLIGHTS,
    MARKERS,
    MOMENTUM,
    REGIMENT,
)
from sandtable.games.budapest.data import BudapestData
from sandtable.games.budapest.paying import budget, pay
from sandtable.games.budapest.turn import BudapestTurn, first_lack
from sandtable.games.budapest.wording import name_of

Piece = tuple[Space, str]


def pieces(position: Position, kinds: tuple[str, ...], spaces: Iterable[Space]) -> list[Piece]:
    counts = position.counts
    return [(space, kind) for space in spaces for kind in filter(counts[space.id].get, kinds)]


def _contested(data: BudapestData, position: Position) -> list[Space]:
    return [space for space in data.districts if position.count(space.id, ACTIVE_SOVIET)]


async def _one(
    turn: BudapestTurn, prompt: str, candidates: list[Piece], purpose: str = "actor"
) -> Piece:
    chosen = await turn.piece(prompt, candidates, purpose)
    assert chosen is not None
    return chosen


async def _target(turn: BudapestTurn, space: Space) -> str:
    """Soviet units are public, so a sole kind need not be asked for."""
    units = pieces(turn.position, ACTIVE_SOVIET, [space])
    return (
        units[0] if len(units) == 1 else await _one(turn, "Choose the target.", units, "target")
    )[1]


# Move


def steps_from(
    data: BudapestData, position: Position, origin: Space, most: int
) -> dict[Space, int]:
    """The districts that an insurgent can reach, with the steps that each takes."""
    steps, frontier = {origin: 0}, [origin]
    for step in range(1, min(most, data.values.insurgent_steps) + 1):
        near = (space for source in frontier for space in data.board.neighbours(source))
        entered = [space for space in near if space.kind == "district" and space not in steps]
        steps |= dict.fromkeys(entered, step)
        frontier = [space for space in entered if not position.count(space.id, ACTIVE_SOVIET)]
    del steps[origin]
    return steps


async def _move(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    spent, arrived, counts = 0, Counter[Piece](), turn.position.counts
    while spent < ops:
        free = [
            p
            for p in pieces(turn.position, data.mobile, data.districts)
            if counts[p[0].id][p[1]] > arrived[p]
        ]
        done, terms = "Move no more" * bool(spent), f"1 op a step; {spent} of {ops} used"
        if not (
            mover := await turn.piece(
                "Choose an insurgent to move.", free, "move", done, terms=terms, due=spent
            )
        ):
            break
        to, steps = await _destination(turn, mover, ops - spent)
        origin, kind = mover
        turn.move(origin.id, to.id, kind)
        arrived[to, kind] += 1
        spent += steps
        block, route = data.blocks[kind], f"from {origin.name} to {to.name}."
        unseen = (
            None
            if block.revealed
            else f"Moved a hidden{', wounded' * block.wounded} insurgent {route}"
        )
        turn.say(f"Moved {block.name} {route}", origin, to, public=unseen)
    return spent


async def _destination(turn: BudapestTurn, mover: Piece, ops: int) -> tuple[Space, int]:
    origin, kind = mover
    steps = steps_from(turn.data, turn.position, origin, ops)
    lack = "it is too far, or past Active Soviet units"
    to = await turn.space(
        "Choose where it goes.",
        lambda space: "" if space in steps else lack,
        "destination",
        steps.__getitem__,
        place=origin.id,
        pieces=(kind,),
    )
    return to, steps[to]


# Attack


def fewest_attackers(data: BudapestData, ops: int) -> int:
    return max(1, data.values.attack_base_cost - ops)


def _attack_lack(data: BudapestData, position: Position, space: Space, ops: int) -> str:
    armed = min(position.count(space.id, data.armed), data.values.attack_max_attackers)
    return first_lack(
        (position.count(space.id, ACTIVE_SOVIET), "it has no Active Soviet unit"),
        (armed, "it has no armed insurgent"),
        (armed >= fewest_attackers(data, ops), "your cards cannot pay for so few attackers"),
    )


async def _attack(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    space = await turn.space(
        "Choose the district to Attack in.",
        lambda s: _attack_lack(data, turn.position, s, ops),
        "attack",
    )
    attackers: list[str] = []
    while len(attackers) < data.values.attack_max_attackers:
        row = turn.position.counts[space.id]
        free = [(space, kind) for kind in data.armed if row[kind] > attackers.count(kind)]
        cost = data.values.attack_base_cost - len(attackers)
        done = f"Attack with {len(attackers)}, for {cost} ops" * (
            len(attackers) >= fewest_attackers(data, ops)
        )
        prompt = "Choose an attacker; each lowers the cost by 1."
        if not (chosen := await turn.piece(prompt, free, "attacker", done, place=space.id)):
            break
        attackers.append(turn.reveal(*chosen))
    unit = await _target(turn, space)
    await pay(turn, data.values.attack_base_cost - len(attackers))
    turn.disable(space, unit)
    await combat.return_fire(turn, space, attackers)
    return 0


# Flee


def flee_cost(position: Position, space: Space) -> int:
    return space.value + position.count(space.id, ACTIVE_SOVIET)


def fugitives(data: BudapestData, position: Position, ops: int) -> list[Piece]:
    escorted = (
        s
        for s in data.districts
        if flee_cost(position, s) <= ops and position.count(s.id, data.any_insurgent)
    )
    limit = (
        data.values.flee_limit_night
        if state.is_night(data, position)
        else data.values.flee_limit_day
    )
    return (
        pieces(position, tuple(data.civilians), escorted)
        if position.tracks[FLIGHTS] < limit
        else []
    )


async def _flee(turn: BudapestTurn, ops: int) -> int:
    space, civilian = await _one(
        turn, "Choose the civilian who flees.", fugitives(turn.data, turn.position, ops), "flee"
    )
    turn.move(space.id, FLED, civilian)
    turn.table.set_track(FLIGHTS, turn.position.tracks[FLIGHTS] + 1)
    turn.say(f"A {name_of(turn.data, civilian).lower()} flees from {space.name}.", space)
    return flee_cost(turn.position, space)


# The rest


async def _defy(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    spent = 0
    while spent + data.values.defy_cost <= ops:
        hidden, done = (
            pieces(turn.position, data.hidden, data.districts),
            "Reveal no more" * bool(spent),
        )
        if not (
            chosen := await turn.piece(
                "Choose an insurgent to reveal.", hidden, "defy", done, due=spent
            )
        ):
            break
        turn.reveal(*chosen)
        spent += data.values.defy_cost
    return spent


def ambushers(data: BudapestData, position: Position) -> list[Piece]:
    return pieces(position, data.ambushers, _contested(data, position))


async def _ambush(turn: BudapestTurn, ops: int) -> int:
    space, kind = await _one(
        turn, "Choose who springs the Ambush.", ambushers(turn.data, turn.position)
    )
    turn.reveal(space, kind)
    turn.disable(space, await _target(turn, space))
    return turn.data.values.ambush_cost


def builders(data: BudapestData, position: Position) -> list[Piece]:
    sites = (
        space for space in data.districts if not position.count(space.id, (BARRICADE, REGIMENT))
    )
    return pieces(position, data.builders, sites)


async def _barricade(turn: BudapestTurn, ops: int) -> int:
    space, kind = await _one(
        turn, "Choose who builds the Barricade.", builders(turn.data, turn.position)
    )
    turn.reveal(space, kind)
    turn.move(MARKERS, space.id, BARRICADE)
    turn.say(f"A Barricade goes up in {space.name}.", space)
    return turn.data.values.barricade_cost


def medics(data: BudapestData, position: Position) -> list[Piece]:
    return [
        medic
        for medic in pieces(position, data.medics, data.districts)
        if position.count(medic[0].id, data.wounded)
    ]


async def _heal(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    space, kind = await _one(turn, "Choose the Medics.", medics(data, turn.position))
    turn.reveal(space, kind)
    spent = 0
    while spent + data.values.heal_cost <= ops and (
        hurt := pieces(turn.position, data.wounded, [space])
    ):
        if not (
            patient := await turn.piece(
                "Choose whom to Heal.", hurt, "heal", "Heal no more" * bool(spent)
            )
        ):
            break
        block = data.blocks[patient[1]]
        turn.move(space.id, space.id, block.id, block._replace(wounded=False).id)
        unseen = None if block.revealed else f"Healed a hidden insurgent in {space.name}."
        turn.say(f"Healed {block.type.name} in {space.name}.", space, public=unseen)
        spent += data.values.heal_cost
    return spent


def broadcasters(data: BudapestData, position: Position) -> list[Piece]:
    return pieces(
        position, data.radios, (space for space in data.districts if "objective" in space.traits)
    )


async def _broadcast(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    turn.reveal(*await _one(turn, "Choose the Radio Team.", broadcasters(data, turn.position)))
    turn.adjust(MOMENTUM, data.values.broadcast_momentum)
    return data.values.broadcast_cost


class RebelAction(NamedTuple):
    name: str
    summary: str
    icon: str
    cost: int
    """The least that it can cost."""
    able: Callable[[Position, int], object]
    """Whether anyone could do it for so many ops."""
    needs: str
    do: Callable[[BudapestTurn, int], Awaitable[int]]
    """Carries it out within so many ops, and says how many are still to be paid."""


@lru_cache(maxsize=32)
def actions(
    data: BudapestData,
) -> dict[str, RebelAction]:
    values = data.values
    return {
        "move": RebelAction(
            "Move",
            "1 op a step: mobile insurgents go up to 2 districts each.",
            "",
            1,
            lambda position, ops: state.on_map(data, position, data.mobile),
            "a mobile insurgent",
            _move,
        ),
        "attack": RebelAction(
            "Attack",
            f"{values.attack_base_cost} ops less the attackers: Disable a unit, under return fire.",
            "",
            values.attack_base_cost - values.attack_max_attackers,
            lambda position, ops: any(
                not _attack_lack(data, position, s, ops) for s in _contested(data, position)
            ),
            "enough armed insurgents with an Active Soviet unit",
            _attack,
        ),
        "flee": RebelAction(
            "Flee",
            "A civilian escapes, for the district's cost and 1 "
            "more for each Active Soviet unit there.",
            "",
            1,
            partial(fugitives, data),
            "an escorted civilian, enough ops, and an escape left: one a round, two at night",
            _flee,
        ),
        "defy": RebelAction(
            "Defy",
            f"{values.defy_cost} ops each: reveal insurgents, "
            "to stop Regiments and Block Garrisons.",
            "",
            values.defy_cost,
            lambda position, ops: state.on_map(data, position, data.hidden),
            "a hidden insurgent",
            _defy,
        ),
        "ambush": RebelAction(
            "Ambush",
            f"{values.ambush_cost} ops: a hidden block Disables "
            "a Soviet unit, with no return fire.",
            "ambush",
            values.ambush_cost,
            lambda position, ops: ambushers(data, position),
            "hidden Street Fighters or Snipers with an Active Soviet unit",
            _ambush,
        ),
        "barricade": RebelAction(
            "Barricade",
            f"{values.barricade_cost} ops: build one. It stops Regiments and bars Probes.",
            "barricade",
            values.barricade_cost,
            lambda position, ops: builders(data, position),
            "Students or Residents in a district with no Barricade or Active Regiment",
            _barricade,
        ),
        "heal": RebelAction(
            "Heal",
            f"{values.heal_cost} op a wound, in the Medics' district.",
            "medic",
            values.heal_cost,
            lambda position, ops: medics(data, position),
            "Medics in a district with wounded insurgents",
            _heal,
        ),
        "broadcast": RebelAction(
            "Broadcast",
            f"{values.broadcast_cost} ops: add {values.broadcast_momentum} Momentum.",
            "radio",
            values.broadcast_cost,
            lambda position, ops: broadcasters(data, position),
            "a hidden Radio Team in a district with an objective",
            _broadcast,
        ),
    }


def _bar(turn: BudapestTurn, action: RebelAction) -> str:
    ops = budget(turn.data, turn.hand, action.icon)
    if ops < 0:
        return f"You hold no {action.name} card."
    if ops < action.cost:
        return f"Three of your cards cannot make {action.cost} ops."
    return "" if action.able(turn.position, ops) else f"It takes {action.needs}."


async def take_turn(turn: BudapestTurn) -> bool:
    """False if the turn was a pass."""
    known = actions(
        turn.data,
    )
    bars = {name: _bar(turn, action) for name, action in known.items()}
    every = [Option(n, a.name, note=bars[n] or a.summary, rule="5.3") for n, a in known.items()]
    options = [option for option in every if not bars[option.id]]
    options.append(
        Option(
            "pass",
            "Pass",
            note="You take no more turns this round, and keep your cards.",
            rule="4.5",
        )
    )
    prompt = "Choose an action, to pay for with up to 3 cards, or pass for the round."
    choice = await turn.ask(
        "turn",
        prompt,
        options,
        "turn",
        barred=lambda: [o for o in every if bars[o.id]],
        order=list(known),
    )
    if choice.id == "pass":
        return False
    action = known[choice.id]
    actor = turn.doing(choice.id, action.name, "5.3")
    actor.announce()
    if owed := await action.do(actor, budget(turn.data, turn.hand, action.icon)):
        await pay(actor, owed, action.icon)
    await turn.ask(
        "confirm",
        "End your turn, or undo to play it another way.",
        [Option(DONE, "End turn")],
        END_TURN,
    )
    return True
