"""What an owner does with their corrections: make, undo, confirm, export and import them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from sandtable.core.facts import Fact
from sandtable.core.game import Game
from sandtable.files.changes import changes, values_of
from sandtable.files.corrections import Draft, build_game
from sandtable.files.corrections_file import write_corrections
from sandtable.files.locations import data_folder
from sandtable.files.own_corrections import with_corrections
from sandtable.files.reading import located, parse_object, read_text
from sandtable.files.records import read_record, write_record
from sandtable.files.validation import Form

_VERSION = 1


class _Confirmed(Form):
    version: Annotated[int, Field(ge=1)] = _VERSION
    games: dict[str, list[str]] = Field(default_factory=dict)
    """The ids of the checks that have been confirmed."""


def corrected(game: Game, values: Mapping[str, Any]) -> Game:
    """The game with more corrections, which are not yet kept. A faulty one raises InputError."""
    draft = Draft(game, game.edition)
    draft.update(values)
    return build_game(type(game), draft.edition)


def with_fact(game: Game, fact: Fact, value: Any) -> Game:
    """The game with one fact of the guided pass changed, and whatever follows from it."""
    now, shipped = values_of(game), Draft(game).shipped
    value = list(value) if isinstance(value, tuple) else value
    unwritten = shipped(fact.place) is None and (value or None) == (fact.absent or None)
    values = {fact.place: None if unwritten else value}
    if fact.follower and now(fact.follower) == now(fact.place):
        values[fact.follower] = value
    if fact.rival and (others := now(fact.rival)):
        values[fact.rival] = [each for each in others if each not in value]
    return corrected(game, values)


def undone(game: Game, *places: str) -> Game:
    """A value that changed by itself with one of these goes back with it."""
    draft, now = Draft(game, game.edition), values_of(game)
    for place in places:
        draft.undo(place)
    left = draft.edition.within()
    for fact in (change.fact for change in changes(game) if change.fact):
        if fact.follower and fact.place not in left and now(fact.follower) == now(fact.place):
            draft.undo(fact.follower)
    return build_game(type(game), draft.edition)


def export_corrections(game: Game, path: Path) -> None:
    write_corrections(path, game.id, game.edition.within())


def imported(game: Game, path: Path) -> Game:
    """The game with a file's corrections on top of its own, which are not yet kept."""
    with located(path):
        return with_corrections(type(game), game.edition, parse_object(read_text(path)))


def _record_path() -> Path:
    return data_folder() / "confirmed.json"


def confirmed_checks(game_id: str) -> set[str]:
    return set(read_record(_record_path(), _Confirmed, _VERSION).games.get(game_id, ()))


def confirm_checks(game_id: str, ids: set[str], *, confirmed: bool = True) -> None:
    record = read_record(_record_path(), _Confirmed, _VERSION)
    earlier = set(record.games.get(game_id, ()))
    record.games[game_id] = sorted(earlier | ids if confirmed else earlier - ids)
    write_record(_record_path(), record)
