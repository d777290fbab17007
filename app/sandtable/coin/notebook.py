"""A bounded cache, for what is worked out from a position, which `lru_cache` cannot hash."""

from collections.abc import Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Notebook(Generic[Item]):
    """It only saves working things out again, as a search replays one step many times.

    When it is full, it starts afresh.
    """

    def __init__(self, pages: int) -> None:
        self._pages = pages
        self._kept: dict[Hashable, Item] = {}

    def get(self, heading: Hashable) -> Item | None:
        return self._kept.get(heading)

    def keep(self, heading: Hashable, item: Item) -> Item:
        if len(self._kept) >= self._pages:
            self._kept.clear()
        self._kept[heading] = item
        return item
