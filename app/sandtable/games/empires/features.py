"""What the search bot weighs. A name that starts with `_` is never shown to a player."""

from sandtable.core.position import Position
from sandtable.games.empires import state
from sandtable.games.empires.data import FACTIONS, EmpiresData


def stage(position: Position) -> tuple[float, ...]:
    """The first turn, the middle one and the last."""
    along = min(2, 2 * position.tracks[state.TURN] / state.last_turn(position))
    return max(0, 1 - along), 1 - abs(1 - along), max(0, along - 1)


def features(data: EmpiresData, position: Position) -> dict[str, float]:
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
