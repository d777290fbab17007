"""What a turn has achieved, read off the views before and after it."""

from collections import Counter

from sandtable.core.position import Position
from sandtable.core.story import Aims
from sandtable.core.wording import counted, listed, places
from sandtable.games.turkestan.account import arrivals
from sandtable.games.turkestan.components import OP, OTHER, POOL, RAILHEAD, RUSSIA, STOCK
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces, strength
from sandtable.games.turkestan.paths import hexes_from


def aims(data: TurkestanData, before: Position, after: Position, side: str) -> Aims:
    old, new = Forces(data, before), Forces(data, after)

    def units_of(whose: str, more: Position, fewer: Position) -> int:
        kinds = (Counter(more.counts[STOCK]) - Counter(fewer.counts[STOCK])).elements()
        return sum(new.side_of(data.units[kind].sub) == whose for kind in kinds)

    taken = [data.names[at] for at in sorted(new.prizes(side) - old.prizes(side))]
    destroyed, raised = units_of(OTHER[side], after, before), units_of(side, before, after)
    came = {at: kinds for at, kinds in arrivals(old, new) if at in new.held_by(side)}
    laid = (after.tracks[RAILHEAD] - before.tracks[RAILHEAD]) * (side == RUSSIA)
    saved = after.tracks[OP[side]]
    found = {
        "take": f"take {places(taken)}" * bool(taken),
        "destroy": f"destroy {counted(destroyed, 'enemy unit')}" * (destroyed > 0),
        "raise": f"raise {counted(raised, 'unit')} in {places(data.names[at] for at in came)}"
        * bool(raised and came),
        "railroad": f"extend the railroad by {laid} {'hex' if laid == 1 else 'hexes'}" * (laid > 0),
    }
    pooled = Counter(after.counts[POOL]) - Counter(before.counts[POOL])
    subs = dict.fromkeys(data.activates[marker] for marker in pooled if marker in data.activates)
    if own := [data.subs[s].name for s in subs if s in data.subs and new.side_of(s) == side]:
        found["command"] = f"let the units of {listed(own)} act this turn"
    if came and not raised and not taken:
        at = max(came, key=lambda each: strength(data, came[each]))
        found["march"] = _march(new, side, at, counted(len(came[at]), "unit"))
    if saved > before.tracks[OP[side]] and not raised:
        found["save"] = f"save {counted(saved, 'Outfitting point')}"
    return found


def _march(forces: Forces, side: str, at: str, units: str) -> str:
    """Where the strongest party has gone, by the nearest place that its side could take."""
    data, held = forces.data, forces.prizes(side)
    if at in held:
        return f"strengthen {data.names[at]} with {units}"
    away = hexes_from(data, at)
    goal = min((each for each in data.prizes if each not in held), key=away.__getitem__, default="")
    if not goal:
        return f"move {units} to {data.names[at]}"
    near = "next to" if away[goal] == 1 else f"within {away[goal]} hexes of"
    return f"bring {units} {near} {data.names[goal]}"
