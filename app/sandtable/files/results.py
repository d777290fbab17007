"""The record of a person's solo games."""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from sandtable.core.chance import digest
from sandtable.core.match import Match
from sandtable.core.seats import people_of, terms_of
from sandtable.files.locations import data_folder
from sandtable.files.records import read_record, write_record

VERSION = 1


class Tally(NamedTuple):
    scenario: str
    faction: str
    difficulty: str
    played: int
    won: int


class _Result(BaseModel):
    game: str
    scenario: str
    difficulty: str
    won: dict[str, bool]
    """By each faction that the person ran."""


class _Results(BaseModel):
    version: int = VERSION
    results: dict[str, _Result] = {}


def record_result(match: Match) -> None:
    """Note a finished solo game; any other is passed over.

    A game counts once: if it is undone and finished again, the later end stands.
    """
    game, result = match.game, match.result
    solo = terms_of(match.seats, game.teams).solo
    if game.cooperative and people_of(match.seats) == [game.factions]:
        solo = game.factions[:1] * (not game.refereed(match.start))  # one game, and so one line
    if result is None or not solo:
        return
    start = json.dumps(game.write(match.start), sort_keys=True)
    key = f"{digest(match.chance.seed, start, *solo):016x}"
    entry = _Result(
        game=game.id,
        scenario=match.scenario,
        difficulty=match.start.flags.get("difficulty", ""),
        won={faction: faction in result.winners for faction in solo},
    )
    record = _read()
    if record.results.get(key) != entry:
        record.results[key] = entry
        write_record(_path(), record)


def tallies(game_id: str) -> list[Tally]:
    played: Counter[tuple[str, str, str]] = Counter()
    won: Counter[tuple[str, str, str]] = Counter()
    for result in _read().results.values():
        if result.game == game_id:
            for faction, victory in result.won.items():
                played[result.scenario, faction, result.difficulty] += 1
                won[result.scenario, faction, result.difficulty] += victory
    return [Tally(*key, played[key], won[key]) for key in sorted(played)]


def _path() -> Path:
    return data_folder() / "results.json"


def _read() -> _Results:
    return read_record(_path(), _Results, VERSION, "this record has")
