"""Seeded damage to JSON values and to bytes."""

import copy
from random import Random
from typing import Any

ODD_VALUES = [None, True, 0, -1, 7, 10**15, 1.5, "", "x", "raj", "\0", "\ud800", [], [[]], {}]


def _slots(value: Any) -> list[tuple[Any, Any]]:
    if not isinstance(value, dict | list):
        return []
    keys = list(value) if isinstance(value, dict) else range(len(value))
    return [slot for key in keys for slot in [(value, key), *_slots(value[key])]]


def mutate_value(value: Any, random: Random) -> Any:
    """A copy with one part dropped, made odd, or replaced by another part."""
    value = copy.deepcopy(value)
    slots = _slots(value)
    parent, key = random.choice(slots)
    how = random.random()
    if how < 0.2:
        del parent[key]
    elif how < 0.4:
        other, other_key = random.choice(slots)
        parent[key] = copy.deepcopy(other[other_key])
    else:
        parent[key] = random.choice(ODD_VALUES)
    return value


def mutate_bytes(data: bytes, random: Random) -> bytes:
    at = random.randrange(len(data))
    rest = random.choice([b"", data[at:], data[at + 1 :], data[at + 40 :]])
    return data[:at] + random.randbytes(random.randrange(3)) + rest
