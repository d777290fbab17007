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
        units[0]
        if len(units) == 1
        else await _one(turn, "Choose the Soviet unit to Disable.", units, "target")
    )[1]


# Move


def steps_from(
    data: BudapestData,
    position: Position,
    origin: Space,
    most: int,
    stops: tuple[str, ...] = ACTIVE_SOVIET,
) -> dict[Space, int]:
    """The districts that an insurgent can reach, with the steps that each takes."""
    steps, frontier = {origin: 0}, [origin]
    for step in range(1, min(most, data.values.insurgent_steps) + 1):
        near = (space for source in frontier for space in data.board.neighbours(source))
        entered = [space for space in near if space.kind == "district" and space not in steps]
        steps |= dict.fromkeys(entered, step)
        frontier = [space for space in entered if not position.count(space.id, stops)]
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
        done, terms = (
            "Move no more" * bool(spent),
            f"Each step costs 1 op. You have used {spent} of {ops}.",
        )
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
            else f"Moves a hidden{', wounded' * block.wounded} insurgent {route}"
        )
        turn.say(f"Moves the {block.name} {route}", origin, to, public=unseen)
    return spent


async def _destination(turn: BudapestTurn, mover: Piece, ops: int) -> tuple[Space, int]:
    origin, kind = mover
    steps = steps_from(turn.data, turn.position, origin, ops)
    most = turn.data.values.insurgent_steps

    def lack(space: Space) -> str:
        if space in steps:
            return ""
        unhindered = steps_from(turn.data, turn.position, origin, most, ())
        return first_lack(
            (space is not origin, "the insurgent is there already"),
            (space in unhindered, f"it is more than {most} districts away"),
            (unhindered.get(space, 0) <= ops, "your cards cannot pay for so many steps"),
            (False, "an Active Soviet unit is in the way"),
        )

    to = await turn.space(
        "Choose where it goes.",
        lack,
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
        prompt = "Choose an attacker. Each one lowers the cost by 1 op."
        if not (chosen := await turn.piece(prompt, free, "attacker", done, place=space.id)):
            break
        attackers.append(turn.reveal(*chosen))
    unit = await _target(turn, space)
    await pay(turn, data.values.attack_base_cost - len(attackers))
    turn.disable(space, unit)
    await combat.return_fire(turn, space, attackers)
    return 0


def _why_no_attack(data: BudapestData, position: Position, ops: int) -> str:
    fronts = [s for s in _contested(data, position) if position.count(s.id, data.armed)]
    return first_lack(
        (fronts, "No armed insurgent is in a district with an Active Soviet unit."),
        (
            any(not _attack_lack(data, position, space, ops) for space in fronts),
            f"You can pay only {ops} ops, which is too few for the attackers that you have.",
        ),
    )


# Flee


def flee_cost(position: Position, space: Space) -> int:
    return space.value + position.count(space.id, ACTIVE_SOVIET)


def fugitives(data: BudapestData, position: Position, ops: int) -> list[Piece]:
    escorted = (
        s
        for s in data.districts
        if flee_cost(position, s) <= ops and position.count(s.id, data.any_insurgent)
    )
    return pieces(position, tuple(data.civilians), escorted) if _may_flee(data, position) else []


def _may_flee(data: BudapestData, position: Position) -> bool:
    night, values = state.is_night(data, position), data.values
    return position.tracks[FLIGHTS] < (values.flee_limit_night if night else values.flee_limit_day)


def _why_no_flight(data: BudapestData, position: Position, ops: int) -> str:
    if not _may_flee(data, position):
        escapes = "escapes" if position.tracks[FLIGHTS] > 1 else "escape"
        return f"You have already used this round's {escapes}."
    waiting = [s for s in data.districts if position.count(s.id, data.any_civilian)]
    costs = [flee_cost(position, s) for s in waiting if position.count(s.id, data.any_insurgent)]
    least = min(costs, default=0)
    return first_lack(
        (waiting, "There is no civilian on the map."),
        (costs, "No civilian is in a district with an insurgent."),
        (least <= ops, f"The cheapest escape costs {least} ops, and you can pay only {ops}."),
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
        turn, "Choose the insurgent who Ambushes.", ambushers(turn.data, turn.position)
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
    turn.say(f"Builds a Barricade in {space.name}.", space)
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
                "Choose a wounded insurgent to Heal.", hurt, "heal", "Heal no more" * bool(spent)
            )
        ):
            break
        block = data.blocks[patient[1]]
        turn.move(space.id, space.id, block.id, block._replace(wounded=False).id)
        unseen = None if block.revealed else f"Heals a hidden insurgent in {space.name}."
        turn.say(f"Heals the {block.type.name} in {space.name}.", space, public=unseen)
        spent += data.values.heal_cost
    return spent


