"""Hands a study's seeds out to workers, and reports their games in the order of the seeds."""

import time
from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Protocol

from sandtable.cli.study import interrupts
from sandtable.cli.study.bot_games import FinishedGame, Report

_AHEAD_PER_WORKER = 16
"""Enough that one long game idles nobody, and few enough that memory stays flat."""
_PAUSE_SECONDS = 0.02
"""Between looks at the next game. On Windows before Python 3.14, Ctrl+C cannot end a wait on it."""


class PendingGame(Protocol):
    """A future, of the standard library's or of Dask's."""

    def result(self) -> FinishedGame: ...
    def done(self) -> bool: ...
    def cancelled(self) -> bool: ...
    def exception(self) -> BaseException | None: ...


def schedule(
    seeds: range, submit: Callable[[int], PendingGame], workers: Callable[[], int], report: Report
) -> None:
    """Ctrl+C still reports the games that have ended, even if an earlier one has not.

    It takes effect only between calls to the workers, since Dask warns of a call that is cut short.
    """
    waiting = iter(seeds)
    running: deque[PendingGame] = deque()
    try:
        while True:
            with interrupts.deferred():
                room = _AHEAD_PER_WORKER * max(1, workers()) - len(running)
                for seed in islice(waiting, max(0, room)):
                    running.append(submit(seed))
            if not running:
                return
            if running[0].done():
                with interrupts.deferred():
                    report(running.popleft().result())
            else:
                time.sleep(_PAUSE_SECONDS)
    except KeyboardInterrupt:
        for game in [each for each in running if each.done() and not each.cancelled()]:
            if game.exception() is None:
                report(game.result())
        raise
