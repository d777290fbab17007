"""What is left of the effort for one plan."""

import time
from collections.abc import Callable

from sandtable.bots.effort import Effort


class Allowance:
    def __init__(self, effort: Effort, stop: Callable[[], bool]) -> None:
        self._effort = effort
        self._stop = stop
        self._began = time.monotonic()
        self.positions = 0

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def used(self) -> float:
        """The share of it that is gone: 1 or more when thinking must end."""
        if self._stop():
            return 1.0
        positions, seconds = self._effort
        return max(
            self.positions / positions if positions else 0, self.seconds / seconds if seconds else 0
        )