def broadcasters(data: BudapestData, position: Position) -> list[Piece]:
    return pieces(
        position, data.radios, (space for space in data.districts if "objective" in space.traits)
    )


async def _broadcast(turn: BudapestTurn, ops: int) -> int:
    data = turn.data
    turn.reveal(*await _one(turn, "Choose the Radio Team.", broadcasters(data, turn.position)))
    turn.adjust(MOMENTUM, data.values.broadcast_momentum, "for the Broadcast")
    return data.values.broadcast_cost


class RebelAction(NamedTuple):
    name: str
    summary: str
    icon: str
    cost: int
    """The least that it can cost."""
    why_not: Callable[[Position, int], str]
    """The one thing that keeps anyone from doing it for so many ops, if anything does."""
    do: Callable[[BudapestTurn, int], Awaitable[int]]
    """Carries it out within so many ops, and says how many are still to be paid."""


@lru_cache(maxsize=32)
def actions(data: BudapestData) -> dict[str, RebelAction]:
    values = data.values

    def needing(
        kinds: tuple[str, ...],
        absent: str,
        placed: Callable[[BudapestData, Position], object] | None = None,
        misplaced: str = "",
    ) -> Callable[[Position, int], str]:
        """An action needs some insurgents on the map, and may need them in the right place."""
        return lambda position, ops: first_lack(
            (state.on_map(data, position, kinds), absent),
            (placed is None or placed(data, position), misplaced),
        )

    return {
        "move": RebelAction(
            "Move",
            f"Move insurgents up to {values.insurgent_steps} districts each. Each step costs 1 op.",
            "",
            1,
            needing(data.mobile, "None of your insurgents can move."),
            _move,
        ),
        "attack": RebelAction(
            "Attack",
            f"Disable a Soviet unit, for {values.attack_base_cost} ops less 1 for each attacker. "
            "The Soviet then rolls to hit an attacker.",
            "",
            values.attack_base_cost - values.attack_max_attackers,
            partial(_why_no_attack, data),
            _attack,
        ),
        "flee": RebelAction(
            "Flee",
            "Score a civilian who is with an insurgent. It costs the ops in the district's circle, "
            "and 1 more for each Active Soviet unit there.",
            "",
            1,
            partial(_why_no_flight, data),
            _flee,
        ),
        "defy": RebelAction(
            "Defy",
            f"Reveal insurgents, for {values.defy_cost} ops each. "
            "They then stop Regiments and prevent Arrests, and armed ones Block Garrisons.",
            "",
            values.defy_cost,
            needing(data.hidden, "All your insurgents are already revealed."),
            _defy,
        ),
        "ambush": RebelAction(
            "Ambush",
            f"Disable a Soviet unit with a hidden insurgent, for {values.ambush_cost} ops. "
            "The Soviet cannot fire back.",
            "ambush",
            values.ambush_cost,
            needing(
                data.ambushers,
                "You have no hidden Street Fighters or Snipers.",
                ambushers,
                "No Active Soviet unit is with your hidden Street Fighters or Snipers.",
            ),
            _ambush,
        ),
        "barricade": RebelAction(
            "Barricade",
            f"Build a Barricade, for {values.barricade_cost} ops. "
            "It stops Regiments and prevents Probes.",
            "barricade",
            values.barricade_cost,
            needing(
                data.builders,
                "You have no Students or Residents on the map.",
                builders,
                "Wherever you could build, there is already a Barricade or an Active Regiment.",
            ),
            _barricade,
        ),
        "heal": RebelAction(
            "Heal",
            f"Heal insurgents who are with Medics, for {values.heal_cost} op each.",
            "medic",
            values.heal_cost,
            needing(
                data.medics,
                "You have no Medics on the map.",
                medics,
                "No wounded insurgent is in a district with Medics.",
            ),
            _heal,
        ),
        "broadcast": RebelAction(
            "Broadcast",
            f"Add {values.broadcast_momentum} Momentum with a hidden Radio Team at an objective, "
            f"for {values.broadcast_cost} ops.",
            "radio",
            values.broadcast_cost,
            needing(
                data.radios,
                "You have no hidden Radio Team.",
                broadcasters,
                "No hidden Radio Team is in a district with an objective.",
            ),
            _broadcast,
        ),
    }


def _bar(turn: BudapestTurn, action: RebelAction) -> str:
    ops = budget(turn.data, turn.hand, action.icon)
    if ops < 0:
        return f"You hold no {action.name} card."
    if ops < action.cost:
        return f"It costs at least {action.cost} ops, and you can pay only {ops}."
    return action.why_not(turn.position, ops)


async def take_turn(turn: BudapestTurn) -> bool:
    """False if the turn was a pass."""
    known = actions(turn.data)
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
    prompt = "Choose an action, or pass. You then pay with up to 3 cards."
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
