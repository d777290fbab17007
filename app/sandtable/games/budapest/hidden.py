"""Who knows what (section 9): hiding a side's secrets from the other, and guessing at them."""

from functools import lru_cache
from itertools import compress
from random import Random

from sandtable.core.position import Position
from sandtable.core.table import WINNERS
from sandtable.games.budapest.components import (
    COMBAT_DECK,
    DECK,
    HAND,
    POOL,
    REBELS,
    RESERVE,
    SOVIET,
    UNAVAILABLE,
    UNKNOWN_BLOCK,
    UNKNOWN_CARD,
    UNKNOWN_CIVILIAN,
    UNKNOWN_WOUNDED,
)
from sandtable.games.budapest.data import BudapestData, Family


@lru_cache(maxsize=128)
def _secrets_from(data: BudapestData, faction: str | None) -> dict[str, dict[str, str]]:
    """By place, the kinds that a seat may not see there, each with what it sees instead."""
    secrets: dict[str, dict[str, str]] = {}
    if faction not in REBELS:
        blocks = {
            k: UNKNOWN_WOUNDED if data.blocks[k].wounded else UNKNOWN_BLOCK for k in data.hidden
        }
        civilians = dict.fromkeys(data.civilians, UNKNOWN_CIVILIAN)
        secrets |= {district.id: blocks | civilians for district in data.districts}
        secrets |= {RESERVE: dict.fromkeys(data.insurgents, UNKNOWN_BLOCK), POOL: civilians}
        # The deck's contents would give the hands away.
        for box in (DECK, *(HAND[rebel] for rebel in REBELS)):
            secrets[box] = dict.fromkeys(data.rebel_cards, UNKNOWN_CARD)
    if faction != SOVIET:
        for box in (HAND[SOVIET], COMBAT_DECK, UNAVAILABLE):
            secrets[box] = dict.fromkeys(data.tactics, UNKNOWN_CARD)
    return secrets


def view(data: BudapestData, position: Position, faction: str | None) -> Position:
    seen = position.copy()
    if position.flags[WINNERS]:
        return seen
    for place, backs in _secrets_from(data, faction).items():
        row = seen.counts[place]
        for kind in filter(row.get, backs):
            row[backs[kind]] += row[kind]
            row[kind] = 0
    return seen


def places_of(position: Position, family: Family) -> list[dict[str, int]]:
    """The rows that can hold a family's kinds."""
    first = next(iter(family.counts))
    return [row for row in position.counts.values() if first in row]


@lru_cache(maxsize=2048)
def faces_of(data: BudapestData, stock: str) -> tuple[str, ...]:
    """A kind, and those that count as it off the map."""
    return tuple({stock} | {kind for kind, each in data.stock_of.items() if each == stock})


def unaccounted(data: BudapestData, position: Position, family: Family) -> dict[str, int]:
    """How many of each kind are nowhere to be seen."""
    missing = dict(family.counts)
    for row in places_of(position, family):
        for kind in compress(row, row.values()):
            if (stock := data.stock_of.get(kind, kind)) in missing:
                missing[stock] -= row[kind]
    return missing


def fill_in(data: BudapestData, view: Position, random: Random) -> Position:
    """Deal what is unaccounted for to all that is face down."""
    position = view.copy()
    for family in data.families:
        if not family.unknown:
            continue
        bag = [kind for kind, n in unaccounted(data, position, family).items() for _ in range(n)]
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
