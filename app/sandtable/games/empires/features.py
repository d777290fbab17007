"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from functools import lru_cache
from math import asinh, sqrt

from sandtable.core.position import Position
from sandtable.games.empires import odds, pace, state
from sandtable.games.empires.data import FACTIONS, EmpiresData
from sandtable.games.empires.data_format import Expression

_USUAL_TIMES = 1.8
"""A battle's stake as a multiple of its points, given that it may be drawn as decisive."""
_USUAL_CHANCE = 0.5
_STEP_OF_US_ENTRY = 6
"""About what a step is worth in points, by bringing the United States in sooner."""
_BEFORE_BRITISH_AID = ("poland", "britain")


def stage(position: Position) -> tuple[float, ...]:
    """The first turn, the middle one and the last."""
    along = min(2, 2 * position.tracks[state.TURN] / state.last_turn(position))
    return max(0, 1 - along), 1 - abs(1 - along), max(0, along - 1)


def features(data: EmpiresData, position: Position) -> dict[str, float]:
    return _with_battles(data, position) if data.battles else _with_points_for_aid(data, position)


def _with_battles(data: EmpiresData, position: Position) -> dict[str, float]:
    """The total that can be expected, measured against how much luck is still to come."""
    tracks, step = position.tracks, position.flags[state.STEP]
    turn, now = tracks[state.TURN] - (step == "before"), odds.pending(data, position)
    entry = pace.entry_turn(data, position)
    expected: float = sum(state.scores(position).values()) - data.history.par
    expected += state.POINTS_A_TURN_EARLY * max(0, state.HISTORICAL_ENTRY - entry)
    spread = 4 + 60 * max(0, entry - turn)
    for battle in now:
        points, chance = odds.stake(position, battle), odds.wins_on(data, position, battle) / 10
        expected += (points + _STEP_OF_US_ENTRY * odds.sways_america(position, battle)) * chance
        spread += points**2 * chance * (1 - chance)
    for battle in data.history.battles:
        if battle.turn > turn:
            worth = battle.points * battle.chance / 10 * _USUAL_TIMES
            spread += worth**2 / 4
            expected += worth * (_USUAL_CHANCE + 0.1 * min(1, max(0, battle.turn - entry + 1)))
    for test, worth in _lasting_factors(data, turn):
        expected += worth * state.is_true(position, test)
    return {
        # A great lead counts for little more than a safe one.
        "_expected lead over par": 10 * asinh(expected / sqrt(spread)),
        "_aid may still reach a battle": bool(now) and step in _BEFORE_BRITISH_AID,
    }


@lru_cache(maxsize=128)
def _lasting_factors(data: EmpiresData, turn: int) -> list[tuple[Expression, float]]:
    """Each factor that lasts, with the points that it is worth in the battles after a turn.

    A measure that helps is free once the United States is at war, so it counts only until then.
    """
    found = []
    for name, factor in data.history.factors.items():
        measure = factor.option and data.policies[factor.option].kind == "policy"
        last = state.HISTORICAL_ENTRY if measure and factor.option != "russia_1" else state.MOST
        ahead = (b for b in data.history.battles if turn < b.turn <= last and name in b.factors)
        points = sum(each.points * each.chance / 10 for each in ahead) * _USUAL_TIMES
        if points and factor.test[0] != "flag":
            found.append((factor.test, points * factor.bonus / 12))
    return found


def _with_points_for_aid(data: EmpiresData, position: Position) -> dict[str, float]:
    """For the script of data version 1."""
    tracks = position.tracks
    at_war, left = tracks[state.US_AT_WAR], max(0, state.last_turn(position) - tracks[state.TURN])
    income = sum(
        policy.effort_per_turn
        for policy in data.policies.values()
        if policy.effort_per_turn
        and state.taken(position, policy.id)
        and state.is_true(position, policy.earns_if)
    )
    aid = dict.fromkeys(FACTIONS, 0)
    for giver, to in data.routes:
        aid[giver] += state.in_transit(position, giver, to)
    arriving = sum(amount // state.AID_A_POINT for amount in aid.values())
    return {
        "Allied points": state.allied_total(position) + arriving - data.history.par,
        "Allied points still to come": income * left,
        "US Entry": 0 if at_war else tracks[state.US_ENTRY],
        "_US Entry lacking": 0
        if at_war
        else max(0, tracks[state.THRESHOLD] - tracks[state.US_ENTRY]),
        "_the United States is at war": at_war > 0,
        "_turns at war": at_war and state.last_turn(position) - at_war,
        "_turns left": left,
        "_turns left, squared": left**2 / 10,
        "_steps into the turn": state.STEPS.index(position.flags[state.STEP]),
    }
