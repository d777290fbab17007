"""The search bots' thinking, done by a worker before the bot is asked."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.planning import Plan
from sandtable.core.decision import Decision
from sandtable.core.match import Match
from sandtable.core.view import Bot
from sandtable.ui.thinking import worker
from sandtable.ui.thinking.pool import Job, Pool


class _Thought(NamedTuple):
    bot: SearchBot
    decision: Decision
    job: Job


class Thinker(QObject):
    changed = Signal()
    """It has begun or left off."""
    planned = Signal()
    """The bot can now answer at once."""
    failed = Signal(str)
    """The traceback."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool)
        self._pool = pool
        self._thought: _Thought | None = None
        self._warm = False

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def warm_up(self, game: str) -> None:
        """Have a worker ready by the time that a search bot is to move."""
        if not self._warm:
            self._warm = True
            self._pool.submit(partial(worker.warm_up, game), lambda _: None, self.failed.emit)

    def think_for(self, bot: Bot, match: Match) -> bool:
        """Begin whatever thinking the bot needs for the pending Decision. False if none."""
        self.keep_to(bot, match.decision)
        if self._thought is None and isinstance(bot, SearchBot):
            view = match.view()
            if task := bot.task(view):
                work = partial(worker.plan, match.game.id, match.point(), task)
                job = self._pool.submit(work, partial(self._adopt, bot, match), self._fail)
                self._thought, self._warm = _Thought(bot, view.decision, job), True
                self.changed.emit()
        return self.busy

    def keep_to(self, bot: Bot | None, decision: Decision | None) -> None:
        """Drop the thinking, unless it is this bot's on this very Decision."""
        thought = self._thought
        if thought and not (thought.bot is bot and thought.decision is decision):
            self.drop()

    def hurry(self) -> None:
        if self._thought:
            self._thought.job.hurried = True

    def drop(self) -> None:
        if self._thought:
            self._thought.job.cancelled = True
            self._thought = None
            self.changed.emit()

    def _adopt(self, bot: SearchBot, match: Match, plan: Plan) -> None:
        self.drop()
        bot.adopt(match.view(), plan)
        self.planned.emit()

    def _fail(self, trace: str) -> None:
        self.drop()
        self.failed.emit(trace)
