"""The pool of command markers, and the activations that they give (10.0, 22.0, 25.1)."""

from sandtable.core.decision import DONE, END_TURN, Option
from sandtable.core.position import Position
from sandtable.core.wording import counted
from sandtable.games.turkestan import combat
from sandtable.games.turkestan.components import (
    ARRIVED,
    ASIDE,
    BRITISH,
    DRAWER,
    DRAWN,
    HOLY_WAR,
    INDEX,
    INITIATIVE,
    KAUFMANN,
    KHANATE_PICKS,
    KHANATE_SET,
    KHANATES,
    OP,
    OPENING_RULES,
    OTHER,
    PERSIA,
    PERSIAN_FRIEND,
    POOL,
    RUSSIA,
    SIDE_NAME,
    STOCK,
    TURN,
)
from sandtable.games.turkestan.house_rules import EXTRA_MARKER_OP, FREE_MARKERS
from sandtable.games.turkestan.introductions import INTRODUCTIONS
from sandtable.games.turkestan.movement import Movement
from sandtable.games.turkestan.turn import TurkestanTurn, listed

FORTRESSES_TO_ALARM = 4


def is_opening(position: Position) -> bool:
    """Whether the special rules of the first turn apply (25.1)."""
    return bool(position.tracks[OPENING_RULES]) and position.tracks[TURN] == 1


def pool_size(position: Position) -> int:
    return sum(position.counts[POOL].values()) + position.tracks[KHANATE_PICKS]


def contents(position: Position, box: str) -> list[str]:
    return [kind for kind, n in position.counts[box].items() for _ in range(n)]


async def fill_pool(turn: TurkestanTurn) -> None:
    data = turn.data
    position, forces = turn.position, turn.forces
    turn.announce()
    for box in (KHANATE_SET, DRAWN):  # where a scenario or an edit may have left markers
        turn.move(box, ASIDE, contents(position, box))
    alarmed = forces.occupied_fortresses() >= FORTRESSES_TO_ALARM
    if alarmed and not forces.kaufmann:
        at = await turn.hex(
            "Von Kaufmann arrives. Choose the units that he joins.", forces.russians(), "kaufmann"
        )
        turn.move(STOCK, at, [KAUFMANN])
        turn.say(
            f"Von Kaufmann arrived in {data.names[at]}. {INTRODUCTIONS[KAUFMANN][1]}",
            at,
            rule="22.3",
        )
    free = data.house[FREE_MARKERS] + bool(forces.kaufmann)
    while await _add_marker(turn, free - sum(position.counts[POOL].values())):
        pass
    turn.say(f"Russia put markers in the pool for {listed(data, contents(position, POOL))}.")
    theirs = [
        marker for marker in contents(position, ASIDE) if data.activates[marker] not in data.russian
    ]
    if not alarmed:
        theirs.remove(data.marker[BRITISH])
    turn.move(ASIDE, KHANATE_SET, theirs)
    # Nobody sees the picks, so each is settled only as it is drawn. The chances are the same.
    picks = data.tracks[KHANATE_PICKS].high
    turn.table.set_track(KHANATE_PICKS, picks)
    second = " The second British marker may be among them." * alarmed
    turn.say(
        f"The Khanates added {picks} of their {len(theirs)} markers at random, face down.{second}"
    )
    turn.table.set_flag(DRAWER, position.flags[INITIATIVE] or RUSSIA)


async def _add_marker(turn: TurkestanTurn, free: int) -> bool:
    data = turn.data
    position, cost = turn.position, 0 if free > 0 else data.house[EXTRA_MARKER_OP]
    markers = [
        Option(data.marker[s], data.subs[s].name, piece=data.marker[s]) for s in data.russian
    ]
    used = [each for each in markers if not position.counts[ASIDE][each.id]]
    options = [each for each in markers if each not in used and position.tracks[OP[RUSSIA]] >= cost]
    if free > 0:
        prompt = (
            f"Choose {counted(free, 'more marker')} for the pool. A command moves when its "
            "marker is drawn."
        )
    else:
        buy = f"You may add another marker to the pool, for {cost} Outfitting points."
        prompt = buy if options else "Your markers are in the pool."
    purpose = "marker" if options else END_TURN
    options += [Option(DONE, "Close the pool")] * bool(cost or not options)
    why = "Both of its markers are already in the pool."
    chosen = await turn.ask(
        "choice",
        prompt,
        options,
        purpose,
        barred=lambda: [each._replace(note=why) for each in used if purpose != END_TURN],
        order=[each.id for each in markers],
        usual_end=True,
    )
    if chosen.piece:
        turn.add(OP[RUSSIA], -cost)
        turn.move(ASIDE, POOL, [chosen.piece])
    return bool(chosen.piece)


