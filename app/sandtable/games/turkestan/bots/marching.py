"""How the bots move and attack."""

from sandtable.core.decision import DONE, Decision
from sandtable.core.view import Choice
from sandtable.games.turkestan.bots.goals import building, gap, goal, strongest
from sandtable.games.turkestan.combat import ATTACK
from sandtable.games.turkestan.components import (
    ABJECT_LESSON,
    AGENT,
    ENGINEER,
    FORCED_MARCH,
    HAND,
    KAUFMANN,
    LAST_TURN,
    OTHER,
    TURN,
)
from sandtable.games.turkestan.forces import Forces, strength, without
from sandtable.games.turkestan.movement import BUILD, HOLD
from sandtable.games.turkestan.odds import fresh, next_to, odds
from sandtable.games.turkestan.paths import points_to

HOLD_RANGE, GUARD_RANGE, FAR = 2, 4, 4
ATTACK_COLUMN, LAST_TURN_COLUMN = 2, 1


def _active(decision: Decision) -> str:
    return decision.source.removeprefix("activate:")


def _railhead(forces: Forces) -> str:
    return forces.data.route[max(0, forces.built - 1)]


def choose_stack(forces: Forces, decision: Decision) -> Choice:
    data = forces.data
    sub, enemy = _active(decision), OTHER[decision.faction]
    if decision.option(KAUFMANN) and strongest(forces, sub) not in ("", forces.kaufmann):
        return Choice(KAUFMANN, "Von Kaufmann joins the strongest stack.")
    ready: dict[str, int] = {}
    for option in decision.options:
        if option.piece and data.units[option.piece].field:
            n = forces.position.counts[option.origin][option.piece]
            ready[option.origin] = (
                ready.get(option.origin, 0) + n * data.units[option.piece].strength
            )
    if sub in data.khans:
        foes = forces.in_the_field(enemy)
        ready = {
            a: n
            for a, n in ready.items()
            if a not in data.fortresses or gap(data, a, foes) > HOLD_RANGE
        }
    if ready:
        at = max(ready, key=ready.__getitem__)
        if decision.option(FORCED_MARCH) and points_to(data, to := goal(forces, sub))[at] > FAR:
            return Choice(
                FORCED_MARCH, f"Plays Forced March, because {data.names[to]} is far away."
            )
        return Choice(at)
    if decision.option(BUILD):
        to = data.route[forces.built]
        if to in forces.units or to not in forces.zones(enemy):
            return Choice(BUILD)
    for option in decision.options:
        if option.piece == ENGINEER and building(forces) and option.origin != _railhead(forces):
            return Choice(option.id)
    return Choice(DONE)


def choose_hex(forces: Forces, decision: Decision) -> Choice:
    data = forces.data
    sub, origin, enemy = _active(decision), decision.place, OTHER[decision.faction]
    party = [kind for kind in decision.pieces if kind != KAUFMANN]
    hexes = [option.space for option in decision.options if option.space]
    if party == [ENGINEER]:
        hexes = [at for at in hexes if at in forces.units or at not in forces.zones(enemy)]
        to = min([origin, *hexes], key=points_to(data, _railhead(forces)).__getitem__)
        return (
            Choice(HOLD)
            if to == origin
            else Choice(to, "The engineer heads for the end of the railroad, to build on.")
        )
    if ENGINEER in party and decision.option(f"{origin}:{ENGINEER}"):
        return Choice(f"{origin}:{ENGINEER}")
    emptied = origin in data.prizes and not without(forces.units[origin], party)
    if (
        sub in data.russian
        and emptied
        and gap(data, origin, forces.in_the_field(enemy)) <= GUARD_RANGE
    ):
        guard = f"{origin}:{min(party, key=lambda kind: strength(data, [kind]))}"
        if decision.option(guard):
            return Choice(guard)
        return Choice(HOLD, f"A unit stays to guard {data.names[origin]}.")
    if prizes := sorted(forces.prizes(enemy).intersection(hexes)):
        to = max(prizes, key=lambda at: data.places[at].vp)
        return Choice(to, f"Walks into {data.names[to]}, because nobody defends it.")
    hexes, aim = [origin, *hexes], goal(forces, sub)
    if sub in data.russian:
        fed = forces.supplied()
        hexes = [at for at in hexes if at in fed] or hexes
    to = min(hexes, key=points_to(data, aim).__getitem__)
    verb = "defend" if aim in forces.prizes(decision.faction) else "take"
    return (
        Choice(HOLD)
        if to == origin
        else Choice(
            to,
            f"Heads for {data.names[aim]}, to {verb} it.",
        )
    )


def _marker(forces: Forces, side: str, target: str) -> list[str]:
    wanted = (AGENT, ABJECT_LESSON) if target in forces.data.fortresses else (ABJECT_LESSON,)
    return [kind for kind in wanted if forces.position.counts[HAND[side]][kind]][:1]


def choose_target(forces: Forces, decision: Decision) -> Choice:
    data = forces.data
    sub, tracks = _active(decision), forces.position.tracks
    least = LAST_TURN_COLUMN if tracks[TURN] == tracks[LAST_TURN] else ATTACK_COLUMN
    aim, ready = goal(forces, sub), fresh(forces, sub)
    for at in sorted((o.space for o in decision.options if o.space), key=lambda at: at != aim):
        column = odds(
            forces, next_to(data, ready, at), at, _marker(forces, decision.faction, at)
        ).column
        if column >= least:
            return Choice(at, f"Attacks, because odds of {data.columns[column]} are good enough.")
    return Choice(
        DONE, f"Does not attack, because it wants odds of {data.columns[least]} or better."
    )


def declare(forces: Forces, decision: Decision) -> Choice:
    return Choice([*_marker(forces, decision.faction, decision.place), ATTACK][0])
