"""Rebuilds a history from a save's lines, and refuses facts that do not fit the position.

No rule is run here, so a game played under rules since corrected is as sound as any other.
"""

from collections.abc import Collection

from sandtable.core.branches import Branches
from sandtable.core.commands import Command, Move, MoveCard, SetFlag, SetTrack
from sandtable.core.decision import CHANCE, DONE
from sandtable.core.errors import InputError, RuleError
from sandtable.core.game import Game
from sandtable.core.history import HistoryEntry
from sandtable.core.log import Line
from sandtable.core.position import Position
from sandtable.core.table import DRAWN, WINNERS
from sandtable.files.save_format import (
    CardRecord,
    CommandRecord,
    EntryRecord,
    FlagRecord,
    Keep,
    LineRecord,
    MoveRecord,
    TrackRecord,
)
from sandtable.files.validation import plain, resolve


def _known(word: str, valid: Collection[str], noun: str) -> str:
    return word if word in valid else resolve(word, valid, word[:40], noun)


def _option(word: str | None) -> str | None:
    """Only a rule knows the valid ones, but no id has a capital letter."""
    return plain(word) if word and word != word.lower() else word


class HistoryReader:
    """`position` is what `history` leads to."""

    def __init__(self, game: Game, start: Position) -> None:
        self.game = game
        self.position = start.copy()
        self.history: list[HistoryEntry] = []
        self.branches = Branches()
        self.line_numbers: list[int] = []
        self._start = start
        self._askers = ("", CHANCE, *game.factions)

    def add(self, record: EntryRecord, line_number: int) -> None:
        if self.position.flags[WINNERS]:
            raise InputError("play goes on after the game is over.")
        if record.option is not None and not self.history:
            raise InputError("an answer comes before any step has begun.")
        faction = _known(record.faction, self._askers, "faction")
        if record.by != "auto" and (record.option is None or not faction):
            raise InputError("a choice needs an option and the faction that chose it.")
        entry = HistoryEntry(
            _option(record.option),
            faction,
            record.by,
            tuple(self._apply(command) for command in record.commands),
            tuple(self._line(line) for line in record.log),
        )
        for winner in self.position.flags[WINNERS].split():
            if winner not in (DRAWN, *self.game.factions):
                raise InputError(f"the winner {winner[:40]!r} is not a faction.")
        self.history.append(entry)
        self.line_numbers.append(line_number)

    def keep(self, record: Keep) -> None:
        if (count := record.keep) > len(self.history):
            raise InputError(f"there are not {count} entries to keep.")
        if record.branch:
            self.branches.keep(self.history)
        while len(self.history) > count:
            self.history.pop().revert(self.position)
            self.line_numbers.pop()

    def check_cursor(self, cursor: int) -> None:
        end = len(self.history)
        # A person may stand at a chance to interrupt that was at first passed over for them.
        entry = self.history[cursor] if cursor < end else None
        if cursor > end or (entry and entry.by == "auto" and entry.option != DONE):
            raise InputError(f"the cursor, {cursor}, is not at a choice.")

    def check_positions(self) -> None:
        """Refuse a history that leads through an impossible position.

        A position need be sound only between steps. Within the step that is still running, a
        fault counts only if it comes of a command that the game forbids.
        """
        position, opening = self._start.copy(), 0
        for done, entry in enumerate(self.history, 1):
            entry.apply(position)
            last = done == len(self.history)
            if position.flags[WINNERS] or (not last and self.history[done].option is None):
                if self.game.violations(position):
                    self._blame(position, range(opening, done), running=False)
                opening = done
        self._blame(position, range(opening, len(self.history)), running=True)

    def _blame(self, position: Position, step: range, *, running: bool) -> None:
        """Go through a step again, and refuse the first line at fault."""
        for index in reversed(step):
            self.history[index].revert(position)
        for index in step:
            forbidden = False
            for command in self.history[index].commands:
                forbidden |= self.game.forbids(position, command) is not None
                command.apply(position)
            if (forbidden or not running) and (violations := self.game.violations(position)):
                raise InputError(f"line {self.line_numbers[index]}: {violations[0]}")

    def _apply(self, record: CommandRecord) -> Command:
        command = self._command(record)
        try:
            command.apply(self.position)
        except RuleError as error:
            raise InputError(f"this does not fit the position ({error}).") from error
        return command

    def _command(self, record: CommandRecord) -> Command:
        position = self.position
        match record:
            case MoveRecord():
                src = _known(record.src, position.counts, "place")
                dst = _known(record.dst, position.counts, "place")
                kind = _known(record.kind, position.counts[src], "piece")
                becomes = _known(record.becomes or kind, position.counts[dst], "piece")
                return Move(src, dst, kind, becomes, record.n)
            case TrackRecord():
                name = _known(record.name, position.tracks, "track")
                return SetTrack(name, record.old, record.new)
            case FlagRecord():
                return SetFlag(_known(record.name, position.flags, "flag"), record.old, record.new)
            case CardRecord():
                src = _known(record.src, position.zones, "pile")
                dst = _known(record.dst, position.zones, "pile")
                return MoveCard(record.card, src, record.src_depth, dst, record.dst_depth)

    def _line(self, record: LineRecord) -> Line:
        return Line(
            record.text,
            record.style,
            _known(record.faction, self._askers, "faction"),
            tuple(_known(space, self.position.counts, "space") for space in record.spaces),
            record.rule,
            record.many,
            record.n,
            record.working,
            " ".join(_known(each, self._askers, "faction") for each in record.secret.split()),
            record.public,
        )
