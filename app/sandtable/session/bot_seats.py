"""The bots in a match's seats. A search bot's thinking is done by a worker before it is asked."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from sandtable.bots.effort import HARD, LEVELS, Effort
from sandtable.bots.roster import make_bot
from sandtable.bots.search.bot import SearchBot
from sandtable.bots.search.planning import Plan
from sandtable.core.decision import Decision
from sandtable.core.match import Match
from sandtable.core.seats import HUMAN
from sandtable.core.view import Bot
from sandtable.files.settings import Settings
from sandtable.session import jobs
from sandtable.session.workers import Workers, at_once, gathered, then


class _Thought(NamedTuple):
    bot: SearchBot
    decision: Decision
    attempts: list[Future[tuple[float, Plan]]]
    done: Future[None]

    def best_plan(self) -> Plan:
        return max((each.result() for each in self.attempts), key=lambda pair: pair[0])[1]


class BotSeats:
    def __init__(self, match: Match, workers: Workers) -> None:
        self.thinking_seconds = Settings().thinking_seconds
        self.cores = 1
        """On how many a bot that thinks by the clock may search at once."""
        self._match, self._workers = match, workers
        self._bots: dict[tuple[str, str], tuple[Effort | None, Bot]] = {}
        """They are kept, since a search bot keeps its plan between answers."""
        self._thought: _Thought | None = None
        self._warm = False
        self._stand_in: tuple[Decision | None, Bot] | None = None

    def named(self, who: str, effort: Effort | None, faction: str = "") -> Bot:
        kept = self._bots.get((faction, who))
        if kept is None or kept[0] != effort:
            kept = self._bots[faction, who] = effort, make_bot(self._match.game, who, effort)
        return kept[1]

    def stand_in(self, who: str, effort: Effort | None) -> None:
        """Have a bot think about the pending Decision, though a person has the seat."""
        self._stand_in = self._match.decision, self.named(who, effort)

    def to_play(self) -> Bot | None:
        decision = self._match.decision
        if self._stand_in and self._stand_in[0] is decision:
            return self._stand_in[1]
        seat = self._match.seats.get(decision.faction) if decision else None
        if decision is None or seat is None or seat.who == HUMAN:
            return None
        effort = Effort(seconds=self.thinking_seconds) if seat.who == HARD else None
        return self.named(seat.who, effort, decision.faction)

    def think(self) -> Future[None]:
        """A Future that is done when the bot to play, if there is one, can answer at once."""
        match, game, bot = self._match, self._match.game, self.to_play()
        self.drop_stale_thought()
        if (thought := self._thought) is None and isinstance(bot, SearchBot):
            view = match.view()
            if task := bot.task(view):
                work = partial(jobs.plan, game.id, game.edition, match.point(), task)
                several = self.cores > 1 and task.effort.positions is None
                numbers = range(self.cores) if several else [None]
                attempts = [self._workers.submit(partial(work, number)) for number in numbers]
                done, self._warm = then(gathered(attempts), lambda _: None), True
                self._thought = _Thought(bot, view.decision, attempts, done)
                return self._thought.done
        if thought and not thought.done.done():
            return thought.done
        if thought:
            self._thought = None
            return at_once(lambda: thought.bot.adopt(match.view(), thought.best_plan()))
        if not self._warm and any(seat.who in LEVELS for seat in match.seats.values()):
            self._warm = True  # if this fails, so will the first thought, which is reported
            self._workers.submit(partial(jobs.warm_up, game.id, game.edition))
        return at_once(lambda: None)

    def move_now(self) -> None:
        for attempt in self._thought.attempts if self._thought else ():
            self._workers.hurry(attempt)

    def stop_thinking(self) -> None:
        thought, self._thought = self._thought, None
        if thought:
            thought.done.cancel()

    def drop_stale_thought(self) -> None:
        """Keep the thinking only if it is going well, for this bot on this very Decision."""
        if (thought := self._thought) is None:
            return
        failed = thought.done.done() and (thought.done.cancelled() or thought.done.exception())
        if (
            failed
            or thought.bot is not self.to_play()
            or thought.decision is not self._match.decision
        ):
            self.stop_thinking()
