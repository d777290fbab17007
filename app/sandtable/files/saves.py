"""Saving a match, and opening it again with its whole history."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from sandtable.core.branches import Branches
from sandtable.core.chance import Chance
from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.core.history import HistoryEntry
from sandtable.core.match import Match
from sandtable.core.position import Position
from sandtable.core.seats import HUMAN, TABLE, Seat
from sandtable.core.table import WINNERS
from sandtable.files.catalogue import game_ids, load_game
from sandtable.files.history_reader import HistoryReader
from sandtable.files.old_saves import is_old, likely_editions
from sandtable.files.reading import check_size, decode, located, parse_object, read_text
from sandtable.files.save_format import (
    EntryRecord,
    Header,
    Keep,
    Mark,
    header_line,
    history_lines,
    is_save,
    mark_line,
    progress_of,
    read_header,
)
from sandtable.files.validation import parse, resolve
from sandtable.files.writing import json_lines, write_atomically

SUFFIX = ".sandtable"
MAX_SAVE_BYTES = 50_000_000
"""A program that tries moves through the engine can leave thousands of branches."""
WHO = (HUMAN, "random", TABLE, "search", "search-beginner", "search-easy", "search-hard")
"""All who can sit in a seat."""


def save(match: Match, path: Path | str) -> None:
    """If it cannot be written, or would not open, any file that was there is left as it was."""
    with located(f"{path} cannot be written"):
        data = dump(match)
        parse_save(decode(data))
    write_atomically(Path(path), data)


def dump(match: Match, *, autosave: bool = False) -> bytes:
    """If the file would be too large to open, its oldest branches are left out."""
    header, mark = (
        header_line(match, autosave=autosave),
        mark_line(match, progress_of(match), autosave=autosave),
    )
    kept = total = len(match.branches)
    while (
        len(data := json_lines([header, *history_lines(match, total - kept), mark]))
        > MAX_SAVE_BYTES
    ):
        if not kept:
            raise InputError(
                f"the game is past the limit of {MAX_SAVE_BYTES // 1_000_000} MB a save."
            )
        kept = int(0.9 * kept * MAX_SAVE_BYTES / len(data))
    return data


class Saved(NamedTuple):
    """The facts in a save. Reading them runs no rule."""

    game: Game
    start: Position
    chance: Chance
    scenario: str
    seats: dict[str, Seat]
    history: list[HistoryEntry]
    cursor: int
    branches: Branches
    manual_chance: bool = False
    armed: Sequence[str] = ()
    note: str = ""
    """Which data it was opened with, if the file does not say."""

    def position(self) -> Position:
        """Where the game stood when it was saved."""
        position = self.start.copy()
        for entry in self.history[: self.cursor]:
            entry.apply(position)
        return position

    def match(self, *, interactive: bool = False, programs: Collection[str] = ()) -> Match:
        return Match(
            self.game,
            self.start,
            self.chance,
            scenario=self.scenario,
            seats=self.seats,
            interactive=interactive,
            programs=programs,
            history=self.history,
            cursor=self.cursor,
            branches=self.branches,
            manual_chance=self.manual_chance,
            armed=self.armed,
        )


def open_save(path: Path | str, *, interactive: bool = False) -> Match:
    """Open a save or an autosave, with all that can be undone and redone."""
    return read_save(path).match(interactive=interactive)


def read_save(path: Path | str) -> Saved:
    with located(path):
        return parse_save(read_save_or_other(Path(path)))


def read_save_or_other(path: Path) -> str:
    """A file's text. Only a save may be larger than the limit for other files."""
    text = read_text(path, torn=True, limit=MAX_SAVE_BYTES)
    if not is_save(text):
        check_size(len(text))
    return text


def parse_save(text: str) -> Saved:
    # Not splitlines(), which also splits at characters that a JSON string may hold.
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not is_save(text):
        raise InputError("this is not a Sandtable saved game.")
    with located(f"line {lines[0][0]}"):
        header = read_header(lines[0][1])
        game = game_of_save(header)
    if not is_old(header):
        return _parse_lines(lines, header, game)
    faults = []
    for edition, note in likely_editions(game, header):
        try:
            return _parse_lines(lines, header, edition)._replace(note=note)
        except InputError as fault:  # its play may not fit an edition, though its start does
            faults.append(fault)
    raise faults[-1]


def _parse_lines(lines: list[tuple[int, str]], header: Header, game: Game) -> Saved:
    with located(f"line {lines[0][0]}"):
        seats = seats_of(header, game)
        armed = [resolve(each, game.factions, "armed", "faction") for each in header.armed]
        start = game.read(header.start)
    *body, (last_number, last_line) = _closed(lines[1:], header.autosave)
    facts = HistoryReader(game, start)
    for number, line in body:
        with located(f"line {number}"):
            data = parse_object(line)
            if "cursor" in data:
                parse(Mark, data)
            elif "keep" in data:
                facts.keep(parse(Keep, data))
            else:
                facts.add(parse(EntryRecord, data), number)
    with located(f"line {last_number}"):
        cursor = parse(Mark, parse_object(last_line)).cursor
        if not facts.history and not start.flags[WINNERS]:
            raise InputError("the save holds no play at all.")
        facts.check_cursor(cursor)
    facts.check_positions()
    chance = Chance(header.seed, tuple(header.dice))
    saved = Saved(
        game,
        start,
        chance,
        header.scenario,
        seats,
        facts.history,
        cursor,
        facts.branches,
        header.typed,
        armed,
    )
    with located(f"line {last_number}"):
        _check_shown(game, saved.position())
    return saved


def _check_shown(game: Game, position: Position) -> None:
    """A flag may hold any word, and only the game can tell one that means nothing to it."""
    try:
        game.display(game.view(position, None))
        game.write(position)
    except (LookupError, ValueError) as error:
        raise InputError(f"the save leads to no position of {game.title} ({error}).") from error


def game_of_save(header: Header) -> Game:
    """The game in the edition that the save records, whatever the data folder holds."""
    game_id, record = resolve(header.game, game_ids(), "game", "game"), header.edition
    with located("edition"):
        return load_game(game_id, Edition.of(record.corrections, record.data_version))


def seats_of(header: Header, game: Game) -> dict[str, Seat]:
    return {
        resolve(faction, game.factions, f"seats.{faction}", "faction"): Seat(
            resolve(seat.who, WHO, f"seats.{faction}.who", "player"), seat.name
        )
        for faction, seat in header.seats.items()
    }


def is_mark(line: str) -> bool:
    """Whether this is a whole mark, and not another line or a torn one."""
    try:
        return "cursor" in parse_object(line)
    except InputError:
        return False


def _closed(lines: list[tuple[int, str]], autosave: bool) -> list[tuple[int, str]]:
    """The lines up to the last mark. Only an autosave may have been stopped in mid-write."""
    end = len(lines)
    while autosave and end and not is_mark(lines[end - 1][1]):
        end -= 1
    if not end or not is_mark(lines[end - 1][1]):
        raise InputError("the save is cut short: its last line is missing or damaged.")
    return lines[:end]
