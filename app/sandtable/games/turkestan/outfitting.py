"""Income, recruiting and deployment (8.0, 9.0, 28.0)."""

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.position import Position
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


def _offers(turn: TurkestanTurn) -> tuple[dict[str, list[str]], dict[str, str]]:
    """By type of unit, the kinds that can be raised now; and why each other type cannot."""
    data = turn.data
    position, offered, barred = turn.position, dict[str, list[str]](), dict[str, str]()
    for kind in data.raised_by[turn.faction]:
        unit_type = data.units[kind].type
        if kind == ENGINEER and not position.tracks[RAILROAD]:
            continue
        if not position.counts[STOCK][kind]:
            barred.setdefault(unit_type, "None is left in stock.")
        elif (cost := price(data, position, turn.faction, unit_type)) > position.tracks[
            OP[turn.faction]
        ]:
            barred[unit_type] = f"It costs {cost} OP."
        elif not sites(turn.forces, kind):
            barred[unit_type] = "There is nowhere to put one."
        else:
            offered.setdefault(unit_type, []).append(kind)
    return offered, {name: why for name, why in barred.items() if name not in offered}


async def outfit(turn: TurkestanTurn) -> None:
    turn.announce()
    gain = income(turn.data, turn.position, turn.faction)
    turn.add(OP[turn.faction], gain)
    turn.say(f"Income is {gain} OP, which makes {turn.position.tracks[OP[turn.faction]]}.")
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
            note=f"Strength {data.types[name].strength}, {data.types[name].move} MP.",
        )
        for name in offered
    ]
    chosen = await turn.ask(
        "choice",
        f"{'Recruit a unit, or keep' if options else 'Nothing more can be raised with'}"
        f" your {position.tracks[OP[side]]} OP.",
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
        kind = (await turn.ask("choice", "For which sub-command?", options, "sub_command")).id
    if name == "garrison":
        rule = "A garrison goes in a fortress or port of its own that has none"
    elif side == RUSSIA:
        rule = "It goes in its own base or port, or a Russian fortress with no enemy adjacent"
    else:
        rule = "It goes in a home fortress or, with none left, beside one and outside enemy zones"
    at = await turn.hex(
        f"Deploy the {data.units[kind].name}.",
        sites(turn.forces, kind),
        "deploy",
        pieces=(kind,),
        refusal=f"{rule}, and only Russian sub-commands may mix (9.0).",
    )
    turn.add(OP[side], -price(data, position, side, name))
    turn.move(STOCK, at, [kind])
    turn.say(f"Raised in {data.names[at]}: {data.units[kind].name}.", at, rule="9.1")
    return True
