"""A bounded cache, for what is worked out from a position, which `lru_cache` cannot hash."""

from collections.abc import Hashable
from typing import TypeVar

Item = TypeVar("Item")


class BoundedCache(dict[Hashable, Item]):
    """It only saves working things out again, as a search replays one step many times.

    When it is full, it starts afresh.
    """

    def __init__(self, size: int) -> None:
        self._size = size

    def keep(self, key: Hashable, item: Item) -> Item:
        if len(self) >= self._size:
            self.clear()
        self[key] = item
        return item
