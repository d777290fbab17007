"""Income, recruiting and deployment (8.0, 9.0, 28.0)."""

from functools import partial

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.turkestan.components import (
    ENGINEER,
    INITIATIVE,
    KHANATES,
    OP,
    RAILROAD,
    REORGANIZATION,
    RUSSIA,
    STOCK,
    TURN,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.turn import TurkestanTurn


def unreformed(position: Position) -> bool:
    """Whether the Russian army is still as it was before its reorganization (28.1)."""
    return bool(position.tracks[REORGANIZATION]) and position.tracks[TURN] <= 3


def price(data: TurkestanData, position: Position, side: str, unit_type: str) -> int:
    return data.outfitting[side].costs[unit_type] + (
        data.types[unit_type].regular and unreformed(position)
    )


def income(data: TurkestanData, position: Position, side: str) -> int:
    chart, held = data.outfitting[side], sum(position.flags[at] == side for at in data.fortresses)
    return chart.income + held // chart.fortresses_per_op + (position.flags[INITIATIVE] == side)


def sites(forces: Forces, kind: str) -> list[str]:
    """Where a new unit may be put."""
    data = forces.data
    sub = data.units[kind].sub
    own, homes = forces.prizes(forces.side_of(sub)), data.homes[sub]
    if data.units[kind].type == "garrison":
        found = {
            at
            for at in (own if sub in data.russian else own.intersection(homes))
            if all(data.units[other].type != "garrison" for other in forces.units.get(at, ()))
        }
    elif sub in data.russian:
        enemies = forces.held_by(KHANATES)
        found = {at for at in homes if at in own or data.places[at].kind == "base"}
        found |= {at for at in data.fortresses if at in own and enemies.isdisjoint(data.around[at])}
    elif not (found := set(homes) & own):
        found = {at for home in homes for at in data.around[home] if at not in data.places}
        found -= forces.zones(RUSSIA)
    return sorted(at for at in found if forces.room_for(sub, at))


def _why_not_in(forces: Forces, kind: str, at: str) -> str:
    """The condition of `sites` that a hex fails."""
    data, unit = forces.data, forces.data.units[kind]
    own, homes = forces.prizes(forces.side_of(unit.sub)), data.homes[unit.sub]
    name, russian = data.subs[unit.sub].name, unit.sub in data.russian
    if not (russian or unit.type == "garrison" or own.intersection(homes)):
        if at in data.places or not set(homes).intersection(data.around[at]):
            return (
                f"With no fortress left, {name} raises units in the open beside a lost one (9.1)."
            )
        if forces.room_for(unit.sub, at):
            return "It is next to a Russian unit (9.1)."
    elif at not in data.prizes:
        base = " or their own base" * (russian and unit.type != "garrison")
        return (
            f"New units of this type appear only in a fortress{' or port' * russian}{base} (9.1)."
        )
    elif at not in own:
        return "Your side does not hold it (9.1)."
    elif at not in homes and (
        not russian or (unit.type != "garrison" and at not in data.fortresses)
    ):
        return f"It is not a home of {name} (9.1)."
    elif forces.room_for(unit.sub, at):
        garrison = unit.type == "garrison"
        return "It already has a garrison (9.1)." if garrison else "An enemy is next to it (9.1)."
    return "Units of another command are there (9.2)."


def abilities(data: TurkestanData, unit_type: str) -> str:
    traits = data.types[unit_type]
    moves = f"{traits.move} movement points" if traits.move else "never moves"
    return (
        f"It has strength {traits.strength} and {moves}."
        + " It may pursue two hexes." * traits.mounted
        + " It moves the odds up one column against a fortress." * traits.siege
    )


def _offers(turn: TurkestanTurn) -> tuple[dict[str, list[str]], dict[str, str]]:
    """By type of unit, the kinds that can be raised now; and why each other type cannot."""
    data = turn.data
    position, offered, barred = turn.position, dict[str, list[str]](), dict[str, str]()
    for kind in data.raised_by[turn.faction]:
        unit_type = data.units[kind].type
        if kind == ENGINEER and not position.tracks[RAILROAD]:
            continue
        if not position.counts[STOCK][kind]:
            barred.setdefault(unit_type, "All your units of this type are already on the map.")
        elif (cost := price(data, position, turn.faction, unit_type)) > position.tracks[
            OP[turn.faction]
        ]:
            barred[unit_type] = (
                f"It costs {cost} Outfitting points, and you have "
                f"{position.tracks[OP[turn.faction]]}."
            )
        elif not sites(turn.forces, kind):
            barred[unit_type] = "There is nowhere to put one."
        else:
            offered.setdefault(unit_type, []).append(kind)
    return offered, {name: why for name, why in barred.items() if name not in offered}


async def outfit(turn: TurkestanTurn) -> None:
    turn.announce()
    gain = income(turn.data, turn.position, turn.faction)
    turn.add(OP[turn.faction], gain)
    total = turn.position.tracks[OP[turn.faction]]
    turn.say(f"{turn.side} gained {gain} Outfitting points, and had {total} to spend.")
    while await _recruit(turn):
        turn.rescue_kaufmann()


async def _recruit(turn: TurkestanTurn) -> bool:
    data = turn.data
    position, side = turn.position, turn.faction
    offered, barred = _offers(turn)
    options = [
        Option(
            f"raise:{name}",
            f"{data.types[name].name} · {price(data, position, side, name)} OP",
            note=abilities(data, name),
        )
        for name in offered
    ]
    chosen = await turn.ask(
        "choice",
        f"You have {counted(position.tracks[OP[side]], 'Outfitting point')} (OP). "
        + ("Raise a unit, or save them." if options else "You can raise nothing more."),
        [*options, Option(DONE, "End outfitting")],
        "recruit" if options else END_TURN,
        barred=lambda: [
            Option(f"raise:{n}", data.types[n].name, note=why) for n, why in barred.items()
        ],
        order=[f"raise:{name}" for name in data.types],
        usual_end=True,
    )
    if chosen.id == DONE:
        return False
    name = chosen.id.removeprefix("raise:")
    options = [
        Option(kind, data.subs[data.units[kind].sub].name, piece=kind) for kind in offered[name]
    ]
    kind = options[0].id
    if len(options) > 1:
        kind = (await turn.ask("choice", "Which command is it for?", options, "sub_command")).id
    at = await turn.hex(
        f"Choose where the {data.units[kind].name} will appear.",
        sites(turn.forces, kind),
        "deploy",
        pieces=(kind,),
        refusal=partial(_why_not_in, turn.forces, kind),
    )
    turn.add(OP[side], -price(data, position, side, name))
    turn.move(STOCK, at, [kind])
    turn.say(f"Raised the {data.units[kind].name} in {data.names[at]}.", at, rule="9.1")
    return True
