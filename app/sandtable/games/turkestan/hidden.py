"""Who knows what (2.0): each side's hand of incident markers is its own secret."""

from random import Random

from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.games.turkestan.components import CUP, FACE_DOWN, HAND
from sandtable.games.turkestan.data import TurkestanData

HOLDERS = (*HAND.values(), CUP)


def view(data: TurkestanData, position: Position, faction: str | None) -> Position:
    """The cup is hidden too, since its contents would give the hands away."""
    seen = position.copy()
    for box in HOLDERS:
        if box != HAND.get(faction or "") and not position.flags[WINNERS]:
            row = seen.counts[box]
            row.update(dict.fromkeys(data.incidents, 0), **{FACE_DOWN: sum(row.values())})
    return seen


def unaccounted(data: TurkestanData, position: Position) -> dict[str, int]:
    rows = [position.counts[box] for box in HOLDERS]
    return {kind: n - sum(row[kind] for row in rows) for kind, n in data.incidents.items()}


def fill_in(data: TurkestanData, seen: Position, random: Random) -> Position:
    """Deal what is unaccounted for to all that is face down."""
    position = seen.copy()
    bag = [kind for kind, n in unaccounted(data, position).items() for _ in range(n)]
    random.shuffle(bag)
    for box in HOLDERS:
        row = position.counts[box]
        while row[FACE_DOWN]:
            row[FACE_DOWN] -= 1
            row[bag.pop()] += 1
    return position
