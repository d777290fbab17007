"""One running step: a faction's turn or a phase, started from a position alone."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

from sandtable.core.commands import Command
from sandtable.core.decision import Decision, Option
from sandtable.core.errors import InputError, RuleError
from sandtable.core.history import HistoryEntry
from sandtable.core.log import Line
from sandtable.core.position import Position
from sandtable.core.table import GameOver, Table

if TYPE_CHECKING:
    from sandtable.core.game import Game

_MOST_SHARED = 5000


class Step:
    """Drives a game's next rule on `position`, which it changes in place.

    A coroutine cannot be copied, so a point in play is a start position and the answers so far.
    `decision` is what the rule waits for, or None once the step is over.
    """

    def __init__(
        self,
        game: "Game",
        position: Position,
        answers: Iterable[str] = (),
        worked_out: Sequence[object] = (),
        *,
        is_read: bool = True,
    ) -> None:
        self.position = position
        self.decision: Decision | None = None
        self.token = object()
        """Stands for this running step, and gives away nothing about it."""
        self._table = table = Table(game, position)
        table.worked_out += worked_out
        table.is_read = is_read
        self._rule = game.step(table)
        self._run(None)
        for answer in answers:
            self.answer(answer)

    def answer(self, option_id: str) -> None:
        for option in self.decision.options if self.decision else ():
            if option.id == option_id:
                self._table.answers.append(option_id)
                return self._run(option)
        raise InputError(f"{option_id!r} is not one of the options now.")

    def go_unread(self) -> None:
        """From here on nobody will read the log or any explanation, so they may be left out."""
        self._table.is_read = False
        if self.decision:
            self.decision.is_read = False

    def go_brief(self) -> None:
        """From here on the log may tell only what comes of several changes to one thing."""
        self._table.net_changes = {}

    def repeater(self) -> Callable[[], "Step"]:
        """Makes more steps like this new one, whose past is not read.

        What one of them has worked out, another that gets the same answers is spared.
        """
        game, start, known = self._table.game, self.position.copy(), self.worked_out
        for command in reversed(self._table.commands):
            command.revert(start)

        past, shared = tuple(self._table.answers), dict[Hashable, object]()

        def repeat() -> Step:
            if len(shared) > _MOST_SHARED:
                shared.clear()
            step = Step(game, start.copy(), past, known, is_read=False)
            step._table.is_read = True
            step._table.shared = None if game.secrets else shared
            return step

        return repeat

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(self._table.answers)

    @property
    def worked_out(self) -> tuple[object, ...]:
        """What its rule has worked out so far."""
        return tuple(self._table.worked_out)

    def spare(self, worked_out: Sequence[object]) -> None:
        """Hand over what another run worked out, from the same start and the same answers."""
        self._table.worked_out[:] = worked_out

    def take(self) -> tuple[tuple[Command, ...], tuple[Line, ...]]:
        """The commands and log lines since the last call."""
        table = self._table
        taken = tuple(table.commands), tuple(table.lines)
        table.commands.clear()
        table.lines.clear()
        return taken

    def _run(self, option: Option | None) -> None:
        try:
            self.decision = self._rule.send(option)
        except (StopIteration, GameOver):
            self.decision = None
        else:
            if not self.decision.options:
                raise RuleError(f"{self.decision.source}: no answer to {self.decision.prompt!r}")


def played_again(
    game: "Game", start: Position, entries: Sequence[HistoryEntry]
) -> list[HistoryEntry]:
    """One step's entries as they come out from another start, for as long as they are legal."""
    step = Step(game, start.copy())
    history = [HistoryEntry(None, "", "auto", *step.take())]
    for entry in entries[1:]:
        if step.decision is None or step.decision.option(entry.option or "") is None:
            break
        step.answer(entry.option or "")
        history.append(HistoryEntry(entry.option, entry.faction, entry.by, *step.take()))
    return history
