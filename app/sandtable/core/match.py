"""A game in play: its position, its history, and the Decision that waits."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from functools import lru_cache

from sandtable.core.branches import Branch, Branches
from sandtable.core.chance import Chance, digest
from sandtable.core.commands import Command, SetFlag
from sandtable.core.decision import CHANCE, DONE, END_TURN, Decision, Option
from sandtable.core.errors import InputError, RuleError
from sandtable.core.formalities import is_formality, left_to_the_seed
from sandtable.core.game import Game
from sandtable.core.history import By, HistoryEntry, lines_of, shared_length
from sandtable.core.log import Line, merged
from sandtable.core.position import Position
from sandtable.core.seats import Seat, terms_of
from sandtable.core.step import Step
from sandtable.core.table import DRAWN, WINNERS, Result
from sandtable.core.view import Bot, PointInPlay, View, known_to

OUTDATED = "outdated"
"""The purpose of the Decision that stands in for a step which no longer replays."""
EDIT = "edit"
"""The answer recorded for an edit, which abandons the running step."""
_RESTART = Option("restart", "Play it again from its start")


@lru_cache(maxsize=8)
def luck_of(seed: int, step: int) -> int:
    """The bots' luck in the step that opens at this index of the history."""
    return digest(seed, "bot", step)


def _ends_the_game(entry: HistoryEntry) -> bool:
    return any(isinstance(each, SetFlag) and each.name == WINNERS for each in entry.commands)


def _is_worth_keeping(entry: HistoryEntry) -> bool:
    """A slip mended within one turn is not, unless chance had spoken or the game had ended."""
    return entry.faction == CHANCE or entry.option is None or _ends_the_game(entry)


