"""The turn (6.0): which step comes next, and the short segments."""

from sandtable.core.decision import Option
from sandtable.core.log import Line
from sandtable.core.table import Table
from sandtable.games.turkestan import command, outfitting, victory
from sandtable.games.turkestan.components import (
    ASIDE,
    CUP,
    DIPLOMACY,
    DRAWN,
    FACTIONS,
    HAND,
    INITIATIVE,
    KHANATE_PICKS,
    KHANATE_SET,
    KHANATES,
    LAST_TURN,
    OPEN_WAR,
    PHASE,
    PHASES,
    POOL,
    RUSSIA,
    SIDE_NAME,
    TOOK_FORTRESS,
    TURN,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.house_rules import ATTRITION, DESERT_ATTRITION, HAND_LIMIT
from sandtable.games.turkestan.turn import TurkestanTurn, listed


def years(turn: int) -> str:
    return f"{1861 + 3 * turn}–{1863 + 3 * turn}"


async def initiative(turn: TurkestanTurn) -> None:
    number = turn.position.tracks[TURN]
    turn.table.log(Line(f"Turn {number} · {years(number)}", "card", rule="6.0"))
    if not command.is_opening(turn.position):
        turn.table.log(Line("Initiative", "action", rule="6.0"))
        ours = await turn.table.roll("Roll for Russia's initiative.")
        theirs = await turn.table.roll("Roll for the Khanates' initiative.")
        side = RUSSIA if ours >= theirs else KHANATES
        turn.table.set_flag(INITIATIVE, side)
        text = (
            f"Russia rolled {ours} and the Khanates {theirs}, so {SIDE_NAME[side]} won the "
            "initiative: 1 more Outfitting point, and the first draw."
        )
        turn.table.log(Line(text, "detail", side, rule="6.0"))


async def incidents(both: TurkestanTurn) -> None:
    data = both.data
    both.table.log(Line("Incident markers", "action", rule="21.0"))
    for side in FACTIONS:
        turn, cup = both.doing("incidents", "Incidents", "21.0", side), both.position.counts[CUP]
        if turn.hand_size < turn.data.house[HAND_LIMIT] and any(cup.values()):
            bag = {
                Option(kind, data.name_of(kind)): cup[kind] for kind in data.incidents if cup[kind]
            }
            drawn = await turn.table.pick(f"Draw an incident marker for {SIDE_NAME[side]}.", bag)
            turn.move(CUP, HAND[side], [drawn.id])
            text = f"{turn.side} drew an incident marker"
            line = Line(f"{text}: {drawn.label}.", faction=side, rule="21.0")
            turn.table.log(line._replace(secret=side, public=f"{text}."))
        while turn.hand_size:  # asked whatever they hold, or the question would give it away
            options = [Option("keep", "Keep my markers")]
            if turn.holds(DIPLOMACY):
                options += [
                    Option("lower", "Lower the index by 1"),
                    Option("raise", "Raise the index by 1"),
                ]
            held = listed(data, command.contents(turn.position, HAND[side]))
            use = "You can play that later."
            if len(options) > 1:
                use = "You may play Diplomacy now, to move the Great Game index."
            chosen = await turn.ask("choice", f"You hold {held}. {use}", options, DIPLOMACY)
            if chosen.id == "keep":
                break
            turn.move(HAND[side], CUP, [DIPLOMACY])
            turn.shift_index(
                1 if chosen.id == "raise" else -1, f"{turn.side} played Diplomacy", "21.0"
            )


async def attrition(turn: TurkestanTurn) -> None:
    data = turn.data
    forces, fed = turn.forces, turn.forces.supplied()
    hungry = [at for at in forces.russians() if at not in fed]
    if hungry:
        turn.announce()
    for at in hungry:
        worst = data.house[DESERT_ATTRITION if data.terrain[at] == "desert" else ATTRITION]
        die = await turn.table.roll(f"Roll for attrition in {data.names[at]}.")
        turn.say(
            f"The Russians in {data.names[at]} are out of supply. They needed {worst + 1} or more "
            f"to avoid a loss, and rolled {die}: {'a' if die <= worst else 'no'} unit is lost.",
            at,
        )
        if die <= worst:
            await turn.lose_one(
                [(at, kind) for kind in forces.units[at]],
                "Your units are out of supply.",
                "it was out of supply",
            )


async def end_turn(turn: TurkestanTurn) -> None:
    position, table = turn.position, turn.table
    turn.announce()
    if not position.tracks[TOOK_FORTRESS]:
        turn.shift_index(-1, "Russia took no fortress this turn", "6.0")
    for box in (POOL, KHANATE_SET, DRAWN):
        turn.move(box, ASIDE, command.contents(position, box))
    for track in (TOOK_FORTRESS, OPEN_WAR, KHANATE_PICKS):
        table.set_track(track, 0)
    table.set_flag(INITIATIVE, "")
    points = victory.scores(turn.data, position)[RUSSIA]
    turn.say(
        f"Russia has {points} of the {victory.target(position)} victory points that it needs.",
        rule="5.2",
    )
    if position.tracks[TURN] >= position.tracks[LAST_TURN]:
        table.end((victory.winner(turn.data, position),))
    turn.add(TURN, 1)


_RULES = {
    "initiative": (initiative, "6.0"),
    "incidents": (incidents, "21.0"),
    "russian_outfitting": (outfitting.outfit, "8.0"),
    "khanate_outfitting": (outfitting.outfit, "8.0"),
    "command": (command.fill_pool, "10.1"),
    "first_activation": (command.first_activation, "25.1"),
    "operations": (command.operations_phase, "10.2"),
    "attrition": (attrition, "20.2"),
    "end": (end_turn, "6.0"),
}
_NEXT = dict(zip(PHASES, [*list(PHASES)[1:], "initiative"], strict=True))


async def step(data: TurkestanData, table: Table) -> None:
    """One segment of the turn, or one Operations Phase."""
    position = table.position
    phase, opening = position.flags[PHASE], command.is_opening(position)
    skipped = {
        "russian_outfitting": opening,
        "first_activation": not opening,
        "operations": not command.pool_size(position),
    }
    if not skipped.get(phase):
        rule, number = _RULES[phase]
        side = KHANATES if phase == "khanate_outfitting" else RUSSIA
        await rule(TurkestanTurn(table, Forces(data, position), side, phase, PHASES[phase], number))
    if phase != "operations" or not command.pool_size(position):
        table.set_flag(PHASE, _NEXT[phase])
