"""A game in play: its position, its history, and the Decision that waits."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sandtable.core.chance import Chance, digest
from sandtable.core.decision import CHANCE, DONE, END_TURN, INTERRUPT, Decision, Option
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import Beat, By, lines_of
from sandtable.core.log import Line, merged
from sandtable.core.position import Position
from sandtable.core.seats import HUMAN, Seat
from sandtable.core.step import Step
from sandtable.core.table import DRAWN, WINNERS
from sandtable.core.view import Bot, View

OUTDATED = "outdated"
"""The purpose of the Decision that stands in for a step which no longer replays."""
_RESTART = Option("restart", "Play it again from its start")


class Result(NamedTuple):
    winners: tuple[str, ...]
    scores: dict[str, int]


class Match:
    """`history[:cursor]` has been played; the rest waits for Redo.

    Undo, Redo and Open move through facts. A rule is run again only when someone asks for the
    Decision in the middle of it. `position` may be a new object after any call.

    An `attended` match has people at a window: they confirm the end of each turn, and are spared
    other Decisions that offer only `done`. Otherwise it is the other way round. People at a
    window are also spared each chance to interrupt, unless they are `armed`.
    """

    def __init__(
        self,
        game: Game,
        start: Position,
        chance: Chance,
        *,
        scenario: str = "",
        seats: Mapping[str, Seat] | None = None,
        attended: bool = False,
        history: Sequence[Beat] = (),
        cursor: int | None = None,
    ) -> None:
        self.game = game
        self.start = start.copy()
        self.chance = chance
        self.scenario = scenario
        """The title of the scenario that the match began from."""
        self.seats = {faction: Seat() for faction in game.factions} | dict(seats or {})
        self.attended = attended
        self.armed: set[str] = set()
        """The people who want to be asked each time that they could interrupt."""
        self.history = list(history)
        self.cursor = 0
        self.position = start.copy()
        self._step: Step | None = None
        self.seek(len(history) if cursor is None else cursor)
        if self.cursor == len(self.history) and not self.over and (not history or self._resume()):
            self._run_on()

    @property
    def over(self) -> bool:
        return bool(self.position.flags[WINNERS])

    @property
    def result(self) -> Result | None:
        if not self.over:
            return None
        winners = (name for name in self.position.flags[WINNERS].split() if name != DRAWN)
        return Result(tuple(winners), self.game.scores(self.position))

    @property
    def decision(self) -> Decision | None:
        """What waits to be answered, or None at the end of the game."""
        if self.over:
            return None
        if self._step is None:
            self._resume()
        if self._step and self._step.decision and self._step.decision.faction != CHANCE:
            return self._step.decision
        prompt = "A rule has been corrected since this turn was played, so it cannot go on."
        return Decision(self._step_owner(), "confirm", prompt, [_RESTART], purpose=OUTDATED)

    def log(self) -> list[Line]:
        return merged(lines_of(self.history[: self.cursor]))

    def view(self) -> View:
        """The pending Decision with all that its seat may know."""
        decision = self._pending()
        opening = self.step_start
        answers = tuple(beat.option or "" for beat in self.history[opening + 1 : self.cursor])
        return View(
            self.game,
            decision,
            answers,
            digest(self.chance.seed, "bot", opening),
            lambda: self.game.view(self.position, decision.faction),
            lambda: self.game.view(self.position_at(opening), decision.faction),
        )

    def choose(self, option: str, by: By = "person", reason: Line | None = None) -> None:
        """Answer the pending Decision, and play on to the next one.

        If a rule raises, the match is back at this Decision before the exception gets out.
        """
        decision = self._pending()
        if decision.option(option) is None:
            raise InputError(f"{option!r} is not one of the options now.")
        cursor = self.cursor
        kept = self.step_start if decision.purpose == OUTDATED else cursor
        dropped = self.history[kept:]
        try:
            self.seek(kept)
            del self.history[kept:]
            if decision.purpose != OUTDATED:
                self._answer(option, by, reason)
            self._run_on()
        except BaseException:
            self.history[kept:] = dropped
            self.position, self.cursor = self.start.copy(), 0
            self._step = None
            self.seek(cursor)
            raise

    def let(self, bot: Bot) -> None:
        """Have a bot answer the pending Decision."""
        view = self.view()
        decision = view.decision
        if decision.purpose in (OUTDATED, END_TURN):
            self.choose(decision.options[0].id, "bot")
            return
        option, reason, working = bot.choose(view)
        line = Line(reason, "reason", decision.faction, working=working) if reason else None
        self.choose(option, "bot", line)

    def last_choice(self, by: tuple[By, ...] = ("person", "bot")) -> int | None:
        """Where Undo would put the cursor: just before the latest answer by one of these."""
        return next((i for i in reversed(range(self.cursor)) if self.history[i].by in by), None)

    def next_choice(self, by: tuple[By, ...] = ("person", "bot")) -> int | None:
        """Where Redo would put the cursor: past one answer, and up to the next by one of these."""
        end = len(self.history)
        if self.cursor == end:
            return None
        return next((i for i in range(self.cursor + 1, end) if self.history[i].by in by), end)

    def undo(self) -> None:
        """Take back one choice and all that followed from it."""
        if (cursor := self.last_choice()) is None:
            raise InputError("There is nothing to undo.")
        self.seek(cursor)

    def redo(self) -> None:
        if (cursor := self.next_choice()) is None:
            raise InputError("There is nothing to redo.")
        self.seek(cursor)

    def missed_interrupt(self, faction: str) -> int | None:
        """Where a person was passed over for an interrupt, if nothing has happened since.

        To seek there puts the question to them after all.
        """
        for index in reversed(range(self.cursor)):
            beat = self.history[index]
            if beat.faction == CHANCE or (beat.option is not None and beat.option != DONE):
                break
            if beat.faction == faction and beat.by == "auto":
                copy = Match(self.game, self.start, self.chance, history=self.history, cursor=index)
                return index if copy._pending().purpose == INTERRUPT else None
        return None

    def chance_since(self, cursor: int) -> bool:
        """Whether going back to `cursor` would take back a roll or a revealed card."""
        return any(beat.faction == CHANCE for beat in self.history[cursor : self.cursor])

    def seek(self, cursor: int) -> None:
        """Stand just before `history[cursor]`."""
        if cursor != self.cursor:
            self._step = None
            self.position = self.position_at(cursor)
            self.cursor = cursor

    def position_at(self, cursor: int) -> Position:
        """A copy of the position just before `history[cursor]`."""
        position = self.position.copy()
        for beat in reversed(self.history[cursor : self.cursor]):
            beat.revert(position)
        for beat in self.history[self.cursor : cursor]:
            beat.apply(position)
        return position

    @property
    def step_start(self) -> int:
        """The index of the beat that opened the running step."""
        index = self.cursor - 1
        while index > 0 and self.history[index].option is not None:
            index -= 1
        return max(index, 0)

    def _pending(self) -> Decision:
        if (decision := self.decision) is None:
            raise InputError("The game is over.")
        return decision

    def _step_owner(self) -> str:
        beats = self.history[self.step_start : self.cursor + 1]
        return next((beat.faction for beat in beats if beat.by != "auto"), self.game.factions[0])

    def _resume(self) -> bool:
        """Run the current step again up to the cursor. False if its facts come out otherwise."""
        opening = self.step_start
        step = Step(self.game, self.position_at(opening))
        for beat in self.history[opening : self.cursor]:
            if beat.option is not None:
                if step.decision is None or step.decision.option(beat.option) is None:
                    return False
                step.answer(beat.option)
            if step.take()[0] != beat.commands:
                return False
        self._step, self.position = step, step.position
        return True

    def _answer(self, option: str, by: By, reason: Line | None = None) -> None:
        assert self._step is not None
        assert self._step.decision is not None
        faction = self._step.decision.faction
        self._step.answer(option)
        commands, lines = self._step.take()
        if reason is not None:
            # A reason reads best under the heading of the action that it explains.
            at = 1 if lines and lines[0].style == "action" else 0
            lines = (*lines[:at], reason, *lines[at:])
        self._record(Beat(option, faction, by, commands, lines))

    def _record(self, beat: Beat) -> None:
        self.history.append(beat)
        self.cursor += 1

    def _run_on(self) -> None:
        """Open steps and answer chance and formalities until a seat must choose."""
        while not self.over:
            decision = self._step.decision if self._step else None
            if decision is None:
                self._step = Step(self.game, self.position)
                self._record(Beat(None, "", "auto", *self._step.take()))
            elif decision.faction == CHANCE:
                self._answer(self.chance.answer(decision, self.position, self.start), "auto")
            elif self._is_formality(decision):
                self._answer(DONE, "auto")
            else:
                return

    def _is_formality(self, decision: Decision) -> bool:
        if decision.purpose == INTERRUPT and self.attended:
            return self.seats[decision.faction].who == HUMAN and decision.faction not in self.armed
        only_done = len(decision.options) == 1 and decision.options[0].id == DONE
        return only_done and self.attended != (decision.purpose == END_TURN)
