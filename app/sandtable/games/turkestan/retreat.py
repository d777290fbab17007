"""Retreat (17.0) and pursuit (19.0, 27.1)."""

from collections.abc import Collection, Sequence

from sandtable.core.decision import DONE, Option
from sandtable.games.turkestan.components import ABJECT_LESSON, AGENT, MORALE, OTHER
from sandtable.games.turkestan.forces import without
from sandtable.games.turkestan.odds import Attacker
from sandtable.games.turkestan.outfitting import unreformed
from sandtable.games.turkestan.turn import TurkestanTurn, counter_option


async def retreat(turn: TurkestanTurn, at: str, kinds: Sequence[str]) -> list[Attacker]:
    """Units of one hex fall back together. Returns the survivors."""
    data = turn.data
    if not kinds:
        return []
    turn = turn.doing(turn.source, "Retreat", "17.2")
    forces, enemy, sub = turn.forces, OTHER[turn.faction], data.units[kinds[0]].sub
    closed = forces.closed_to(sub) | forces.prizes(enemy) | {at}
    ways = {to for to in data.around[at] if to not in closed}
    if not any(forces.room_for(sub, to) for to in ways):
        ways = {to for through in ways for to in data.around[through] if to not in closed}
    ends = sorted(to for to in ways if forces.room_for(sub, to))
    going = [kind for kind in kinds if ends and data.units[kind].move]
    stuck = "a garrison cannot retreat" if ends else "there was nowhere to retreat to"
    turn.lose(at, without(kinds, going), stuck)
    if not going:
        return []
    safe = [to for to in ends if to in forces.units or to not in forces.zones(enemy)]

    def why_not(to: str) -> str:
        if to in ends:
            return "It is next to an enemy, and you have a safer way (17.2)."
        if to in ways:
            return "Units of another command are there (17.2)."
        if to in data.around[at]:
            return "These units may not enter it, because it is not their side's (17.2)."
        return "Retreat to a hex next to the one that you are leaving (17.2)."

    to = await turn.hex(
        f"Choose where to retreat from {data.names[at]}."
        + " Every way is next to an enemy, so you will lose a unit." * (not safe),
        safe or ends,
        "retreat",
        place=at,
        refusal=why_not,
    )
    turn.march(at, to, await turn.escorted(at, going), "Withdrew")
    survivors = [(to, kind) for kind in going]
    if not safe:
        why, because = "You retreated next to an enemy.", "the retreat ended next to an enemy"
        survivors.remove(await turn.lose_one(survivors, why, because))
    return survivors


async def pursue(
    turn: TurkestanTurn, attackers: Sequence[Attacker], target: str, played: Collection[str]
) -> list[Attacker]:
    """Attackers may enter the hex that they emptied. Returns them all, where they end."""
    data = turn.data
    turn = turn.doing(turn.source, "Pursuit", "19.0")
    forces, left, sub = turn.forces, list(attackers), data.units[attackers[0][1]].sub
    if target in forces.closed_to(sub):
        return left
    halts = target in forces.prizes(OTHER[turn.faction])
    morale = [m for m in played if m in (ABJECT_LESSON, AGENT) and turn.position.tracks[MORALE]]

    async def enter(at: str, to: str, kinds: list[str]) -> None:
        turn.march(at, to, await turn.escorted(at, kinds), "Advanced")
        if morale and to in data.fortresses:
            marker = morale.pop()
            turn.shift_index(
                1 if marker == ABJECT_LESSON else -1,
                f"The fortress was stormed with {data.name_of(marker)}",
                "27.1",
            )

    entered: list[str] = []
    while left:
        options = [counter_option(data, *unit) for unit in dict.fromkeys(left)]
        name, untaken = data.names[target], halts and not entered
        cost = f"{name} is yours only if a unit enters it." * untaken
        options += [
            Option("all", f"Take {name} with all units" if untaken else "Advance with all units"),
            Option(DONE, "Stay outside" if untaken else "Advance no more", leaves=cost),
        ]
        prompt = f"The defenders are gone. Click each counter that advances into {name}."
        chosen = await turn.ask("piece", prompt, options, "pursue", place=target)
        if chosen.id == DONE:
            break
        going = [(chosen.origin, chosen.piece)] if chosen.piece else list(left)
        for at in dict.fromkeys(at for at, _ in going):
            await enter(at, target, [kind for where, kind in going if where == at])
        for unit in going:
            left.remove(unit)
            entered.append(unit[1])

    for kind in entered:
        to, unit_type = target, data.types[data.units[kind].type]
        if (
            unit_type.mounted
            and not halts
            and not (unit_type.regular and unreformed(turn.position))
        ):
            closed = forces.closed_to(sub)
            ways = [
                at for at in data.around[target] if at not in closed and forces.room_for(sub, at)
            ]
            options = [*(data.hex_options[at] for at in ways), Option(DONE, "Stop here")]
            prompt = f"The {data.name_of(kind)} may pursue one hex further."
            chosen = await turn.ask("space", prompt, options, "ride_on", place=target)
            if chosen.space:
                await enter(target, to := chosen.space, [kind])
        left.append((to, kind))
    return left
