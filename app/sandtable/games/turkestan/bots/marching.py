"""How the bots move and attack."""

from collections import Counter
from typing import NamedTuple

from sandtable.core.decision import DONE, Decision
from sandtable.core.view import Choice
from sandtable.games.turkestan.bots.goals import building, gap, goal, strongest
from sandtable.games.turkestan.bots.priorities import Priority, first_of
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
from sandtable.games.turkestan.data import TurkestanData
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


class Asked(NamedTuple):
    forces: Forces
    decision: Decision

    @property
    def sub(self) -> str:
        return _active(self.decision)

    @property
    def enemy(self) -> str:
        return OTHER[self.decision.faction]

    @property
    def party(self) -> list[str]:
        return [kind for kind in self.decision.pieces if kind != KAUFMANN]

    @property
    def hexes(self) -> list[str]:
        return [option.space for option in self.decision.options if option.space]


def _send_kaufmann(asked: Asked) -> Choice | None:
    forces, decision = asked
    if decision.option(KAUFMANN) and strongest(forces, asked.sub) not in ("", forces.kaufmann):
        return Choice(KAUFMANN, "Von Kaufmann joins the strongest stack.")
    return None


def _strongest_stack(asked: Asked) -> Choice | None:
    forces, decision = asked
    data, ready = forces.data, Counter[str]()
    for option in decision.options:
        if option.piece and data.units[option.piece].field:
            n = forces.position.counts[option.origin][option.piece]
            ready[option.origin] += n * data.units[option.piece].strength
    free = list(ready)
    if asked.sub in data.khans:
        foes = forces.in_the_field(asked.enemy)
        free = [at for at in free if at not in data.fortresses or gap(data, at, foes) > HOLD_RANGE]
    if not free:
        return None
    at = max(free, key=ready.__getitem__)
    if decision.option(FORCED_MARCH) and points_to(data, to := goal(forces, asked.sub))[at] > FAR:
        return Choice(FORCED_MARCH, f"Plays Forced March, because {data.names[to]} is far away.")
    return Choice(at)


def _build(asked: Asked) -> Choice | None:
    forces, decision = asked
    if decision.option(BUILD):
        to = forces.data.route[forces.built]
        if to in forces.units or to not in forces.zones(asked.enemy):
            return Choice(BUILD)
    return None


def _stray_engineer(asked: Asked) -> Choice | None:
    forces, decision = asked
    for option in decision.options:
        if option.piece == ENGINEER and building(forces) and option.origin != _railhead(forces):
            return Choice(option.id)
    return None


WHAT_MOVES = (
    Priority("Von Kaufmann joins the strongest stack.", _send_kaufmann),
    Priority(
        f"The strongest stack moves, with Forced March if its goal is over {FAR} movement points "
        f"away. But a Khanate's stack stays in its fortress if Russians are within {HOLD_RANGE} "
        "hexes.",
        _strongest_stack,
    ),
    Priority("The railroad is built on, unless the engineer would be alone by an enemy.", _build),
    Priority("The engineer moves, if it is away from the end of the railroad.", _stray_engineer),
)


def choose_stack(forces: Forces, decision: Decision) -> Choice:
    return first_of(WHAT_MOVES, Asked(forces, decision)) or Choice(DONE)


def _engineer_alone(asked: Asked) -> Choice | None:
    forces, decision = asked
    origin = decision.place
    if asked.party == [ENGINEER]:
        safe = [
            at for at in asked.hexes if at in forces.units or at not in forces.zones(asked.enemy)
        ]
        to = min([origin, *safe], key=points_to(forces.data, _railhead(forces)).__getitem__)
        reason = "The engineer heads for the end of the railroad, to build on."
        return Choice(HOLD) if to == origin else Choice(to, reason)
    leave = f"{origin}:{ENGINEER}"
    return Choice(leave) if ENGINEER in asked.party and decision.option(leave) else None


def _leave_a_guard(asked: Asked) -> Choice | None:
    forces, decision = asked
    data, origin = forces.data, decision.place
    emptied = origin in data.prizes and not without(forces.units[origin], asked.party)
    if not (asked.sub in data.russian and emptied):
        return None
    if gap(data, origin, forces.in_the_field(asked.enemy)) > GUARD_RANGE:
        return None
    guard = f"{origin}:{min(asked.party, key=lambda kind: strength(data, [kind]))}"
    if decision.option(guard):
        return Choice(guard)
    return Choice(HOLD, f"A unit stays to guard {data.names[origin]}.")


def _walk_in(asked: Asked) -> Choice | None:
    data = asked.forces.data
    if prizes := sorted(asked.forces.prizes(asked.enemy).intersection(asked.hexes)):
        to = max(prizes, key=lambda at: data.places[at].vp)
        return Choice(to, f"Walks into {data.names[to]}, because nobody defends it.")
    return None


def _toward_the_goal(asked: Asked) -> Choice | None:
    forces, decision = asked
    data, hexes, aim = forces.data, [decision.place, *asked.hexes], goal(forces, asked.sub)
    if asked.sub in data.russian:
        fed = forces.supplied()
        hexes = [at for at in hexes if at in fed] or hexes
    to = min(hexes, key=points_to(data, aim).__getitem__)
    verb = "defend" if aim in forces.prizes(decision.faction) else "take"
    reason = f"Heads for {data.names[aim]}, to {verb} it."
    return None if to == decision.place else Choice(to, reason)


WHERE_IT_GOES = (
    Priority("The engineer goes alone, toward the end of the railroad.", _engineer_alone),
    Priority(
        "Russia leaves its weakest unit in a fortress or port that would be empty, if an enemy "
        f"is within {GUARD_RANGE} hexes.",
        _leave_a_guard,
    ),
    Priority("It walks into the most valuable empty enemy fortress or port in reach.", _walk_in),
    Priority("It goes as near to its goal as it can. Russians keep in supply.", _toward_the_goal),
)


def choose_hex(forces: Forces, decision: Decision) -> Choice:
    return first_of(WHERE_IT_GOES, Asked(forces, decision)) or Choice(HOLD)


def when_it_attacks(data: TurkestanData) -> str:
    return (
        f"It attacks with every unit that can, at {data.columns[ATTACK_COLUMN]} or better, and on "
        f"the last turn at {data.columns[LAST_TURN_COLUMN]}. It plays Agent against a fortress, "
        "and otherwise Abject Lesson."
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
