"""An activation, or a whole phase, told from the positions before and after it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sandtable.core import wording
from sandtable.core.position import Position
from sandtable.core.wording import capital, counted
from sandtable.games.turkestan.components import (
    DRAWN,
    FACTIONS,
    INDEX,
    OP,
    PERSIA,
    SIDE_NAME,
    STOCK,
)
from sandtable.games.turkestan.data import TurkestanData
from sandtable.games.turkestan.forces import Forces
from sandtable.games.turkestan.turn import listed, party_name

_QUOTED = tuple(
    f"{capital(SIDE_NAME[side])} {verb} " for side in FACTIONS for verb in ("played", "lost")
)
"""How the log begins a line on an incident marker or a loss. Two positions cannot tell why."""


def of_outfitting(data: TurkestanData, before: Position, after: Position, side: str) -> str:
    raised = arrivals(Forces(data, before), Forces(data, after))
    each = (f"{party_name(data, came)} in {data.names[at]}" for at, came in raised)
    what = wording.listed(each) or "no units"
    kept = counted(after.tracks[OP[side]], "Outfitting point")
    return f"{capital(SIDE_NAME[side])} raised {what}, and kept {kept}."


def of_operations(
    data: TurkestanData, before: Position, after: Position, log: Sequence[str]
) -> Iterator[str]:
    """Who went where, what was lost, and what changed hands."""
    old, new = Forces(data, before), Forces(data, after)
    lost = list((Counter(after.counts[STOCK]) - Counter(before.counts[STOCK])).elements())
    # A whole turn has too much to tell in detail.
    in_detail = sum(after.counts[DRAWN].values()) - sum(before.counts[DRAWN].values()) <= 1
    if in_detail:
        for at, came in arrivals(old, new):
            yield f"{capital(party_name(data, came))} went to {data.names[at]}."
        yield from (line for line in log if line.startswith(_QUOTED))
    for side in FACTIONS:
        name = capital(SIDE_NAME[side])
        own = [kind for kind in lost if new.side_of(data.units[kind].sub) == side]
        if own and not in_detail:
            yield f"{name} lost the {listed(data, own)}."
        if taken := sorted(new.prizes(side) - old.prizes(side)):
            yield f"{name} took {wording.listed(data.names[at] for at in taken)}."
    if (was := before.tracks[INDEX]) != (now := after.tracks[INDEX]):
        yield f"The Great Game index {'rose' if now > was else 'fell'} from {was} to {now}."
    if PERSIA in map(new.sub_at, new.units) and old.side_of(PERSIA) != new.side_of(PERSIA):
        yield f"Persia now sides with {SIDE_NAME[new.side_of(PERSIA)]}."


def arrivals(old: Forces, new: Forces) -> Iterator[tuple[str, list[str]]]:
    for at, kinds in sorted(new.units.items()):
        if came := list((Counter(kinds) - Counter(old.units.get(at, ()))).elements()):
            yield at, came
