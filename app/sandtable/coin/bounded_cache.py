"""A bounded cache, for what is worked out from a position, which `lru_cache` cannot hash."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class BoundedCache(Generic[Item]):
    """It only saves working things out again, as a search replays one step many times.

    When it is full, it starts afresh.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: dict[Hashable, Item] = {}

    def get(self, key: Hashable) -> Item | None:
        return self._kept.get(key)

    def keep(self, key: Hashable, item: Item) -> Item:
        if len(self._kept) >= self._size:
            self._kept.clear()
        self._kept[key] = item
        return item
