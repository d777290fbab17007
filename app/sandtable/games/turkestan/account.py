"""An activation, or a whole phase, told from the positions before and after it."""

from collections import Counter
from collections.abc import Iterator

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


def of_outfitting(data: TurkestanData, before: Position, after: Position, side: str) -> str:
    raised = list((Counter(before.counts[STOCK]) - Counter(after.counts[STOCK])).elements())
    old, new = Forces(data, before).units, Forces(data, after).units
    where = wording.listed(data.names[at] for at in new if len(new[at]) > len(old.get(at, ())))
    what = f"{party_name(data, raised)} in {where}" if raised else "no units"
    kept = counted(after.tracks[OP[side]], "Outfitting point")
    return f"{capital(SIDE_NAME[side])} raised {what}, and kept {kept}."


def of_operations(data: TurkestanData, before: Position, after: Position) -> Iterator[str]:
    """Who went where, what was lost, and what changed hands."""
    old, new = Forces(data, before), Forces(data, after)
    if sum(after.counts[DRAWN].values()) - sum(before.counts[DRAWN].values()) <= 1:
        yield from _marches(data, old, new)  # those of a whole turn are too many to tell
    lost = list((Counter(after.counts[STOCK]) - Counter(before.counts[STOCK])).elements())
    for side in FACTIONS:
        name = capital(SIDE_NAME[side])
        if own := [kind for kind in lost if new.side_of(data.units[kind].sub) == side]:
            yield f"{name} lost the {listed(data, own)}."
        if taken := sorted(new.prizes(side) - old.prizes(side)):
            yield f"{name} took {wording.listed(data.names[at] for at in taken)}."
    if (was := before.tracks[INDEX]) != (now := after.tracks[INDEX]):
        yield f"The Great Game index {'rose' if now > was else 'fell'} from {was} to {now}."
    if PERSIA in map(new.sub_at, new.units) and old.side_of(PERSIA) != new.side_of(PERSIA):
        yield f"Persia now sides with {SIDE_NAME[new.side_of(PERSIA)]}."


def _marches(data: TurkestanData, old: Forces, new: Forces) -> Iterator[str]:
    for at, kinds in sorted(new.units.items()):
        if came := list((Counter(kinds) - Counter(old.units.get(at, ()))).elements()):
            verb = "is" if len(came) == 1 and not data.name_of(came[0]).endswith("s") else "are"
            yield f"{capital(party_name(data, came))} {verb} now in {data.names[at]}."
