"""Who knows what (section 9): hiding a side's secrets from the other, and guessing at them."""

from functools import cache
from itertools import compress
from random import Random

from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.games.budapest.components import (
    BLOCKS,
    COMBAT_DECK,
    DECK,
    FAMILIES,
    HAND,
    HIDDEN,
    POOL,
    REBELS,
    RESERVE,
    SOVIET,
    STOCK_OF,
    UNAVAILABLE,
    UNKNOWN_BLOCK,
    UNKNOWN_CARD,
    UNKNOWN_CIVILIAN,
    UNKNOWN_WOUNDED,
    Family,
)
from sandtable.games.budapest.data import CIVILIANS, DISTRICTS, INSURGENTS, REBEL_CARDS, TACTICS

_BACKS = {kind: UNKNOWN_WOUNDED if BLOCKS[kind].wounded else UNKNOWN_BLOCK for kind in HIDDEN}
_CIVILIAN_BACKS = dict.fromkeys(CIVILIANS, UNKNOWN_CIVILIAN)
_REBEL_SECRETS = (
    {district.id: _BACKS | _CIVILIAN_BACKS for district in DISTRICTS}
    | {RESERVE: dict.fromkeys(INSURGENTS, UNKNOWN_BLOCK), POOL: _CIVILIAN_BACKS}
    # The deck's contents would give the hands away.
    | {
        box: dict.fromkeys(REBEL_CARDS, UNKNOWN_CARD)
        for box in (DECK, *map(HAND.get, REBELS))
        if box
    }
)
_SOVIET_SECRETS = {
    box: dict.fromkeys(TACTICS, UNKNOWN_CARD) for box in (HAND[SOVIET], COMBAT_DECK, UNAVAILABLE)
}


def view(position: Position, faction: str | None) -> Position:
    seen = position.copy()
    if position.flags[WINNERS]:
        return seen
    unseen = {} if faction in REBELS else _REBEL_SECRETS
    for place, backs in (unseen if faction == SOVIET else unseen | _SOVIET_SECRETS).items():
        row = seen.counts[place]
        for kind in filter(row.get, backs):
            row[backs[kind]] += row[kind]
            row[kind] = 0
    return seen


def places_of(position: Position, family: Family) -> list[dict[str, int]]:
    """The rows that can hold a family's kinds."""
    first = next(iter(family.counts))
    return [row for row in position.counts.values() if first in row]


@cache
def faces_of(stock: str) -> tuple[str, ...]:
    """A kind, and those that count as it off the map."""
    return tuple({stock} | {kind for kind, each in STOCK_OF.items() if each == stock})


def unaccounted(position: Position, family: Family) -> dict[str, int]:
    """How many of each kind are nowhere to be seen."""
    missing = dict(family.counts)
    for row in places_of(position, family):
        for kind in compress(row, row.values()):
            if (stock := STOCK_OF.get(kind, kind)) in missing:
                missing[stock] -= row[kind]
    return missing


def fill_in(view: Position, random: Random) -> Position:
    """Deal what is unaccounted for to all that is face down."""
    position = view.copy()
    for family in FAMILIES:
        if not family.unknown:
            continue
        bag = [kind for kind, n in unaccounted(position, family).items() for _ in range(n)]
        random.shuffle(bag)
        faces = {family.unknown: ""}
        if family.unknown == UNKNOWN_BLOCK:
            faces[UNKNOWN_WOUNDED] = "_wounded"
        for row in places_of(position, family):
            for back, state in faces.items():
                while row.get(back):
                    row[back] -= 1
                    row[bag.pop() + state] += 1
    return position