class Match:
    """`history[:cursor]` has been played; the rest waits for Redo.

    Undo, Redo and Open move through facts. A rule is run again only when someone asks for the
    Decision in the middle of it. `position` may be a new object after any call.

    An `interactive` match has people at a window. core/formalities.py says what that changes.
    """

    def __init__(
        self,
        game: Game,
        start: Position,
        chance: Chance,
        *,
        scenario: str = "",
        seats: Mapping[str, Seat] | None = None,
        interactive: bool = False,
        history: Sequence[HistoryEntry] = (),
        cursor: int | None = None,
        branches: Branches | None = None,
        manual_chance: bool = False,
        armed: Sequence[str] = (),
        programs: Collection[str] = (),
    ) -> None:
        self.game = game
        self.start = start.copy()
        self.chance = chance
        self.scenario = scenario
        """The title of the scenario that the match began from."""
        self.seats = {faction: (seats or {}).get(faction, Seat()) for faction in game.seated(start)}
        self.interactive = interactive
        self.programs = programs
        """In an interactive match, the factions for which a program answers all the same."""
        self.armed = set(armed)
        """The people who want to be asked each time that they could interrupt."""
        self.manual_chance = manual_chance
        """Whether people roll real dice and draw real cards, and so answer for chance."""
        self.history = list(history)
        self.branches = Branches() if branches is None else branches
        """Whole lines of play that were left by going back and playing otherwise."""
        self.cursor = 0
        self.position = start.copy()
        self._step: Step | None = None
        self._passed_over: dict[int, tuple[HistoryEntry, str]] = {}
        """By index, each formality that was answered here, with its purpose."""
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
        if (
            self._step
            and (decision := self._step.decision)
            and not left_to_the_seed(self, decision)
        ):
            return decision
        prompt = "A rule has been corrected since this turn was played, so it cannot go on."
        return Decision(self._step_owner(), "confirm", prompt, [_RESTART], purpose=OUTDATED)

    def log(self) -> list[Line]:
        """The whole log, secrets and all."""
        return merged(lines_of(self.history[: self.cursor]))

    def view(self, *, fleeting: bool = False, is_read: bool = True) -> View:
        """The pending Decision with all that its seat may know.

        A `fleeting` view's position is no copy, so it must be neither changed nor kept. Unless
        it `is_read`, its trials may leave out their log and their explanations.
        """
        decision = self._pending()
        answers = known = self._answers()
        opening = self.cursor - 1 - len(answers)
        if self.game.secrets:
            seats = (entry.faction for entry in self.history[opening + 1 : self.cursor])
            known = known_to(self.game, decision.faction, zip(seats, answers, strict=True))
        worked_out = self._step.worked_out if self._step else ()
        seen = self.game.glance if fleeting else self.game.view
        return View(
            self.game,
            decision,
            known,
            luck_of(self.chance.seed, opening),
            lambda: seen(self.position, decision.faction),
            lambda: self.game.glance(self.position_at(opening), decision.faction),
            lambda: Step(
                self.game, self.position_at(opening), answers, worked_out, is_read=is_read
            ),
            self._step and self._step.token,
        )

    def point(self) -> PointInPlay:
        """Where the match stands, for another process to take the same `view` of."""
        opening = self.step_start
        luck = luck_of(self.chance.seed, opening)
        return PointInPlay(self.position_at(opening), self._answers(), luck)

    def _answers(self) -> tuple[str, ...]:
        """Those that the running step has been given."""
        if self._step:
            return self._step.answers
        entries = self.history[self.step_start + 1 : self.cursor]
        return tuple(entry.option or "" for entry in entries)

    def choose(self, option: str, by: By = "person", reason: Line | None = None) -> None:
        """Answer the pending Decision, and play on to the next one.

        If a rule raises, the match is back at this Decision before the exception gets out.
        """
        decision = self._pending()
        if decision.option(option) is None:
            raise InputError(f"{option!r} is not one of the options now.")
        if decision.purpose == OUTDATED:
            self._play_from(self.step_start, lambda: None)
        else:
            self._play_from(self.cursor, lambda: self._answer(option, by, reason))

    def edit(self, commands: Sequence[Command], text: str, heading: str = "Edit") -> None:
        """Change the position from which the running step began, and begin it again.

        It is logged and undone like a move. An edit that leaves an impossible position is refused.
        """
        faction = self._pending().faction
        position = self.position_at(self.step_start)
        made = self._apply_edit(commands, position)
        made += self._apply_edit(self.game.repair(position), position)
        if faults := self.game.violations(position):
            raise InputError(faults[0])
        try:
            self.game.read(self.game.write(position))
        except InputError as error:
            raise InputError(f"That edit would leave an impossible position: {error}") from error
        played = [
            c for entry in self.history[self.step_start : self.cursor] for c in entry.commands
        ]
        undone = tuple(command.inverse() for command in reversed(played))
        lines = [Line(heading, "action"), Line(text)]
        if played:
            lines.append(Line("The turn or phase in progress begins again."))
        entry = HistoryEntry(EDIT, faction, "person", (*undone, *made), tuple(lines))

        def record() -> None:
            self.position, self._step = position, None
            self._record(entry)

        self._play_from(self.cursor, record)

    def _apply_edit(self, commands: Sequence[Command], position: Position) -> list[Command]:
        for command in commands:
            try:
                if (limit := self.game.forbids(position, command)) is not None:
                    raise InputError(f"That edit cannot be made: {limit}.")
                command.apply(position)
            except (RuleError, KeyError) as error:
                raise InputError("That edit does not fit the position.") from error
        return list(commands)

    def reseat(self, seats: Mapping[str, Seat], difficulty: str = "") -> None:
        """Change who sits where. If that changes the terms of play, it is an edit."""
        seats = self.seats | dict(seats)
        start = self.position_at(self.step_start)
        terms = terms_of(seats, self.game.teams, difficulty)
        flags = self.game.set_up(start, self.chance.seed, terms).flags
        changes = [
            SetFlag(name, old, flags[name])
            for name, old in start.flags.items()
            if old != flags[name]
        ]
        before, self.seats = self.seats, seats
        try:
            if changes and not self.over:
                self.edit(
                    changes,
                    "The players have changed, so the turn begins again.",
                    "Change of players",
                )
        except BaseException:
            self.seats = before
            raise

    def switch(self, branch: Branch) -> None:
        """Go to the end of another line of play. This one becomes a branch."""
        line = branch.history()
        self.branches.remove(branch)
        self.branches.keep(self.history)
        self.seek(shared_length(self.history[: self.cursor], line))
        self.history, self._step = list(line), None
        self.seek(len(line))

    def _play_from(self, kept: int, act: Callable[[], None]) -> None:
        """Drop the history past `kept`, act and play on, or else leave all as it was."""
        cursor, dropped = self.cursor, self.history[kept:]
        try:
            self.seek(kept)
            del self.history[kept:]
            act()
            self._run_on()
        except BaseException:
            self.history[kept:] = dropped
            self.position, self.cursor = self.start.copy(), 0
            self._step = None
            self.seek(cursor)
            raise
        if any(map(_is_worth_keeping, dropped)):
            self.branches.keep((*self.history[:kept], *dropped))

    def annotate(self, index: int, notes: Sequence[Line], *, after: bool = False) -> None:
        """Put notes in the log before the lines of `history[index]`, unless they are there."""
        entry = self.history[index]
        if new := [note for note in notes if note not in entry.lines]:
            lines = (*entry.lines, *new) if after else (*new, *entry.lines)
            # The later entries are renewed too, since a change is looked for from the end.
            later = (each._replace() for each in self.history[index + 1 :])
            self.history[index:] = [entry._replace(lines=lines), *later]

    def play_bot(self, bot: Bot) -> None:
        """Have a bot answer the pending Decision."""
        view = self.view(fleeting=True)
        decision = view.decision
        if decision.purpose in (OUTDATED, END_TURN):
            self.choose(decision.options[0].id, "bot")
            return
        option, reason, working = bot.choose(view)
        seat, secret = decision.faction, decision.faction if self.game.secrets else ""
        line = Line(reason, "reason", seat, working=working, secret=secret) if reason else None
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

    def chosen_since(self, cursor: int) -> bool:
        """Whether a person or a bot has answered anything between `cursor` and now."""
        return any(self.history[index].by != "auto" for index in range(cursor, self.cursor))

    def purpose_at(self, index: int) -> str | None:
        """That of the Decision which `history[index]` answers. None if it no longer replays."""
        entry, purpose = self._passed_over.get(index, (None, ""))
        if entry is self.history[index]:
            return purpose
        step = self._replay(index)
        return step.decision.purpose if step and step.decision else None

    def to_the_end(self) -> "Match":
        """This match or, if anything waits for Redo, a copy in which all of that is played."""
        if self.cursor == len(self.history):
            return self
        whole = self.copy()
        whole.seek(len(self.history))
        return whole

    def copy(self) -> "Match":
        """A copy to look back and forth in. It shares the seats and branches, so do not play it."""
        other = copy(self)
        other.history, other.position, other._step = list(self.history), self.position.copy(), None
        return other

    def seek(self, cursor: int) -> None:
        """Stand just before `history[cursor]`."""
        if cursor != self.cursor:
            self._step = None
            self.position = self.position_at(cursor)
            self.cursor = cursor

    def position_at(self, cursor: int) -> Position:
        """A copy of the position just before `history[cursor]`."""
        position = self.position.copy()
        for entry in reversed(self.history[cursor : self.cursor]):
            entry.revert(position)
        for entry in self.history[self.cursor : cursor]:
            entry.apply(position)
        return position

    @property
    def step_start(self) -> int:
        """The index of the entry that opened the running step."""
        return self.opening_before(self.cursor)

    def opening_before(self, cursor: int) -> int:
        """The index of the entry that opened the step which `history[cursor - 1]` is in."""
        index = cursor - 1
        while index > 0 and self.history[index].option is not None:
            index -= 1
        return max(index, 0)

    def _pending(self) -> Decision:
        if (decision := self.decision) is None:
            raise InputError("The game is over.")
        return decision

    def _step_owner(self) -> str:
        entries = self.history[self.step_start : self.cursor + 1]
        return next(
            (entry.faction for entry in entries if entry.by != "auto"), self.game.factions[0]
        )

    def _resume(self) -> bool:
        """Run the current step again up to the cursor. False if its facts come out otherwise."""
        if step := self._replay(self.cursor):
            self._step, self.position = step, step.position
        return step is not None

    def _replay(self, cursor: int) -> Step | None:
        opening = self.opening_before(cursor)
        step = Step(self.game, self.position_at(opening))
        for entry in self.history[opening:cursor]:
            if entry.option is not None:
                if step.decision is None or step.decision.option(entry.option) is None:
                    return None
                step.answer(entry.option)
            if step.take()[0] != entry.commands:
                return None
        return step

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
        self._record(HistoryEntry(option, faction, by, commands, lines))

    def _record(self, entry: HistoryEntry) -> None:
        self.history.append(entry)
        self.cursor += 1

    def _run_on(self) -> None:
        """Open steps and answer chance and formalities until a seat must choose."""
        while not self.over:
            decision = self._step.decision if self._step else None
            if decision is None:
                self._step = Step(self.game, self.position)
                self._record(HistoryEntry(None, "", "auto", *self._step.take()))
            elif left_to_the_seed(self, decision):
                self._answer(self.chance.answer(decision, self.position, self.start), "auto")
            elif is_formality(self, decision):
                self._answer(DONE, "auto")
                self._passed_over[self.cursor - 1] = self.history[-1], decision.purpose
            else:
                return