async def first_activation(turn: TurkestanTurn) -> None:
    data = turn.data
    options = [Option(sub, data.subs[sub].name, piece=data.marker[sub]) for sub in data.russian]
    prompt = "You open the campaign. Choose one command to move now, without a marker."
    sub = (await turn.ask("choice", prompt, options, "first")).id
    await activate(turn, sub, f"{data.subs[sub].name} opens the campaign")


async def operations_phase(turn: TurkestanTurn) -> None:
    data = turn.data
    position, table = turn.position, turn.table
    drawer, theirs = position.flags[DRAWER] or RUSSIA, sum(position.counts[KHANATE_SET].values())
    weights = {POOL: theirs or 1, KHANATE_SET: position.tracks[KHANATE_PICKS]}
    bag = {
        Option(marker, data.name_of(marker), piece=marker): n * weight
        for box, weight in weights.items()
        for marker, n in position.counts[box].items()
        if n * weight
    }
    marker = (await table.pick(f"Draw a command marker for {SIDE_NAME[drawer]}.", bag)).id
    sub, heading = data.activates[marker], f"{data.name_of(marker)} marker drawn"
    turn.move(POOL if sub in data.russian else KHANATE_SET, DRAWN, [marker])
    turn.add(KHANATE_PICKS, -(sub not in data.russian))
    table.set_flag(DRAWER, OTHER[drawer])
    if sub == PERSIA:
        table.set_flag(PERSIAN_FRIEND, RUSSIA if is_opening(position) else drawer)
    if sub == HOLY_WAR:
        options = [
            Option(khan, data.subs[khan].name, piece=data.marker[khan]) for khan in data.khans
        ]
        asking = turn.doing(HOLY_WAR, "Holy War", "10.2", KHANATES)
        chosen = await asking.ask(
            "choice",
            "The Holy War marker is drawn. Choose any one Khanate to move now.",
            options,
            HOLY_WAR,
        )
        sub, heading = chosen.id, f"Holy War marker drawn for {chosen.label}"
    await activate(turn, sub, heading)


async def activate(turn: TurkestanTurn, sub: str, heading: str) -> None:
    name, source = turn.data.subs[sub].name, f"activate:{sub}"
    turn = turn.doing(source, f"{name}: movement", "13.0", turn.forces.side_of(sub))
    turn.announce(heading)
    if turn.data.subs[sub].group == "intervention" and not await _intervene(turn, sub):
        return
    movement = Movement(turn, sub)
    if not (movement.ready or movement.openers):
        turn.say(f"{name} has no unit that can move or attack.", rule="10.2")
        return
    await movement.run()
    await combat.fight(turn.doing(source, f"{name}: combat", "16.0"), sub)


async def _intervene(turn: TurkestanTurn, sub: str) -> bool:
    data = turn.data
    position, least = turn.position, data.subs[sub].min_index
    if position.tracks[INDEX] < least:
        turn.say(f"It does nothing, because the Great Game index is below {least}.", rule="22.1")
        return False
    coming = [k for k in contents(position, STOCK) if k in data.units and data.units[k].sub == sub]
    if sub not in (arrived := position.flags[ARRIVED].split()):
        turn.table.set_flag(ARRIVED, " ".join([*arrived, sub]))
        if sub in INTRODUCTIONS:
            turn.say(". ".join(INTRODUCTIONS[sub]), rule="22.1")
    elif len(set(coming)) > 1:
        options = [Option(kind, data.name_of(kind), piece=kind) for kind in dict.fromkeys(coming)]
        coming = [
            (await turn.ask("choice", "One lost unit returns. Choose which.", options, "return")).id
        ]
    else:
        coming = coming[:1]
    if coming:
        turn.move(STOCK, data.bases[sub], coming)
        turn.say(
            f"The {listed(data, coming)} arrived in {data.names[data.bases[sub]]}.",
            data.bases[sub],
            rule="22.1",
        )
    return True
